package roster

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// exhaust returns for each piece the kinds that some assignment gives it.
func exhaust(sets []uint16, counts [Kinds]int, chosen []uint16, found []uint16) {
	if len(chosen) == len(sets) {
		for i, kind := range chosen {
			found[i] |= kind
		}
		return
	}
	for k := range Kinds {
		if left := counts; sets[len(chosen)]>>k&1 != 0 && left[k] > 0 {
			left[k]--
			exhaust(sets, left, append(chosen, 1<<k), found)
		}
	}
}

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	counts := [Kinds]int{1, 1, 2, 3, 1}
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		sets, want := make([]uint16, 8), make([]uint16, 8)
		for i := range sets {
			sets[i] = uint16(random.IntN(32))
		}
		exhaust(sets, counts, nil, want)
		kinds, ok := Assign(sets, counts)
		if ok != (want[0] != 0) {
			t.Fatalf("%05b: Assign reports %v", sets, ok)
		}
		Narrow(sets, kinds)
		if ok && !slices.Equal(sets, want) {
			t.Fatalf("got %05b, want %05b", sets, want)
		}
	}
}
