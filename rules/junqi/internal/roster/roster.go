// Package roster reasons about an army whose pieces are only partly known. Each
// piece has a set of the kinds that it may be, and each kind a number of pieces.
package roster

// Kinds is the number of kinds. In a set, kind k is bit k.
const Kinds = 12

// Assign gives each piece one of its kinds, and no kind to more pieces than its
// count. It reports false if that cannot be done.
func Assign[Set ~uint16](sets []Set, counts [Kinds]int) ([]uint8, bool) {
	kinds := make([]uint8, len(sets))
	var placed int
	var tried Set
	// place finds a kind for a piece, if need be by displacing another.
	var place func(piece int) bool
	place = func(piece int) bool {
		for k := range uint8(Kinds) {
			if sets[piece]>>k&1 != 0 && counts[k] > 0 {
				counts[k]--
				kinds[piece] = k
				return true
			}
		}
		for k := range uint8(Kinds) {
			if (sets[piece]&^tried)>>k&1 == 0 {
				continue
			}
			tried |= 1 << k
			for other := range placed {
				if kinds[other] == k && place(other) {
					kinds[piece] = k
					return true
				}
			}
		}
		return false
	}
	for ; placed < len(sets); placed++ {
		tried = 0
		if !place(placed) {
			return nil, false
		}
	}
	return kinds, true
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
			if leadsTo[k]>>via&1 != 0 {
				leadsTo[k] |= leadsTo[via]
			}
		}
	}
	for piece, own := range kinds {
		for k := range Kinds {
			if leadsTo[k]>>own&1 == 0 {
				sets[piece] &^= 1 << k
			}
		}
	}
}
