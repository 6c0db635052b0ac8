package search

import (
	"cmp"
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// Choices returns the legal moves that deserve thought, best by the prior
// first. That is a single move when there is a five to make or to block, and
// none only when every legal move is blocked. Unless wary, it overlooks threes.
func (s *Searcher) Choices(wary bool) []model.Move {
	f := &s.Field
	for _, side := range []game.Side{f.Turn, f.Turn.Other()} {
		for _, c := range f.Threats(nil, side, field.Five) {
			if s.mayChoose(c) {
				return []model.Move{model.Ranked(c, 0)}
			}
		}
	}
	centre := f.Cell(game.Point{Col: f.Size() / 2, Row: f.Size() / 2})
	if f.Blank() && s.mayChoose(centre) {
		return []model.Move{model.Ranked(centre, 0)}
	}
	if wary && !f.Has(f.Turn.Other(), field.Five) {
		if moves := s.ranked(f.Candidates()); len(moves) > 0 {
			return moves
		}
	}
	if moves := s.ranked(f.Near(), false); len(moves) > 0 {
		return moves
	}
	return s.ranked(f.Empty, false)
}

// mayChoose reports whether an empty cell may be the first move.
func (s *Searcher) mayChoose(c field.Cell) bool {
	return !s.Field.Forbidden(c) && !s.Controls.Blocked.Has(c)
}

// makesFive reports whether a move wins at once.
func (s *Searcher) makesFive(m model.Move) bool {
	return s.Field.Threat(s.Field.Turn, m.Cell()) == field.Five
}

func (s *Searcher) ranked(cells field.Set, threatened bool) []model.Move {
	list := &s.plyState().moves
	n, _ := s.evaluator.Rank(list, &cells, threatened, model.NoBonuses)
	s.evaluator.Refine(list[:n], threatened)
	moves := slices.DeleteFunc(slices.Clone(list[:n]), func(m model.Move) bool { return !s.mayChoose(m.Cell()) })
	slices.SortFunc(moves, func(a, b model.Move) int { return cmp.Compare(b, a) })
	return moves
}

// Search deepens the search of the loaded position until a limit is reached
// or the result is proved. Forget must have been called at some time before.
func (s *Searcher) Search(limits Limits) Result {
	s.start(limits)
	moves := s.Choices(true)
	if len(moves) == 0 {
		return Result{}
	}
	if s.makesFive(moves[0]) {
		return Result{Line: []field.Cell{moves[0].Cell()}, Score: Win - 1, Depth: 1}
	}
	s.age()
	best := Result{Line: []field.Cell{moves[0].Cell()}, Score: s.evaluator.Value()}
	proofs := 0
	for depth := 1; depth <= min(cmp.Or(limits.Depth, maxDepth), maxDepth) && !s.Stopped; depth++ {
		s.aspirationSearch(moves, depth, &best)
		if s.Controls.Round != nil && !s.Stopped {
			s.Controls.Round(best)
		}
		// A few more rounds may find a quicker win or a longer defence.
		if decisive(best.Score) {
			proofs++
		}
		if proofs > 3 || best.Score >= Win-3 || len(moves) == 1 && limits.Time > 0 && depth >= 4 {
			break
		}
	}
	return best
}

// age makes what earlier searches learnt count for less.
func (s *Searcher) age() {
	s.table.age++
	for side := range s.history.anywhere {
		for c := range s.history.anywhere[side] {
			s.history.anywhere[side][c] /= 2
		}
	}
	for i := range s.stack {
		s.stack[i].killer = field.None
	}
}

// aspirationSearch searches to one depth, in a window around the last score that it
// widens until the new score falls inside.
func (s *Searcher) aspirationSearch(moves []model.Move, depth int, best *Result) {
	alpha, beta, width := -infinity, infinity, s.Tuning.Window
	if depth > 3 && !decisive(best.Score) {
		alpha, beta = best.Score-width, best.Score+width
	}
	for {
		score := s.root(moves, alpha, beta, depth, best)
		width *= 2
		switch {
		case s.Stopped:
			return
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
		if decisive(score) {
			alpha, beta = -infinity, infinity
		}
	}
}

// root searches the first moves. Each one that proves best so far goes to the
// front of the list and into best, so that a stopped search loses nothing.
func (s *Searcher) root(moves []model.Move, alpha, beta, depth int, best *Result) int {
	top, topRank := -infinity, slices.Max(moves).Rank()
	for i, m := range moves {
		c, bonus := m.Cell(), 0
		if s.noise > 0 && !decisive(top) {
			bonus = int(field.Mix(s.seed+uint64(c)) % uint64(s.noise+1))
		}
		cut := 0
		if i > 0 && top > -sureWin {
			cut = s.reduction(depth*onePly, i+1, topRank-m.Rank()) - s.Tuning.MainRelief
		}
		score := shift(s.try(c, shift(alpha, -bonus), shift(beta, -bonus), (depth-1)*onePly, cut, i == 0, false), bonus)
		if s.Stopped {
			break
		}
		top = max(top, score)
		if score > alpha {
			alpha = score
			s.extend(c)
			*best = Result{Line: append(best.Line[:0], s.plyState().line[:s.plyState().length]...), Score: score, Depth: depth}
			copy(moves[1:], moves[:i])
			moves[0] = m
			if score >= beta || score >= Win-3 {
				break
			}
		}
	}
	return top
}

// shift adds a bonus to a score, unless it is proved.
func shift(score, bonus int) int {
	if decisive(score) {
		return score
	}
	return score + bonus
}
