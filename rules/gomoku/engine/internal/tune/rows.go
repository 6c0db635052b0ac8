package main

import (
	"cmp"
	"slices"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// rows says which patterns have weights of their own, and which of those
// stands for each of the others.
type rows struct {
	patterns []int               // by row
	of       [field.Patterns]int // the row of each pattern
}

// naiveWorth is a first guess at the worth of each shape, from which both the
// network and the prior start.
var naiveWorth = [field.Shapes]float32{0, 0.02, 0.05, 0.2, 0.3, 0.6, 0.7, 0.8, 0.8, 0.9, 1.7, 2, 1.5, 3, 0, 0}

// chooseRows gives rows to the patterns that the samples hold most often, and
// to those of an empty board.
func chooseRows(set []valueSample) *rows {
	var seen [field.Patterns]int
	for _, s := range set {
		for _, terms := range s.sides {
			for _, t := range terms {
				seen[t.pattern]++
			}
		}
	}
	shapes := &field.Table().Shapes
	all := make([]int, field.Patterns)
	for p := range all {
		all[p] = p
		if shapes[p][0] < leastInBlocks {
			seen[p] = 2*len(set) + 1
		}
	}
	// Of patterns that were never seen, the simplest come first.
	slices.SortStableFunc(all, func(a, b int) int {
		return cmp.Or(seen[b]-seen[a], cmp.Compare(shapes[a][2], shapes[b][2]))
	})
	r := &rows{patterns: slices.Sorted(slices.Values(all[:model.Rows]))}
	for p := range r.of {
		for row, q := range r.patterns {
			if distance(p, q) < distance(p, r.patterns[r.of[p]]) {
				r.of[p] = row
			}
		}
	}
	return r
}

// distance tells how unlike two patterns are. Their strongest shapes count most.
func distance(p, q int) (sum float32) {
	a, b := &field.Table().Shapes[p], &field.Table().Shapes[q]
	for i := range a {
		gap := naiveWorth[a[i]] - naiveWorth[b[i]]
		if a[i] != b[i] {
			sum += float32(4-i) * (max(gap, -gap) + 0.1*float32(max(a[i], b[i])-min(a[i], b[i])))
		}
	}
	return sum
}

// at returns where a pattern table keeps a role's pattern.
func (r *rows) at(role model.Role, pattern uint16) int { return int(role)*model.Rows + r.of[pattern] }
