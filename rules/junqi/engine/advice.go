package engine

import (
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/expert"
)

// This file is what a coach may ask the Expert.

// Odds returns the chance of each kind for each of a view's pieces. The viewer must be an army.
func Odds(view *junqi.View) [][junqi.Kinds]float64 { return read(view).Odds() }

// Chance returns the score that the first side can expect, judged with every piece known.
func Chance(state junqi.State) float64 {
	switch result := state.Result(); {
	case result.Drawn:
		return 0.5
	case result.Over:
		return float64(result.Winner.Other())
	}
	position := expert.For(state.Rules()).Start(state)
	value := new(expert.Thinker).Judge(position, state.ToMove()).Value
	if state.Turn() != game.First {
		value = -value
	}
	return scoreOf(value)
}

func scoreOf(value float32) float64 { return (1 + float64(value)) / 2 }

// Prospects returns the score that the viewer's side can expect after each of some legal moves, judged from the view alone.
func Prospects(view *junqi.View, moves []junqi.Move, seed uint64) (scores []float64) {
	tried := expertMoves(view.Rules.Board, moves)
	for _, value := range read(view).Try(tried, expert.Effort{Layouts: 16, Moves: 2}, rand.New(rand.NewPCG(seed, 0))) {
		scores = append(scores, scoreOf(value))
	}
	return scores
}

// Candidates returns up to n of the viewer's moves that look best before any search, the best first.
func Candidates(view *junqi.View, n int) (moves []junqi.Move) {
	options := read(view).Ranked()
	for _, o := range options[:min(n, len(options))] {
		moves = append(moves, moveOn(view.Rules.Board, o.From, o.To))
	}
	return moves
}
