package search

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// skip, given as the gain of a hint, leaves that move out.
const skip = -1

// searchMoves searches the moves of a position, the hint first and deeper by gain.
// It returns the best score and the move to try first next time.
//
// Unlikely moves are searched less deeply or not at all, but never while
// every move so far loses: a proved score does not rest on the prior.
func (s *Searcher) searchMoves(alpha, beta, depth int, expectCut bool, hint field.Cell, gain int) (int, field.Cell) {
	t := &s.Tuning
	main, list := beta-alpha > 1, s.picker(hint, depth)
	best, bestMove := s.leftOut(list.threatened), hint
	if gain == skip {
		best, list.tried = max(best, alpha-1), 1
	}
	slack := 0 // a reduction common to all moves after the first
	if main {
		slack = -t.MainRelief
	} else if expectCut {
		slack = t.ExpectCut
	}

	for alpha < beta {
		c, gap := s.pick(list, best < -sureWin)
		if c == field.None {
			break
		}
		deep, cut := depth-s.cost(c, list.threatened), 0
		if c == hint {
			deep += gain
		}
		if list.tried > 1 {
			cut = slack + s.reduction(depth, list.tried, gap)
		}
		if list.tried > list.most {
			cut += t.LostCut
		}
		score := s.try(c, alpha, beta, deep, cut, list.tried == 1, expectCut)
		if s.Stopped {
			return 0, field.None
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, c
			if main {
				s.extend(c)
			}
		}
	}
	if alpha >= beta {
		s.reward(bestMove, list.moves[:list.taken], depth)
	}
	if best == -infinity { // no move is left: a draw
		return 0, field.None
	}
	return best, bestMove
}

// leftOut returns the most that a move outside the candidates can score.
func (s *Searcher) leftOut(threatened bool) int {
	switch f := &s.Field; {
	case !threatened:
		return -infinity
	case f.Has(f.Turn.Other(), field.FourThree): // it may stop an open three, and lose to this
		return f.Ply + 6 - Win
	default:
		return f.Ply + 4 - Win
	}
}

// try plays c and searches to the given depth. A move after the first must
// earn that by beating alpha in a null window, at a depth less by cut.
func (s *Searcher) try(c field.Cell, alpha, beta, depth, cut int, first, expectCut bool) int {
	s.play(c)
	main, score := beta-alpha > 1, alpha+1
	if cut > 0 && depth > 0 {
		score = -s.node(-alpha-1, -alpha, depth-cut, true)
	}
	if score > alpha && (!first || !main) {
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
	case s.Field.Shapes(s.Field.Turn, c)[0] >= field.OpenThree:
		return s.Tuning.ThreeCost
	}
	return onePly
}

// reduction returns how much less deeply to search the nth move tried,
// which ranks gap below the best.
func (s *Searcher) reduction(depth, n, gap int) int {
	t := &s.Tuning
	return t.LateCut*int(logs[min(depth/onePly+1, 63)&63])*int(logs[min(n, 63)&63])/256 + t.GapCut*gap/model.PriorOne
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
