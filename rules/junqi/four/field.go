package four

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
)

// allPieces is the number of pieces. They are numbered by army, and within it by the square on which they begin.
const allPieces = int(Armies) * junqi.Army

func armyOf(piece int) Army { return Army(piece / junqi.Army) }

// A field holds what decides which moves are legal. An army's view fills it well
// enough for that army's own moves.
type field struct {
	board ground.Board
	kinds [allPieces]junqi.Kind
	fates Fates
}

// pieceOn returns the number of the piece on a square, or -1.
func (f *field) pieceOn(s ground.Square) int { return int(f.board[s]) - 1 }

// isMobile reports whether an army has a piece on a square that could move, given room.
func (f *field) isMobile(a Army, s ground.Square) bool {
	piece := f.pieceOn(s)
	return piece >= 0 && armyOf(piece) == a && f.kinds[piece].Movable() && !s.IsHeadquarters()
}

func (f *field) reach(buffer []ground.Square, from ground.Square) []ground.Square {
	return f.board.Reach(buffer[:0], from, f.kinds[f.pieceOn(from)] == junqi.Engineer)
}

// admits reports whether a piece of an army may end its move on a square.
func (f *field) admits(a Army, to ground.Square) bool {
	piece := f.pieceOn(to)
	return piece < 0 || !to.IsCamp() && !f.fates.Friends(a, armyOf(piece))
}

// hasRoom reports whether the piece on a square has somewhere to go, if it is one that moves.
func (f *field) hasRoom(from ground.Square) bool {
	admits := func(to ground.Square) bool { return f.admits(armyOf(f.pieceOn(from)), to) }
	return !from.IsHeadquarters() && (slices.ContainsFunc(ground.Roads[from], admits) || slices.ContainsFunc(ground.Rails[from], admits))
}

func (f *field) moves(a Army) (moves []Move) {
	var buffer [ground.Squares]ground.Square
	for from := range ground.Squares {
		if !f.isMobile(a, from) {
			continue
		}
		for _, to := range f.reach(buffer[:], from) {
			if f.admits(a, to) {
				moves = append(moves, Move{from.Point(), to.Point()})
			}
		}
	}
	return moves
}

// mobility reports whether an army has a piece that could move, and one that can.
func (f *field) mobility(a Army) (could, can bool) {
	for s := range ground.Squares {
		if f.isMobile(a, s) {
			could = true
			if f.hasRoom(s) {
				return true, true
			}
		}
	}
	return could, false
}

// check says why an army may not play m. The reason gives away nothing about another army's pieces.
func (f *field) check(a Army, m Move) error {
	from, to := ground.At(m.From), ground.At(m.To)
	var buffer [ground.Squares]ground.Square
	switch {
	case from == ground.Off:
		return diag.New("four.no-point", m.From.String())
	case to == ground.Off:
		return diag.New("four.no-point", m.To.String())
	case f.board[from] == 0 || armyOf(f.pieceOn(from)) != a:
		return diag.New("junqi.not-yours", m.From.String())
	case !f.kinds[f.pieceOn(from)].Movable():
		return diag.New("junqi.immobile")
	case from.IsHeadquarters():
		return diag.New("junqi.held")
	case f.board[to] != 0 && armyOf(f.pieceOn(to)) == a:
		return diag.New("junqi.own-piece", m.To.String())
	case f.board[to] != 0 && f.fates.Friends(a, armyOf(f.pieceOn(to))):
		return diag.New("four.partners-piece", m.To.String())
	case !slices.Contains(f.reach(buffer[:], from), to):
		return diag.New("junqi.no-way", m.From.String(), m.To.String())
	case !f.admits(a, to):
		return diag.New("junqi.in-camp")
	}
	return nil
}

// route returns every point of a legal move, and whether only an engineer can make it.
func (f *field) route(m Move) (route []game.Point, turns bool) {
	squares, turns := f.board.Route(ground.At(m.From), ground.At(m.To))
	route = make([]game.Point, len(squares))
	for i, s := range squares {
		route[i] = s.Point()
	}
	return route, turns
}
