package engine

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/expert"
)

// chooseAsExpert leaves the choice to what the Expert has learnt. But where two armies hide nothing from each
// other, a piece can be trapped by a line too long for its tree. So there alpha-beta first strikes out what loses by force.
func chooseAsExpert(view *junqi.View, moves []junqi.Move, random *rand.Rand) junqi.Move {
	board := view.Rules.Board
	if expert.GrowsTree(view.Rules) {
		moves = newTwoArmies(view, random).sound(moves)
	}
	best := read(view).Choose(expertMoves(board, moves), random)
	return moveOn(board, best.From, best.To)
}

func read(view *junqi.View) *expert.Root { return expert.For(view.Rules).Read(view) }

func expertMoves(board *junqi.Board, moves []junqi.Move) []expert.Move {
	list := make([]expert.Move, len(moves))
	for i, m := range moves {
		list[i] = expert.Move{From: board.Square(m.From), To: board.Square(m.To)}
	}
	return list
}

func moveOn(board *junqi.Board, from, to junqi.Square) junqi.Move {
	return junqi.Move{From: board.Point(from), To: board.Point(to)}
}
