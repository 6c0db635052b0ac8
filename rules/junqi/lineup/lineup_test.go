package lineup

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/junqi"
)

func TestTheLayoutsAreLegalAndHardToRead(t *testing.T) {
	const draws = 200
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		random := rand.New(rand.NewPCG(1, 0))
		seen := map[junqi.Layout]bool{}
		var counts [junqi.Places][junqi.Kinds]int
		for range draws {
			layout := Draw(board, random)
			if _, err := junqi.ParseLayout(layout.String()); err != nil || seen[layout] {
				t.Fatalf("%s: %s has come before, or has the fault %v", board.Name, layout, err)
			}
			seen[layout] = true
			for place := range junqi.Places {
				if kind, filled := layout.At(place); filled {
					counts[place][kind]++
				}
			}
		}
		guessed := 0 // by one who names the commonest kind of each place
		for _, kinds := range counts {
			guessed += slices.Max(kinds[:])
		}
		if flags := counts[flagPlace][junqi.Flag]; guessed > draws*junqi.ArmySize*2/5 || flags < draws*2/5 || flags > draws*3/5 {
			t.Errorf("%s: in %d layouts, %d pieces are guessed, and %d flags are on the left", board.Name, draws, guessed, flags)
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
