package search

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// skip, given as the gain of a hint, leaves that move out.
const skip = -1

// expand searches the moves of a position, the hint first and deeper by gain.
// It returns the best score and the move to try first next time.
//
// Unlikely moves are searched less deeply or not at all, but never while
// every move so far loses: a proved score does not rest on the prior.
func (s *Searcher) expand(alpha, beta, depth int, expectCut bool, hint field.Cell, gain int) (int, field.Cell) {
	f, t, here := &s.Field, &s.Tuning, s.level()
	main := beta-alpha > 1
	cells, threatened := f.Candidates()
	best, bestMove, tried := -infinity, hint, 0
	if threatened {
		// What the moves left out score at most.
		if best = f.Ply + 6 - Win; f.Has(f.Turn.Other(), field.Unstoppable) {
			best -= 2
		}
	}
	list := picker{moves: &here.moves}
	if gain == skip {
		best, tried = max(best, alpha-1), 1
	}
	most := (t.CountBase + t.CountSlope*depth/onePly) / 16
	widest := t.GapBase + t.GapSlope*depth/onePly

	for {
		c, gap := hint, 0
		if tried > 0 || hint == field.None {
			lost := best < -sureWin
			if tried >= most && !lost {
				break
			}
			if !list.ready {
				s.rank(&list, &cells, threatened)
			}
			m, ok := list.next(widest, lost)
			if !ok {
				break
			}
			if c, gap, gain = m.Cell(), list.top-m.Rank(), 0; c == hint || f.Forbidden(c) {
				continue
			}
		}
		tried++
		cut := 0
		if tried > 1 {
			cut = s.reduction(c, depth, tried, gap)
			if main {
				cut -= t.MainRelief
			} else if expectCut {
				cut += t.ExpectCut
			}
		}
		score := s.try(c, alpha, beta, depth+gain-s.cost(c, threatened), cut, tried == 1, expectCut)
		if s.stopped {
			return 0, field.None
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, c
			if main {
				s.extend(c)
			}
			if score >= beta {
				s.reward(c, here.moves[:list.taken], depth)
				break
			}
		}
	}
	if best == -infinity { // no move is left: a draw
		return 0, field.None
	}
	return best, bestMove
}

// try plays c and searches to the given depth. A move after the first must
// earn that by beating alpha in a null window, at a depth less by cut.
func (s *Searcher) try(c field.Cell, alpha, beta, depth, cut int, first, expectCut bool) int {
	s.play(c)
	main, score := beta-alpha > 1, alpha+1
	if cut > 0 && depth > 0 {
		score = -s.node(-alpha-1, -alpha, depth-cut, true)
	}
	if score > alpha && !(first && main) {
		score = -s.node(-alpha-1, -alpha, depth, !expectCut)
	}
	if main && (first || score > alpha && score < beta) {
		score = -s.node(-beta, -alpha, depth, false)
	}
	s.Field.Undo()
	return score
}

// cost returns the depth that playing c uses up.
func (s *Searcher) cost(c field.Cell, threatened bool) int {
	switch {
	case s.Field.Threat(s.Field.Turn, c) >= field.Four:
		return s.Tuning.FourCost
	case threatened:
		return s.Tuning.DefenceCost
	}
	return onePly
}

// reduction returns how much less deeply to search c, the nth move tried,
// which ranks gap below the best.
func (s *Searcher) reduction(c field.Cell, depth, n, gap int) int {
	t := &s.Tuning
	cut := t.LateCut*int(logs[min(depth/onePly+1, 63)&63])*int(logs[min(n, 63)&63])/256 + t.GapCut*gap/model.PriorOne
	if s.Field.Shapes(s.Field.Turn, c)[0] >= field.OpenThree {
		cut -= t.ForceRelief
	}
	return cut
}

// logs holds 16 times the natural logarithm, in integers so that every device
// searches the same tree.
var logs = func() (t [64]uint8) {
	sum := 0
	for n := 2; n < len(t); n++ {
		sum += 32000 / (2*n - 1) // the area under 1/x from n-1 to n
		t[n] = uint8((sum + 500) / 1000)
	}
	return t
}()
