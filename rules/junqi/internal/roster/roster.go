// Package roster reasons about an army whose pieces are only partly known. Each
// piece has a set of the kinds that it may be, and each kind a number of pieces.
package roster

import "slices"

// Kinds is the number of kinds. In a set, kind k is bit k.
const Kinds = 12

// unplaced is the kind of a piece that has none yet.
const unplaced = Kinds

// Assign gives each piece one of its kinds, and no kind to more pieces than its
// count. It reports false if that cannot be done.
func Assign[Set ~uint16](sets []Set, counts [Kinds]int) ([]uint8, bool) {
	a := assignment[Set]{sets: sets, kinds: slices.Repeat([]uint8{unplaced}, len(sets)), spare: counts}
	if !a.complete() {
		return nil, false
	}
	return a.kinds, true
}

// Repair changes an assignment, as little as it easily can, to fit sets that have
// shrunk. It reports false if that cannot be done.
func Repair[Set ~uint16](sets []Set, kinds []uint8) bool {
	a := assignment[Set]{sets: sets, kinds: kinds}
	for piece, k := range kinds {
		if sets[piece]>>k&1 == 0 {
			a.spare[k]++
			kinds[piece] = unplaced
		}
	}
	return a.complete()
}

type assignment[Set ~uint16] struct {
	sets  []Set
	kinds []uint8
	spare [Kinds]int
	tried Set // the kinds from which a piece has been asked to give way
}

func (a *assignment[Set]) complete() bool {
	for piece, k := range a.kinds {
		a.tried = 0
		if k == unplaced && !a.place(piece) {
			return false
		}
	}
	return true
}

// place finds a kind for a piece, if need be by displacing another.
func (a *assignment[Set]) place(piece int) bool {
	for k := range uint8(Kinds) {
		if a.sets[piece]>>k&1 != 0 && a.spare[k] > 0 {
			a.spare[k]--
			a.kinds[piece] = k
			return true
		}
	}
	for k := range uint8(Kinds) {
		if (a.sets[piece]&^a.tried)>>k&1 == 0 {
			continue
		}
		a.tried |= 1 << k
		for other := range a.kinds {
			if a.kinds[other] == k && a.place(other) {
				a.kinds[piece] = k
				return true
			}
		}
	}
	return false
}

// Narrow removes from the sets of a whole army every kind that no assignment
// gives to that piece. It needs one assignment that fits, but its result is
// the same whichever that is.
func Narrow[Set ~uint16](sets []Set, kinds []uint8) {
	// A piece can change from kind a to kind b exactly when a chain of such
	// changes leads from b back to a, which keeps the counts.
	var leadsTo [Kinds]Set
	for piece, k := range kinds {
		leadsTo[k] |= sets[piece]
	}
	for via := range Kinds {
		for k := range Kinds {
			leadsTo[k] |= leadsTo[via] & -(leadsTo[k] >> via & 1)
		}
	}
	var leadsBack [Kinds]Set
	for own := range Kinds {
		for k := range Kinds {
			leadsBack[own] |= leadsTo[k] >> own & 1 << k
		}
	}
	for piece, own := range kinds {
		sets[piece] &= leadsBack[own]
	}
}
