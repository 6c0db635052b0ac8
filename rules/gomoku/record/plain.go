package record

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// plainMoves returns the main line for a format that knows only moves in turn
// from an empty board. The stones that stand after its last set-up become moves,
// with a pass wherever a side has none left.
func (r *Record) plainMoves() (moves []string) {
	line := r.Tree.MainLine()
	last := 0
	for i, n := range line {
		if game.IsSetUp(n.Move()) {
			last = i
		}
	}
	moves = setUpMoves(line[:last+1])
	for _, n := range line[last+1:] {
		if !n.Declared() && n.Move() != game.NoMove && !game.IsChoice(n.Move()) {
			moves = append(moves, n.Move())
		}
	}
	if p, ok := r.foul(); ok {
		moves = append(moves, p.String())
	}
	return moves
}

// setUpMoves returns moves in turn that lead from an empty board to the end of a line.
func setUpMoves(line []*game.Node) (moves []string) {
	stones, turn := stonesInOrder(line), line[len(line)-1].State().Turn()
	for side := game.First; len(stones[0])+len(stones[1]) > 0 || side != turn; side = side.Other() {
		move := gomoku.Pass
		if len(stones[side]) > 0 {
			move, stones[side] = stones[side][0].String(), stones[side][1:]
		}
		moves = append(moves, move)
	}
	return moves
}

// stonesInOrder returns the stones at the end of a line by side, oldest first.
func stonesInOrder(line []*game.Node) (stones [2][]game.Point) {
	for _, n := range line {
		changed := changes(n)
		all := slices.Concat(changed[:]...)
		for side := range stones {
			stones[side] = slices.DeleteFunc(stones[side], func(p game.Point) bool { return slices.Contains(all, p) })
			stones[side] = append(stones[side], changed[gomoku.StoneOf(game.Side(side))]...)
		}
	}
	return stones
}

// changes returns the points that a node changes, by what then stands on them
// and in reading order. The root changes an empty board.
func changes(n *game.Node) (points [gomoku.White + 1][]game.Point) {
	after := boardAt(n)
	before := gomoku.NewBoard(after.Size())
	if n.Parent() != nil {
		before = boardAt(n.Parent())
	}
	for p, stone := range after.All() {
		if stone != before.At(p) {
			points[stone] = append(points[stone], p)
		}
	}
	return points
}

func boardAt(n *game.Node) gomoku.Board { return n.State().(gomoku.State).Board() }
