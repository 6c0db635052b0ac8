package engine

import (
	"math"
	"math/rand/v2"
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// Odds returns the chance of each kind for each of a view's pieces.
func Odds(view *junqi.View) [][junqi.Kinds]float64 {
	a, _ := analyse(view, rand.New(rand.NewPCG(0, 0)))
	return a.odds[:len(view.Pieces)]
}

// Chance returns the score that the first side can expect, judged with every piece known.
func Chance(state junqi.State) float64 {
	switch result := state.Result(); {
	case result.Drawn:
		return 0.5
	case result.Over:
		return float64(result.Winner.Other())
	}
	view := state.Revealed(state.ToMove())
	a, _ := analyse(&view, nil)
	if state.Turn() != game.First {
		return chanceOf(-a.lead)
	}
	return chanceOf(a.lead)
}

func chanceOf(lead float64) float64 { return 1 / (1 + math.Exp(-lead/600)) }

// Prospects returns the score that the viewer's side can expect after each of some legal moves, judged from the view alone.
func Prospects(view *junqi.View, moves []junqi.Move, seed uint64) (scores []float64) {
	for _, m := range moves {
		a, planner := analyse(view, rand.New(rand.NewPCG(seed, 0)))
		choices := a.choices([]junqi.Move{m}, Hard)
		a.scoreAtOnce(choices)
		scores = append(scores, chanceOf(a.lead+planner.search(choices, Medium)[0].total()))
	}
	return scores
}

// Candidates returns up to n of the viewer's moves that look best before any search, the best first.
func Candidates(view *junqi.View, n int) (moves []junqi.Move) {
	a, planner := analyse(view, rand.New(rand.NewPCG(0, 0)))
	choices := a.choices(view.Moves(), Hard)
	a.valueSquares()
	planner.hunt()
	a.scoreAtOnce(choices)
	slices.SortStableFunc(choices, better)
	for _, c := range choices[:min(n, len(choices))] {
		moves = append(moves, junqi.Move{From: a.board.Point(c.from), To: a.board.Point(c.to)})
	}
	return moves
}
