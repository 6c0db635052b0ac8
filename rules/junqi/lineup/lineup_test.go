package lineup

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/junqi"
)

// A tally counts how often each kind has stood on each place.
type tally [junqi.Places][junqi.Kinds]int

func (t *tally) add(layout junqi.Layout) {
	for place := range junqi.Places {
		if kind, filled := layout.At(place); filled {
			t[place][kind]++
		}
	}
}

// guessed returns the pieces that one gets right by naming the commonest kind of each place.
func (t *tally) guessed() (pieces int) {
	for _, kinds := range t {
		pieces += slices.Max(kinds[:])
	}
	return pieces
}

// most returns how often a kind has stood on its commonest place.
func (t *tally) most(kind junqi.Kind) (count int) {
	for _, kinds := range t {
		count = max(count, kinds[kind])
	}
	return count
}

func TestTheLayoutsAreLegalAndHardToRead(t *testing.T) {
	const draws = 200
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		random := rand.New(rand.NewPCG(1, 0))
		seen := map[junqi.Layout]bool{}
		var counts tally
		for range draws {
			layout := Draw(board, random)
			if _, err := junqi.ParseLayout(layout.String()); err != nil || seen[layout] {
				t.Fatalf("%s: %s has come before, or has the fault %v", board.Name, layout, err)
			}
			seen[layout] = true
			counts.add(layout)
		}
		if guessed := counts.guessed(); guessed > draws*junqi.ArmySize*2/5 {
			t.Errorf("%s: in %d layouts, %d pieces are guessed", board.Name, draws, guessed)
		}
		if marshals, flags := counts.most(junqi.Marshal), counts.most(junqi.Flag); marshals > draws*2/5 || flags > draws*3/5 {
			t.Errorf("%s: in %d layouts, %d marshals and %d flags stand on one place", board.Name, draws, marshals, flags)
		}
	}
}

func TestALayoutAndItsMirrorImageWeighTheSame(t *testing.T) {
	layout := junqi.RandomLayout(rand.New(rand.NewPCG(1, 0)))
	if a, b := Traits(nil, layout), Traits(nil, layout.Mirror()); !slices.Equal(a, b) {
		t.Errorf("%v and %v", a, b)
	}
}

func TestPackedWeightsComeBack(t *testing.T) {
	w, want := Weights{0.51, -2, 1000}, Weights{0.5, -2, 127 * step}
	if got, err := Unpack(w.Pack()); err != nil || *got != want {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := Unpack(w.Pack()[1:]); err == nil {
		t.Error("a short file is read")
	}
}
