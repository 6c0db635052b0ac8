package puzzles

import (
	"cmp"
	"slices"
	"time"

	"sanqi/rules/gomoku/puzzle"
)

const (
	topGrade = 10 // it holds the longer puzzles too
	// traps is the sort that holds the wins on a forbidden point. The others are rules.
	traps = "trap"
	// variety is the least number of new puzzles among which the next is chosen, so
	// that skipping does not go to and fro between two.
	variety = 5
)

// grade returns the length by which a puzzle is chosen. A defence has none.
func grade(p *puzzle.Puzzle) int {
	if p.Kind == puzzle.Defence {
		return 0
	}
	return min(p.Moves(), topGrade)
}

// A filter narrows the choice of puzzles. Its zero fields allow any.
type filter struct {
	kind  string
	grade int
	sort  string
	// difficulty leaves no puzzle out. It is aimed at in place of the user's rating.
	difficulty int
}

func (f filter) puzzles() []*puzzle.Puzzle {
	return where(puzzle.Collection(), func(p *puzzle.Puzzle) bool {
		return (f.kind == "" || f.kind == p.Kind.String()) && (f.grade == 0 || f.grade == grade(p)) &&
			(f.sort == "" || f.sort == p.Start.Rule().String() || f.sort == traps && p.Trap)
	})
}

// possible returns f without the length, and then without the sort, if it allows no puzzle.
func (f filter) possible() filter {
	if len(f.puzzles()) == 0 {
		f.grade = 0
	}
	if len(f.puzzles()) == 0 {
		f.sort = ""
	}
	return f
}

// byID returns nil if there is no such puzzle.
func (p progress) byID(id string) *puzzle.Puzzle {
	if isOwn(id) {
		return p[id].Mistake.puzzle(id)
	}
	if i := indexOf(puzzle.Collection(), id); i >= 0 {
		return puzzle.Collection()[i]
	}
	return nil
}

func indexOf(some []*puzzle.Puzzle, id string) int {
	return slices.IndexFunc(some, func(z *puzzle.Puzzle) bool { return z.ID == id })
}

func where(all []*puzzle.Puzzle, keep func(*puzzle.Puzzle) bool) (kept []*puzzle.Puzzle) {
	for _, p := range all {
		if keep(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

func (p progress) solved(among []*puzzle.Puzzle) int {
	return len(where(among, func(z *puzzle.Puzzle) bool { return p[z.ID].Solved > 0 }))
}

// next returns the puzzle to follow current, which may be nil: a missed one that is due, or
// else a new one that suits the user's rating. No filter allows the user's own mistakes, but
// one of them leads on to whatever is due.
func (p progress) next(f filter, current *puzzle.Puzzle, now time.Time) *puzzle.Puzzle {
	pool, due := f.possible().puzzles(), p.allDue(now)
	if f != (filter{}) && (current == nil || !isOwn(current.ID)) {
		due = where(due, func(z *puzzle.Puzzle) bool { return slices.Contains(pool, z) })
	}
	// Skipping the last that is due must lead on to new ones, not round the others.
	skipped := current != nil && p.due(current.ID, now)
	switch {
	case skipped && indexOf(due, current.ID) < len(due)-1:
		return after(due, current)
	case !skipped && len(due) > 0:
		return due[0]
	}
	fresh := where(pool, func(z *puzzle.Puzzle) bool { return z != current && p[z.ID].At == 0 })
	if len(fresh) == 0 {
		return following(pool, current)
	}
	near := nearDifficulty(fresh, cmp.Or(f.difficulty, p.suitedDifficulty(now)))
	if len(p) == 0 && current == nil {
		return near[0] // a newcomer begins with the plainest
	}
	return following(near, current)
}

// nearDifficulty returns those of some puzzles that have a difficulty or, if they are few, come close to it.
func nearDifficulty(some []*puzzle.Puzzle, difficulty int) (near []*puzzle.Puzzle) {
	for apart := 0; len(near) < min(variety, len(some)); apart++ {
		near = append(near, where(some, func(z *puzzle.Puzzle) bool { return max(z.Difficulty-difficulty, difficulty-z.Difficulty) == apart })...)
	}
	return near
}

// after returns the puzzle that stands after current in a list, going round, or else the first.
func after(list []*puzzle.Puzzle, current *puzzle.Puzzle) *puzzle.Puzzle {
	return list[(indexOf(list, current.ID)+1)%len(list)]
}

// following returns the first of some puzzles that comes after current, going round. It
// goes by their IDs, which mixes the kinds and the lengths.
func following(some []*puzzle.Puzzle, current *puzzle.Puzzle) *puzzle.Puzzle {
	if later := where(some, func(z *puzzle.Puzzle) bool { return current != nil && z.ID > current.ID }); len(later) > 0 {
		some = later
	}
	return slices.MinFunc(some, func(a, b *puzzle.Puzzle) int { return cmp.Compare(a.ID, b.ID) })
}
