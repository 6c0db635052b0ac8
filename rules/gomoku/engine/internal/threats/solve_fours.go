package threats

import (
	"cmp"
	"slices"

	"sanqi/rules/gomoku/engine/internal/field"
)

// SolveFours looks for a win by continuous fours for the side to move. Of the Result it
// sets only Won, Unknown and Line, which is just the five if one can be made at once.
// It spends up to half its nodes on finding the shortest win, and the rest on finding any.
func (s *Solver) SolveFours() Result {
	f, r := s.field, &s.run
	if f.Has(f.Turn, field.Five) {
		return Result{Won: true, Line: []field.Cell{f.Find(f.Turn, field.Five)}}
	}
	s.table.resetFailures(s.table.room(s.Limits.Nodes, 4, 2*bytesPerFailure))
	half := cmp.Or((s.Limits.Nodes+1)/2, noEnd)
	wins := false
	for left := 1; left < Endless; left++ {
		cuts := r.cuts
		wins = s.exactFours(left, half)
		if wins || r.partial || r.cuts == cuts {
			break
		}
	}
	if !wins && r.partial {
		wins = s.exactFours(Endless, noEnd)
	}
	if !wins {
		return Result{Unknown: r.partial}
	}
	return Result{Won: true, Line: slices.Clone(r.winningLine())}
}

// strength rates a four for SolveFours, where the order decides which of the shortest wins
// is shown: by its threat, then by whether the four before helped to make it.
func (s *Solver) strength(c field.Cell) int {
	f := s.field
	n := 64*int(f.Threat(f.Turn, c)) + int(f.Shapes(f.Turn, c)[1])
	if s.follows(c) {
		n += 16
	}
	return n
}
