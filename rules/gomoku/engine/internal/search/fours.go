package search

import "sanqi/rules/gomoku/engine/internal/field"

// fours looks quickly for a win by continuous fours, for a side to move that
// faces no four and has no settled win. It returns the score of the win, with
// its first move as this ply's line, or else -infinity.
//
// It may miss a win: it tries only fours that build something in another line
// and, after the first, only those that the one before helped to make.
//
// Package threats has a quick search of this kind too. In this one's place it plays no
// better, and a node of `sanqi bench` takes about 3% longer. It would also change
// the move that each level makes with a given seed.
func (s *Searcher) fours(first bool) int {
	f := &s.Field
	us := f.Turn
	if !f.HasFours(us) || f.Ply >= maxPly-4 {
		return -infinity
	}
	here := s.plyState()
	trapping := f.Restricted(us.Other())
	for _, c := range f.Threats(here.fours[:0], us, field.Four) {
		if !first && f.At(f.Ply-2).Code(us, c) == f.At(f.Ply-1).Code(us, c) {
			continue
		}
		if f.Shapes(us, c)[1] < field.OpenTwo && !trapping || f.Forbidden(c) {
			continue
		}
		if score := s.four(c); score > 0 {
			here.line[0], here.length = c, 1
			return score
		}
		if s.Stopped {
			break
		}
	}
	return -infinity
}

// four plays the four c and its block, and goes on from there.
func (s *Searcher) four(c field.Cell) int {
	f := &s.Field
	us, block := f.Turn, f.Block(f.Turn, c)
	if f.Threat(us.Other(), block) >= field.Unstoppable {
		return -infinity
	}
	s.play(c)
	score := Win - f.Ply - 2
	if f.Count(us, field.Five) == 1 && !f.Forbidden(block) {
		s.play(block)
		score = s.afterBlock()
		f.Undo()
	}
	f.Undo()
	return score
}

func (s *Searcher) afterBlock() int {
	f := &s.Field
	if score := s.settled(); score != 0 {
		return score
	}
	if !f.Has(f.Turn.Other(), field.Five) {
		return s.fours(false)
	}
	// The block made a four, which must itself be blocked with a four.
	c := f.Find(f.Turn.Other(), field.Five)
	if f.Threat(f.Turn, c) < field.Four || f.Forbidden(c) || f.Ply >= maxPly-4 {
		return -infinity
	}
	return s.four(c)
}

// Quiet reports whether the model's value would be trusted in the position
// now on the field: no four is to be blocked, and no quick win is in sight.
func (s *Searcher) Quiet() bool {
	s.start(Limits{})
	f := &s.Field
	return !f.Has(f.Turn.Other(), field.Five) && s.settled() == 0 && s.fours(true) < 0
}

// Value returns the model's value of the position now on the field.
func (s *Searcher) Value() int { return s.evaluator.Value() }
