package search

import (
	"slices"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// This file does single rounds of SearchBest, so that several searchers can share one. A round
// goes to limits.Depth, and its result means nothing if the searcher is then Stopped.

// ForgetShare is Forget for one of so many searchers, which together take the memory allowed for one.
func (s *Searcher) ForgetShare(searchers int) { s.Forget(int64(s.table.limit / searchers)) }

// Deepen searches one first move, whose score was last as given.
func (s *Searcher) Deepen(move field.Cell, score int, limits Limits) Result {
	s.start(limits)
	best := Result{Line: []field.Cell{move}, Score: score}
	s.aspirationSearch([]model.Move{model.Ranked(move, 0)}, limits.Depth, &best)
	return best
}

// Challenge returns the best of the first moves other than those in except, if it scores
// more than floor. Otherwise the result has no line.
func (s *Searcher) Challenge(except []field.Cell, floor int, limits Limits) (best Result) {
	s.start(limits)
	moves := slices.DeleteFunc(s.Choices(true), func(m model.Move) bool { return slices.Contains(except, m.Cell()) })
	for i, m := range moves {
		cut := 0
		if floor > -sureWin {
			cut = s.reduction(limits.Depth*onePly, i+2, moves[0].Rank()-m.Rank()) - s.Tuning.MainRelief
		}
		score := s.try(m.Cell(), floor, infinity, (limits.Depth-1)*onePly, cut, false, false)
		if s.Stopped {
			break
		}
		if score > floor {
			floor = score
			s.extend(m.Cell())
			best = Result{Line: slices.Clone(s.plyState().line[:s.plyState().length]), Score: score, Depth: limits.Depth}
		}
	}
	return best
}
