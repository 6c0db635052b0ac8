package junqi_test

import (
	"math/rand/v2"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/internal/conformance"
	"sanqi/rules/junqi"
)

func TestHiddenPlayKeepsTheEnemysLayoutSecret(t *testing.T) {
	conformance.RunSecrets(t, junqi.Definition(), 10, func(random *rand.Rand, seat game.Seat) (a, b game.State) {
		armies := [2]junqi.Layout{junqi.RandomLayout(random), junqi.RandomLayout(random)}
		a, _ = junqi.Start(junqi.Rules{}, junqi.Setup(armies[0], armies[1]))
		armies[1-seat] = junqi.RandomLayout(random)
		b, _ = junqi.Start(junqi.Rules{}, junqi.Setup(armies[0], armies[1]))
		return a, b
	})
}

func TestFlipPlayKeepsFaceDownPiecesSecret(t *testing.T) {
	conformance.RunSecrets(t, junqi.Definition(), 10, func(random *rand.Rand, _ game.Seat) (a, b game.State) {
		deal, one := junqi.Deal(random), square(t, "a1")
		a, _ = junqi.Start(junqi.Rules{Mode: junqi.Flip}, deal)
		other := one
		for other.IsCamp() || deal.Board[other] == deal.Board[one] {
			other++
		}
		deal.Board[one], deal.Board[other] = deal.Board[other], deal.Board[one]
		b, _ = junqi.Start(junqi.Rules{Mode: junqi.Flip}, deal)
		return a, b
	})
}

func TestWhichMovesReveal(t *testing.T) {
	const start = "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG red"
	for _, test := range []struct {
		rules, moves string
		want         bool
	}{
		{"hidden", "", false},
		{"hidden", "a6-b5", false},
		{"hidden", "a6-a7", true},
		{"flip", "a6", true},
		{"flip", "a6.a7.a6-b5", false},
		{"flip", "a6.a7.a6-a7", false}, // both pieces were face up
	} {
		state, _ := junqi.ParseStart(test.rules, start)
		tree, err := game.ParseTree(state, test.moves)
		if got := junqi.Definition().Reveals(tree.Current().State()); err != nil || got != test.want {
			t.Errorf("%s %s: got %v, %v", test.rules, test.moves, got, err)
		}
	}
}
