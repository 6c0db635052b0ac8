package junqi_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/internal/conformance"
	"sanqi/rules/junqi"
)

func TestConformance(t *testing.T) {
	for _, rules := range allRules {
		t.Run(rules.Board.Name+" "+rules.String(), func(t *testing.T) {
			conformance.Run(t, rules.Board.Definition(), 2, func(random *rand.Rand) game.State { return junqi.RandomStart(rules, random) })
		})
	}
}

func TestConformanceOfTwoArmiesOnTheBoardForFour(t *testing.T) {
	conformance.Run(t, junqi.Four.Definition(), 4, func(random *rand.Rand) game.State {
		absent := junqi.Colour(random.IntN(2))
		return junqi.StartWith(four(junqi.Four.Modes[random.IntN(3)]), random, func(c junqi.Colour) junqi.Layout {
			if c == absent || c == absent.Opposite() {
				return junqi.Layout{}
			}
			return junqi.RandomLayout(random)
		})
	})
}

func TestFourArmiesKeepTheirLayoutsSecret(t *testing.T) {
	for _, mode := range []junqi.Mode{junqi.Hidden, junqi.Partners} {
		conformance.RunSecrets(t, junqi.Four.Definition(), 4, func(random *rand.Rand, seat game.Seat) (game.State, game.State) {
			a, other := junqi.RandomStart(four(mode), random), junqi.Four.Colours[seat].Next()
			if mode == junqi.Hidden && random.IntN(2) == 0 {
				other = other.Next()
			}
			layout, _ := a.Position().Layout(other)
			for { // one exchange, so that the games stay alike for long
				swapped, err := layout.Swap(junqi.Place(random.IntN(30)), junqi.Place(random.IntN(30)))
				if err == nil && swapped != layout {
					b, _ := junqi.Four.Definition().Deploy(a, game.Seat(slices.Index(a.Seats(), other)), swapped.String())
					return a, b
				}
			}
		})
	}
}

func TestHiddenPlayKeepsTheEnemysLayoutSecret(t *testing.T) {
	conformance.RunSecrets(t, junqi.Two.Definition(), 10, func(random *rand.Rand, seat game.Seat) (a, b game.State) {
		armies := [2]junqi.Layout{junqi.RandomLayout(random), junqi.RandomLayout(random)}
		a, _ = junqi.Start(hiddenTwo, junqi.Two.SetUp(armies[0], armies[1]))
		armies[1-seat] = junqi.RandomLayout(random)
		b, _ = junqi.Start(hiddenTwo, junqi.Two.SetUp(armies[0], armies[1]))
		return a, b
	})
}

func TestFlipPlayKeepsFaceDownPiecesSecret(t *testing.T) {
	conformance.RunSecrets(t, junqi.Two.Definition(), 10, func(random *rand.Rand, _ game.Seat) (a, b game.State) {
		deal := junqi.Deal(random)
		a, _ = junqi.Start(flipTwo, deal)
		other := slices.IndexFunc(deal.Tokens[:], func(token junqi.Token) bool { return token != 0 && token != deal.Tokens[0] })
		deal.Tokens[0], deal.Tokens[other] = deal.Tokens[other], deal.Tokens[0]
		b, _ = junqi.Start(flipTwo, deal)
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
		state, _ := junqi.Two.ParseStart(test.rules, start)
		tree, err := game.ParseTree(state, test.moves)
		if got := junqi.Two.Definition().Reveals(tree.Current().State()); err != nil || got != test.want {
			t.Errorf("%s %s: got %v, %v", test.rules, test.moves, got, err)
		}
	}
}

func TestDeployChangesOnlyTheSeatsArmy(t *testing.T) {
	random := seeded(1)
	old, fresh, none := junqi.RandomLayout(random), junqi.RandomLayout(random), junqi.Layout{}
	for _, test := range []struct {
		seat          game.Seat
		before, after junqi.Position
	}{
		{0, junqi.Two.SetUp(old, old), junqi.Two.SetUp(fresh, old)},
		{1, junqi.Two.SetUp(old, old), junqi.Two.SetUp(old, fresh)},
		{1, junqi.Four.SetUp(old, old, old, old), junqi.Four.SetUp(old, fresh, old, old)},
		{1, junqi.Four.SetUp(old, none, old, none), junqi.Four.SetUp(old, none, fresh, none)},
	} {
		rules := junqi.Rules{Board: test.before.Board, MinesFall: true}
		before, _ := junqi.Start(rules, test.before)
		want, _ := junqi.Start(rules, test.after)
		if got, err := rules.Board.Definition().Deploy(before, test.seat, fresh.String()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("seat %d: got %v, %v", test.seat, got, err)
		}
		if _, err := rules.Board.Definition().Deploy(before, test.seat, "nonsense"); err == nil {
			t.Errorf("seat %d has handed in nonsense", test.seat)
		}
	}
}
