package puzzles

import (
	"slices"
	"time"

	"sanqi/rules/gomoku/puzzle"
)

const (
	topGrade = 10 // it holds the longer puzzles too
	// stride is how many puzzles of one grade are solved before the next is offered.
	stride = 3
	// traps is the sort that holds the wins on a forbidden point. The others are rules.
	traps = "trap"
)

func grade(p *puzzle.Puzzle) int { return min(p.Moves(), topGrade) }

// A filter narrows the choice of puzzles. Its zero fields allow any.
type filter struct {
	grade int
	sort  string
}

func (f filter) puzzles() []*puzzle.Puzzle {
	return where(puzzle.All(), func(p *puzzle.Puzzle) bool {
		return (f.grade == 0 || f.grade == grade(p)) && (f.sort == "" || f.sort == p.Start.Rule().String() || f.sort == traps && p.Trap)
	})
}

// byID returns nil if there is no such puzzle.
func byID(id string) *puzzle.Puzzle {
	if i := slices.IndexFunc(puzzle.All(), func(p *puzzle.Puzzle) bool { return p.ID == id }); i >= 0 {
		return puzzle.All()[i]
	}
	return nil
}

func where(all []*puzzle.Puzzle, keep func(*puzzle.Puzzle) bool) []*puzzle.Puzzle {
	return slices.DeleteFunc(slices.Clone(all), func(p *puzzle.Puzzle) bool { return !keep(p) })
}

func (p progress) solved(among []*puzzle.Puzzle) int {
	return len(where(among, func(z *puzzle.Puzzle) bool { return p[z.ID].Solved > 0 }))
}

// missed returns the puzzles that were missed and have not been solved cleanly
// since, or are due once more.
func (p progress) missed(now time.Time) []*puzzle.Puzzle {
	return where(puzzle.All(), func(z *puzzle.Puzzle) bool { return p[z.ID].Owed >= owedAfterMiss || p.due(z.ID, now) })
}

// next returns the puzzle to follow current, which may be nil: a missed one that
// is due, or else a new one, climbing the grades a stride at a time.
func (p progress) next(f filter, current *puzzle.Puzzle, now time.Time) *puzzle.Puzzle {
	pool := f.puzzles()
	if len(pool) == 0 {
		pool = filter{sort: f.sort}.puzzles()
	}
	// Skipping one that is due must lead on to new ones, not round the others.
	skipped := current != nil && p.due(current.ID, now)
	if due := where(pool, func(z *puzzle.Puzzle) bool { return p.due(z.ID, now) }); len(due) > 0 && !skipped {
		return after(due, current)
	}
	fresh := where(pool, func(z *puzzle.Puzzle) bool { return z != current && p[z.ID].At == 0 })
	if len(fresh) == 0 {
		return after(pool, current)
	}
	var solved [topGrade + 1]int
	for _, z := range pool {
		if p[z.ID].Solved > 0 {
			solved[grade(z)]++
		}
	}
	lowest := slices.MinFunc(fresh, func(a, b *puzzle.Puzzle) int { return solved[grade(a)]/stride - solved[grade(b)]/stride })
	return after(where(fresh, func(z *puzzle.Puzzle) bool { return grade(z) == grade(lowest) }), current)
}

// after returns the first of some puzzles that comes after current, going round.
func after(some []*puzzle.Puzzle, current *puzzle.Puzzle) *puzzle.Puzzle {
	for _, z := range puzzle.All()[slices.Index(puzzle.All(), current)+1:] {
		if slices.Contains(some, z) {
			return z
		}
	}
	return some[0]
}
