package junqi

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/junqi/internal/terrain"
)

// A field holds what decides which moves are legal. A player's view fills it
// well enough for that player's own moves.
type field struct {
	flip                       bool
	army                       [2]terrain.Set // the pieces that are face up
	faceDown                   terrain.Set
	immobile, engineers, flags terrain.Set
	minesGone                  [2]int
}

func (f *field) add(p Piece) {
	at := terrain.Of(p.Square)
	switch {
	case p.Square == Off:
		if p.Kinds == Only(Mine) {
			f.minesGone[p.Colour]++
		}
		return
	case p.FaceDown:
		f.faceDown |= at
		return
	case p.Kinds == Only(Engineer):
		f.engineers |= at
	case p.Kinds == Only(Flag):
		f.flags |= at
	}
	if p.Kinds&^immobileKinds == 0 {
		f.immobile |= at
	}
	f.army[p.Colour] |= at
}

const immobileKinds KindSet = 1<<Mine | 1<<Flag

func (f *field) empty() terrain.Set {
	return terrain.All &^ (f.army[Red] | f.army[Blue] | f.faceDown)
}

// held returns the squares that no piece leaves.
func (f *field) held() terrain.Set {
	if f.flip {
		return 0
	}
	return terrain.Headquarters
}

// guarded returns the flag of c while it cannot be attacked.
func (f *field) guarded(c Colour) terrain.Set {
	if f.flip && f.minesGone[c] < Mine.Count() {
		return f.flags & f.army[c]
	}
	return 0
}

func (f *field) reach(from Square) terrain.Set {
	return terrain.Spread(terrain.Of(from), f.empty(), from.in(f.engineers))
}

// destinations returns where the piece of c on a square may go.
func (f *field) destinations(c Colour, from Square) terrain.Set {
	if !from.in(f.army[c] &^ f.immobile &^ f.held()) {
		return 0
	}
	return f.reach(from) & (f.empty() | f.army[c.Other()]&^terrain.Camps&^f.guarded(c.Other()))
}

func (f *field) moves(c Colour) []Move {
	var moves []Move
	for from := range Squares {
		if from.in(f.faceDown) {
			moves = append(moves, Move{from, from})
		}
		for to := f.destinations(c, from); to != 0; to = to.Rest() {
			moves = append(moves, Move{from, Square(to.First())})
		}
	}
	return moves
}

func (f *field) canMove(c Colour) bool {
	for own := f.army[c]; own != 0; own = own.Rest() {
		if f.destinations(c, Square(own.First())) != 0 {
			return true
		}
	}
	return f.faceDown != 0
}

// check says why c may not play m. The reason gives away nothing about an
// enemy piece that is hidden.
func (f *field) check(c Colour, m Move) error {
	from, to := m.From.String(), m.To.String()
	switch {
	case m.IsFlip() && m.From.in(f.faceDown), !m.IsFlip() && m.To.in(f.destinations(c, m.From)):
		return nil
	case m.IsFlip():
		return diag.New("junqi.nothing-to-flip", from)
	case m.From.in(f.faceDown):
		return diag.New("junqi.face-down", from)
	case !m.From.in(f.army[c]):
		return diag.New("junqi.not-yours", from)
	case m.From.in(f.immobile):
		return diag.New("junqi.immobile")
	case m.From.in(f.held()):
		return diag.New("junqi.held")
	case m.To.in(f.army[c]):
		return diag.New("junqi.own-piece", to)
	case !m.To.in(f.reach(m.From)):
		return diag.New("junqi.no-way", from, to)
	case m.To.in(f.faceDown):
		return diag.New("junqi.face-down", to)
	case m.To.IsCamp():
		return diag.New("junqi.in-camp")
	}
	return diag.New("junqi.flag-guarded")
}

// turns reports whether only an engineer could make the legal move m.
func (f *field) turns(m Move) bool {
	return !m.To.in(terrain.Spread(terrain.Of(m.From), f.empty(), false))
}

// route returns the squares of the legal move m: its ends if any piece could
// make it, and else every square of a shortest way along the railway.
func (f *field) route(m Move) []Square {
	if !f.turns(m) {
		return []Square{m.From, m.To}
	}
	rings := []terrain.Set{terrain.Of(m.From)}
	for last := rings[0]; !m.To.in(terrain.RailStep(last)); rings = append(rings, last) {
		last = terrain.RailStep(last) & f.empty()
	}
	route := []Square{m.To}
	for _, ring := range slices.Backward(rings) {
		route = append(route, Square((terrain.RailStep(terrain.Of(route[len(route)-1])) & ring).First()))
	}
	slices.Reverse(route)
	return route
}
