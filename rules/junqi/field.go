package junqi

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// MaxPieces is the number of pieces on the largest board.
const MaxPieces = int(Colours) * ArmySize

// A field holds what decides which moves are legal. An army's view fills it well
// enough for that army's own moves.
type field struct {
	rules     Rules
	fates     Fates
	taken     Occupancy
	tokens    [MaxPieces]Token // by piece
	faceDown  [MaxPieces]bool
	minesLost [Colours]uint8
}

// faceUp returns the piece on a square, or the zero Token if that is empty or face down.
func (f *field) faceUp(s Square) Token {
	if f.taken[s] == 0 || f.isFaceDown(s) {
		return 0
	}
	return f.tokens[f.taken.Piece(s)]
}

func (f *field) isFaceDown(s Square) bool { return f.taken[s] != 0 && f.faceDown[f.taken.Piece(s)] }

func (f *field) isOwn(c Colour, s Square) bool { return f.faceUp(s) != 0 && f.faceUp(s).Colour() == c }

// isMobile reports whether an army has a piece on a square that could move, given room.
func (f *field) isMobile(c Colour, s Square) bool {
	return f.isOwn(c, s) && f.faceUp(s).Kind().Movable() && !f.rules.Holds(s)
}

func (f *field) reach(from Square) []Square {
	return f.rules.Board.Reach(make([]Square, 0, 32), &f.taken, from, f.faceUp(from).Kind() == Engineer)
}

// admits reports whether a piece of an army may end its move on a square.
func (f *field) admits(c Colour, to Square) bool {
	if f.taken[to] == 0 {
		return true
	}
	target := f.faceUp(to)
	return target != 0 && !f.fates.Friends(c, target.Colour()) && f.rules.Board.Ground(to) != Camp && !f.isGuarded(target)
}

// isGuarded reports whether a piece is a flag of flip play whose army still has a mine.
func (f *field) isGuarded(t Token) bool {
	return f.rules.Mode == Flip && t.Kind() == Flag && int(f.minesLost[t.Colour()]) < Mine.Count()
}

// hasRoom reports whether an army's piece on a square has somewhere to go, if it is one that moves.
func (f *field) hasRoom(c Colour, from Square) bool {
	admits := func(to Square) bool { return f.admits(c, to) }
	board := f.rules.Board
	return !f.rules.Holds(from) && (slices.ContainsFunc(board.roads[from], admits) || slices.ContainsFunc(board.rails[from], admits))
}

// moves returns an army's moves and flips, in the order of their squares.
func (f *field) moves(c Colour) (moves []Move) {
	board := f.rules.Board
	for from := range board.Squares() {
		if f.isFaceDown(from) {
			moves = append(moves, Move{board.Point(from), board.Point(from)})
		}
		if !f.isMobile(c, from) {
			continue
		}
		reached := f.reach(from)
		slices.Sort(reached)
		for _, to := range reached {
			if f.admits(c, to) {
				moves = append(moves, Move{board.Point(from), board.Point(to)})
			}
		}
	}
	return moves
}

// isSpent reports whether an army has no piece that could move.
func (f *field) isSpent(c Colour) bool {
	for s := range f.rules.Board.Squares() {
		if f.isMobile(c, s) {
			return false
		}
	}
	return true
}

func (f *field) canMove(c Colour) bool {
	for s := range f.rules.Board.Squares() {
		if f.isFaceDown(s) || f.isMobile(c, s) && f.hasRoom(c, s) {
			return true
		}
	}
	return false
}

// check says why an army may not play m. The reason gives away nothing about a piece that it does not see.
func (f *field) check(c Colour, m Move) error {
	from, to := f.rules.Board.Square(m.From), f.rules.Board.Square(m.To)
	switch {
	case to == Off:
		return diag.New("junqi.no-point", m.To.String())
	case m.IsFlip() && f.isFaceDown(from):
		return nil
	case m.IsFlip():
		return diag.New("junqi.nothing-to-flip", m.From.String())
	}
	if err := f.checkPiece(c, m.From); err != nil {
		return err
	}
	switch target := f.faceUp(to); {
	case f.isOwn(c, to):
		return diag.New("junqi.own-piece", m.To.String())
	case target != 0 && f.fates.Friends(c, target.Colour()):
		return diag.New("four.partners-piece", m.To.String())
	case !slices.Contains(f.reach(from), to):
		return diag.New("junqi.no-way", m.From.String(), m.To.String())
	case f.admits(c, to):
		return nil
	case f.isFaceDown(to):
		return diag.New("junqi.face-down", m.To.String())
	case f.rules.Board.Ground(to) == Camp:
		return diag.New("junqi.in-camp")
	}
	return diag.New("junqi.flag-guarded")
}

// checkPiece says why an army has no piece on a point that could move, given room.
func (f *field) checkPiece(c Colour, at game.Point) error {
	switch from := f.rules.Board.Square(at); {
	case from == Off:
		return diag.New("junqi.no-point", at.String())
	case f.isFaceDown(from):
		return diag.New("junqi.face-down", at.String())
	case !f.isOwn(c, from):
		return diag.New("junqi.not-yours", at.String())
	case !f.faceUp(from).Kind().Movable():
		return diag.New("junqi.immobile")
	case f.rules.Holds(from):
		return diag.New("junqi.held")
	}
	return nil
}

// route returns the way of a legal move.
func (f *field) route(m Move) Route {
	if m.IsFlip() {
		return Route{Points: []game.Point{m.From}}
	}
	board := f.rules.Board
	squares, turns := board.route(&f.taken, board.Square(m.From), board.Square(m.To))
	route := Route{make([]game.Point, len(squares)), turns}
	for i, s := range squares {
		route.Points[i] = board.Point(s)
	}
	return route
}
