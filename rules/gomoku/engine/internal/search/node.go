package search

import "sanqi/rules/gomoku/engine/internal/field"

// node returns the score of the position for the side to move, or a bound on
// it outside the window from alpha to beta. With expectCut, some move is
// expected to reach beta.
func (s *Searcher) node(alpha, beta, depth int, expectCut bool) int {
	f, t := &s.Field, &s.Tuning
	ply, main := f.Ply, beta-alpha > 1
	s.plyState().length = 0
	if score := s.settled(); score != 0 {
		return score
	}
	if ply >= maxPly-2 {
		return s.evaluator.Value()
	}
	if f.Has(f.Turn.Other(), field.Five) {
		return s.block(alpha, beta, depth, expectCut)
	}
	if alpha >= Win-ply-5 { // any quicker win was settled above
		return alpha
	}
	if depth <= 0 {
		return s.leaf(beta)
	}

	known := s.table.probe(f.Now().Key)
	hint, remembered := field.None, 0
	if known != 0 {
		hint, remembered = known.move(), fromTable(known.score(), ply)
		if !main && (known.depth() >= depth || decisive(remembered)) && known.settles(remembered, beta) {
			return remembered
		}
	}
	s.plyState().urgent, s.plyState().value = false, -infinity
	if !main && !decisive(beta) {
		if score, ok := s.prune(known, beta, depth); ok {
			return score
		}
	}
	if known == 0 {
		if score := s.winByFours(); score > 0 {
			s.table.store(f.Now().Key, toTable(score, ply), s.plyState().line[0], depth, atLeast)
			return score
		}
	}

	if hint != field.None && (!f.Empty.Has(hint) || f.Forbidden(hint)) {
		hint = field.None // another position's, with the same hash
	}
	gain := 0
	if hint == field.None {
		if depth > 3*onePly {
			depth -= t.NoHintCut
		}
	} else if depth >= 5*onePly && known.bound()&atLeast != 0 && known.depth() >= depth-3*onePly && !decisive(remembered) {
		floor := remembered - t.SingularMargin
		if others, _ := s.searchMoves(floor-1, floor, depth/2, expectCut, hint, skip); others < floor {
			gain = t.SingularGain
		} else if floor >= beta {
			return floor
		}
	}
	score, move := s.searchMoves(alpha, beta, depth, expectCut, hint, gain)
	if !s.Stopped {
		s.table.store(f.Now().Key, toTable(score, ply), move, depth, boundOf(score, alpha, beta))
		s.correct(score, beta, depth)
	}
	return score
}

// prune judges a position by its value, and reports whether that is so far
// from beta that the score it returns may stand for a search.
func (s *Searcher) prune(known entry, beta, depth int) (score int, ok bool) {
	f, t, value := &s.Field, &s.Tuning, s.value()
	s.plyState().value = value
	if known != 0 && !decisive(known.score()) && known.settles(known.score(), value) {
		value = known.score()
	}
	margin := t.FutileBase + t.FutileSlope*depth/onePly
	if f.Has(f.Turn.Other(), field.Unstoppable) {
		margin += t.FutileThreat
	}
	if value-margin >= beta {
		return (value + beta) / 2, true
	}
	if value+t.RazorBase+t.RazorSlope*depth/onePly < beta {
		return max(value, s.winByFours()), true
	}
	s.plyState().urgent = value+t.QuietBase+t.QuietSlope*depth/onePly < beta-1
	return 0, false
}

// settled returns the score of a position that the threats on the board
// decide without a search, and 0 for any other.
func (s *Searcher) settled() int {
	f := &s.Field
	us, them, win := f.Turn, f.Turn.Other(), Win-s.Field.Ply
	switch {
	case f.Has(us, field.Five):
		return win - 1
	case f.Count(them, field.Five) > 1:
		return 2 - win
	case f.Has(them, field.Five):
		return 0
	case f.Has(us, field.Unstoppable):
		return win - 3
	case (f.Has(us, field.FourThree) || f.Has(us, field.DoubleThree)) && !f.HasFours(them):
		return win - 5
	}
	return 0
}

// block answers a four, at no cost in depth.
func (s *Searcher) block(alpha, beta, depth int, expectCut bool) int {
	f := &s.Field
	c := f.Find(f.Turn.Other(), field.Five)
	if f.Forbidden(c) {
		return f.Ply + 2 - Win
	}
	s.play(c)
	score := -s.node(-beta, -alpha, depth, !expectCut && beta-alpha == 1)
	f.Undo()
	if beta-alpha > 1 {
		s.extend(c)
	}
	return score
}

// leaf values a position at the horizon.
func (s *Searcher) leaf(beta int) int {
	value := s.value()
	if value >= beta {
		return value
	}
	return max(value, s.winByFours())
}

// settles reports whether e, whose score is given, tells on which side of
// the mark the true score lies.
func (e entry) settles(score, mark int) bool {
	if score >= mark {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exact
}

// toTable counts the distance of a proved score from this position instead of
// the root, and fromTable does the reverse.
func toTable(score, ply int) int {
	switch {
	case score > sureWin:
		return score + ply
	case score < -sureWin:
		return score - ply
	}
	return score
}

func fromTable(score, ply int) int { return toTable(score, -ply) }
