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
