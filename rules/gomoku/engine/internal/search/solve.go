package search

import (
	"slices"

	"sanqi/rules/gomoku/engine/internal/field"
)

// endless is a number of fours that no line can reach.
const endless = field.Room

// A solver searches continuous fours exhaustively. It borrows the searcher's
// hash table to hold, under its full key, each position that has failed and
// the number of fours it was allowed.
type solver struct {
	*Searcher
	line  []field.Cell // the win, last move first
	moves []field.Cell // a stack of the lists of all plies
	cuts  int          // how often a line has run out of fours
}

// Solve looks for a win by continuous fours for the side to move. The line
// holds both sides' moves and ends with a four that cannot be blocked, or is
// just a five. If there is no line, sure tells that there is no such win,
// rather than that a limit was reached.
//
// It spends up to half its nodes on finding the shortest win, and the rest on
// finding any. Forget must be called before the next Search.
func (s *Searcher) Solve(limits Limits) (line []field.Cell, sure bool) {
	s.table.reset(limits.Nodes / 4)
	v := solver{Searcher: s}
	shortest := limits
	shortest.Nodes = (limits.Nodes + 1) / 2
	s.start(shortest)
	for fours := 0; !s.stopped; fours++ {
		before := v.cuts
		if v.attack(fours) {
			slices.Reverse(v.line)
			return v.line, true
		}
		if v.cuts == before && !s.stopped {
			return nil, true
		}
	}
	s.limits, s.stopped, s.nextCheck = limits, false, 0
	if v.attack(endless) {
		slices.Reverse(v.line)
		return v.line, true
	}
	return nil, !s.stopped
}

// attack reports whether the side to move wins with at most so many fours.
func (v *solver) attack(fours int) bool {
	f := &v.Field
	us, them := f.Turn, f.Turn.Other()
	switch {
	case f.Has(us, field.Five):
		v.line = append(v.line, f.Find(us, field.Five))
		return true
	case !f.HasFours(us) || f.Count(them, field.Five) > 1:
		return false
	case fours == 0:
		v.cuts++
		return false
	}
	memo := &v.table.pairs[f.Now().Key&uint64(len(v.table.pairs)-1)]
	if uint64(memo[0]) == f.Now().Key && int(memo[1]) >= fours {
		if memo[1] < endless {
			v.cuts++
		}
		return false
	}

	base, before := len(v.moves), v.cuts
	v.moves = f.Threats(v.moves, us, field.Four)
	moves := v.moves[base:]
	defer func() { v.moves = v.moves[:base] }()
	slices.SortStableFunc(moves, func(a, b field.Cell) int { return v.promise(b) - v.promise(a) })
	for _, c := range moves {
		if f.Has(them, field.Five) && f.Threat(them, c) != field.Five || f.Forbidden(c) {
			continue
		}
		v.play(c)
		won := v.defend(fours)
		f.Undo()
		if won {
			v.line = append(v.line, c)
			return true
		}
		if v.stopped {
			return false
		}
	}
	if v.cuts == before {
		fours = endless
	}
	*memo = [2]entry{entry(f.Now().Key), entry(fours)}
	return false
}

// promise orders fours: those that threaten most, then those that the last
// one helped to make.
func (v *solver) promise(c field.Cell) int {
	f := &v.Field
	n := 64*int(f.Threat(f.Turn, c)) + int(f.Shapes(f.Turn, c)[1])
	if f.Ply >= 2 && f.At(f.Ply-2).Code(f.Turn, c) != f.At(f.Ply-1).Code(f.Turn, c) {
		n += 16
	}
	return n
}

// defend answers a four, and reports whether the attack still wins.
func (v *solver) defend(fours int) bool {
	f := &v.Field
	reply := f.Find(f.Turn.Other(), field.Five)
	if f.Count(f.Turn.Other(), field.Five) > 1 || f.Forbidden(reply) {
		return true
	}
	v.play(reply)
	left := fours - 1
	if fours == endless {
		left = endless
	}
	won := v.attack(left)
	f.Undo()
	if won {
		v.line = append(v.line, reply)
	}
	return won
}
