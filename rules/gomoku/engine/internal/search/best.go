package search

import (
	"cmp"
	"slices"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// SearchBest is Search for the best n moves other than those in except, best first. It
// hands them to report after each round of deepening. It leaves out the moves
// that Choices does, so there may be fewer than n, or none.
func (s *Searcher) SearchBest(n int, except []field.Cell, limits Limits, report func([]Result)) []Result {
	s.start(limits)
	moves := slices.DeleteFunc(s.Choices(true), func(m model.Move) bool { return slices.Contains(except, m.Cell()) })
	if len(moves) == 0 {
		return nil
	}
	if s.makesFive(moves[0]) {
		return []Result{{Line: []field.Cell{moves[0].Cell()}, Score: Win - 1, Depth: 1}}
	}
	s.age()
	found := make([]Result, min(n, len(moves)))
	for i := range found {
		found[i] = Result{Line: []field.Cell{moves[i].Cell()}, Score: s.Value()}
	}
	proofs := 0
	for depth := 1; depth <= min(cmp.Or(limits.Depth, maxDepth), maxDepth) && proofs <= 3; depth++ {
		round := slices.Clone(found)
		for i := 0; i < len(round) && !s.Stopped; i++ {
			round[i].Line = slices.Clone(round[i].Line)
			s.aspirationSearch(moves[i:], depth, &round[i]) // brings its best move to moves[i]
		}
		if s.Stopped && len(round) > 1 { // half a round may name one move twice
			break
		}
		found = round
		order(found)
		if s.Stopped {
			break
		}
		report(found)
		if !slices.ContainsFunc(found, func(r Result) bool { return !decisive(r.Score) }) {
			proofs++
		}
	}
	return found
}

// order puts a few results best first. A generic sort would add 4 KB to the download.
func order(found []Result) {
	for n := range found {
		for i := n; i > 0 && found[i].Score > found[i-1].Score; i-- {
			found[i], found[i-1] = found[i-1], found[i]
		}
	}
}
