package belief

import (
	"math"
	"math/rand/v2"
	"testing"

	"sanqi/rules/junqi"
)

// unseen returns an army of which only the rules of set-up tell anything, and the place of each piece by its place.
func unseen() (pieces []Piece, at map[string]int) {
	at = map[string]int{}
	for place := range junqi.Places {
		if place.Ground() != junqi.Camp {
			at[place.String()], pieces = len(pieces), append(pieces, Piece{place.AllowedInLayout(), place})
		}
	}
	return pieces, at
}

func TestTheOtherHeadquartersMayHoldAMine(t *testing.T) {
	pieces, at := unseen()
	pieces[at["b1"]].Kinds = junqi.Only(junqi.Flag)
	pieces[at["d1"]].Kinds &^= junqi.Only(junqi.Flag)
	odds := New(pieces).Marginals()[at["d1"]]
	if math.Abs(odds[junqi.Mine]-0.28) > 0.05 || math.Abs(odds[junqi.Lieutenant]-0.67) > 0.08 || odds[junqi.Marshal] <= 0 {
		t.Errorf("%.3f", odds)
	}
}

func TestMinesHintAtTheFlag(t *testing.T) {
	pieces, at := unseen()
	even := New(pieces).Marginals()[at["d1"]][junqi.Flag]
	pieces[at["e1"]].Kinds, pieces[at["d2"]].Kinds = junqi.Only(junqi.Mine), junqi.Only(junqi.Mine)
	if hinted := New(pieces).Marginals()[at["d1"]][junqi.Flag]; math.Abs(even-0.5) > 0.001 || hinted < 0.7 {
		t.Errorf("%.3f, and after two mines %.3f", even, hinted)
	}
}

func TestDrawnArmiesFitTheEvidenceAndTheOdds(t *testing.T) {
	const draws = 3000
	pieces, at := unseen()
	pieces[at["a6"]].Kinds = junqi.Only(junqi.Marshal) | junqi.Only(junqi.General)
	army, random := New(pieces), rand.New(rand.NewPCG(1, 0))
	seen := make([]Odds, len(pieces))
	for range draws {
		var counts [junqi.Kinds]int
		for i, k := range army.Draw(random) {
			seen[i][k] += 1.0 / draws
			counts[k]++
			if !pieces[i].Kinds.Has(junqi.Kind(k)) || counts[k] > junqi.Kind(k).Count() {
				t.Fatalf("%s is drawn as %s", pieces[i].Home, junqi.Kind(k))
			}
		}
	}
	for i, odds := range army.Marginals() {
		for k, chance := range odds {
			if math.Abs(chance-seen[i][k]) > 0.1 {
				t.Errorf("%s is %s with a chance of %.2f, and is drawn so in %.2f", pieces[i].Home, junqi.Kind(k), chance, seen[i][k])
			}
		}
	}
}
