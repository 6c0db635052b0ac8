package puzzles

import (
	"cmp"
	"slices"
	"time"

	"sanqi/rules/gomoku/puzzle"
)

// A missed puzzle comes back until it has been solved cleanly after each of the waits.
const (
	owedAfterMiss = len(waits)
	soonPuzzles   = 3 // so many other puzzles end the first wait too

	oneDay = 24 * time.Hour
	early  = 4 * time.Hour // lets a puzzle be due at the user's usual hour, or somewhat before
)

var waits = [...]time.Duration{10 * time.Minute, oneDay - early, 3*oneDay - early, 7*oneDay - early}

// returns reports whether the puzzle was missed, and has been neither learnt nor removed.
func (r record) returns() bool { return r.Owed > 0 && !r.isDropped() }

func (r record) isDropped() bool { return r.Drops%2 != 0 }

// setDropped only ever raises the count, so that the later choice wins a merge.
func (r *record) setDropped(dropped bool) {
	if r.isDropped() != dropped {
		r.Drops++
	}
}

// dueAt returns the end of the wait of a puzzle that returns. A mistake from a game
// has no result at first, and so has long been due.
func (r record) dueAt() time.Time {
	return time.UnixMilli(r.At).Add(waits[max(owedAfterMiss-r.Owed, 0)])
}

// due reports whether it is time for a missed puzzle to come back.
func (p progress) due(id string, now time.Time) bool {
	r := p[id]
	switch {
	case !r.returns():
		return false
	case !now.Before(r.dueAt()):
		return true
	case r.Owed < owedAfterMiss:
		return false
	}
	since := 0
	for _, other := range p {
		if other.At > r.At {
			since++
		}
	}
	return since >= soonPuzzles
}

// isWaiting reports whether a clean solution would bring a puzzle nearer to being
// learnt: it is due, or has had none since it was missed.
func (p progress) isWaiting(id string, now time.Time) bool {
	return p[id].returns() && p[id].Owed >= owedAfterMiss || p.due(id, now)
}

// justMissed reports whether a puzzle's last result is a miss that is still fresh in the mind.
func (p progress) justMissed(id string, now time.Time) bool {
	return p[id].returns() && p[id].At > p[id].Solved && !p.due(id, now)
}

// returning returns those of the puzzles that come back whose IDs pass a test, the soonest first.
func (p progress) returning(keep func(id string) bool) (some []*puzzle.Puzzle) {
	for id, r := range p {
		if !r.returns() || !keep(id) {
			continue
		}
		if z := p.byID(id); z != nil {
			some = append(some, z)
		}
	}
	slices.SortFunc(some, func(a, b *puzzle.Puzzle) int {
		first, second := p[a.ID], p[b.ID]
		return cmp.Or(first.dueAt().Compare(second.dueAt()), first.Mistake.compare(second.Mistake), cmp.Compare(a.ID, b.ID))
	})
	return some
}

// missed returns the puzzles that are waiting.
func (p progress) missed(now time.Time) []*puzzle.Puzzle {
	return p.returning(func(id string) bool { return p.isWaiting(id, now) })
}

// allDue returns the puzzles that are due.
func (p progress) allDue(now time.Time) []*puzzle.Puzzle {
	return p.returning(func(id string) bool { return p.due(id, now) })
}

// storeDropped removes a puzzle from those that return, or puts it back as it was.
func storeDropped(id string, dropped bool) progress {
	return update(func(all progress) {
		r := all[id]
		r.setDropped(dropped)
		all[id] = r
	})
}
