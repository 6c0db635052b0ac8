package engine

import (
	"slices"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file values a position under an opening rule. Every score in it is Black's.

func (o opener) isLate() bool { return !o.deadline.IsZero() && time.Now().After(o.deadline) }

// limits allows so many nodes, or next to none once the time is up.
func (o opener) limits(nodes int64) Limits {
	if o.isLate() {
		nodes = 1
	}
	return Limits{Nodes: max(nodes, 1)}
}

// expectedScore returns the score that the rest of the opening leads to. Where the number
// of fifth moves is still open, it is taken to be the fairest.
func (o opener) expectedScore(s gomoku.State, nodes int64) int {
	scores := o.scoresByOffers(s, nodes)
	if count, isOpen := fifthsAhead(s.Steps()); count > 0 && isOpen {
		return scores[mostEven(scores)]
	}
	return scores[len(scores)-1]
}

// fifthsAhead returns how many fifth moves will be offered, or 0 if none. While a
// player has still to decide that, it returns the most that may be.
func fifthsAhead(steps []gomoku.Step) (count int, isOpen bool) {
	for _, step := range steps {
		switch {
		case step.Kind == gomoku.Declare:
			return step.Count, true
		case step.Kind == gomoku.Offer:
			return step.Count, false
		case step.Option == gomoku.OfferTen:
			return step.Instead[0].Count, true
		}
	}
	return 0, false
}

// scoresByOffers returns the score if one fifth move is offered, if two are, and so on up
// to fifthsAhead. White keeps the worst, so those are the scores of Black's best
// moves. Without offers it returns the one score of the position.
func (o opener) scoresByOffers(s gomoku.State, nodes int64) []int {
	pos := PositionOf(s)
	count, _ := fifthsAhead(s.Steps())
	if count == 0 || pos.Turn == game.Second {
		best := o.Search(pos, o.limits(nodes/int64(min(count+1, 2))))
		if count == 0 && pos.Turn == game.First {
			return []int{best.Score}
		} else if count == 0 {
			return []int{-best.Score}
		}
		pos.Board.Set(best.Move, gomoku.White)
		pos.Turn, nodes = game.First, nodes/2
	}
	var scores []int
	for _, r := range o.Analyse(pos, Query{Limits: o.limits(nodes), Moves: count, Without: pos.Board.RepeatedOffers(nil)}) {
		scores = append(scores, r.Score)
	}
	return scores
}

// mostEven returns the index of the score that is closest to 0.
func mostEven(scores []int) int {
	return slices.Index(scores, slices.MinFunc(scores, func(a, b int) int { return abs(a) - abs(b) }))
}
