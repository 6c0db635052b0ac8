package referee

import (
	"slices"
)

// merge returns the one of two stored games that continues the other. The later is b.
func (t *Table) merge(a, b saved) (merged saved, ok bool) {
	first, errA := t.read(&a)
	second, errB := t.read(&b)
	switch {
	case errA != nil || errB != nil:
		return saved{}, false
	case second.replaced(first):
		return b, true
	case second.continues(first):
		merged = b
	case first.continues(second):
		merged = a
	default:
		return saved{}, false
	}
	merged.Opened = a.Opened || b.Opened
	return merged, true
}

// replaced reports whether g came from old by take-backs or a new game.
func (g *refereedGame) replaced(old refereedGame) bool {
	return slices.ContainsFunc(g.earlier, func(e earlier) bool { return e.state == old.state() })
}

// continues reports whether g has every ruling of old. Any game has those of a
// new one, so that is not continued while it can bring another back.
func (g *refereedGame) continues(old refereedGame) bool {
	return g.follows(old.referee) && (old.count() > 0 || len(old.earlier) == 0)
}
