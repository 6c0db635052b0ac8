package coach

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"sanqi/rules/junqi"
)

func tell(r Reason) string {
	if r == (Reason{}) {
		return ""
	}
	return fmt.Sprint(r.Cause, " ", r.At, " ", r.Percent)
}

func TestReasonsWithEveryPieceShown(t *testing.T) {
	for _, test := range []struct{ pieces, move, want string }{
		{"Gd11 ga7", "d11-d12", "flag d12 100"},
		{"Ca2 gb2 ga7", "a2-b2", "raider b2 100"},
		{"Gb3 ge2", "b3-b2", "guard e2 100"},
		{"Ia6 ma11 ge7", "a6-a11", "mine a11 100"},
		{"Xa6 ba7", "a6-a7", "leader a7 100"},
		{"Xa6 ha7 ge8", "a6-a7", ""},
		{"Hc6 xc7", "c6-c7", "bomb c7 100"},
		{"Bc6 cc7", "c6-c7", "beats c7 100"},
		{"Cc6 bc7", "c6-c7", ""},
		{"Ac6 xc7", "c6-b5", "flees-bomb c7 100"},
		{"Cc6 bc7", "c6-b5", "flees c7 100"},
		{"Ca6 ba7 Ma2", "a6-a5", ""}, // it is still within reach
		{"Ge6 gc8", "e6-e11", "raid d12 100"},
		{"Ge6 gc8 me11 md11", "e6-e10", ""},
		{"Bc5 gc7", "c5-c6", "threat c7 100"},
		{"Bc5 gc7 ab6 Ma2", "c5-c6", ""},
		{"Gc6 ga5 Ma2", "c6-b5", "camp a5 100"},
		{"Gc6 gc8", "c6-b5", ""},
	} {
		view := position(t, junqi.Open, test.pieces).View(junqi.Red)
		if err := view.Check(move(test.move)); err != nil {
			t.Fatalf("%s: %v", test.move, err)
		}
		if got := tell(scoring(map[string]float64{test.move: 0.6}).Why(&view, move(test.move), 1)); got != test.want {
			t.Errorf("%s among %s: %q, want %q", test.move, test.pieces, got, test.want)
		}
	}
}

func TestAReasonFollowsTheOddsAndNotTheHiddenPiece(t *testing.T) {
	for _, test := range []struct {
		own, move string
		kind      junqi.Kind
		chance    float64
		want      string
	}{
		{"A", "c6-b5", junqi.Bomb, 0.6, "flees-bomb c7 60"},
		{"A", "c6-b5", junqi.Bomb, 0.1, ""},
		{"B", "c6-c7", junqi.Marshal, 0.2, "beats c7 80"},
		{"B", "c6-c7", junqi.Marshal, 0.001, "beats c7 99"},
		{"B", "c6-c7", junqi.Marshal, 0.5, ""},
		{"F", "c6-c7", junqi.Marshal, 0.5, "probe c7 100"},
		{"X", "c6-c7", junqi.Marshal, 0.7, "leader c7 70"},
	} {
		for _, hidden := range []string{"x", "b", "h"} {
			view := position(t, junqi.Hidden, test.own+"c6 "+hidden+"c7 aa10").View(junqi.Red)
			o := scoring(map[string]float64{test.move: 0.6}).believing("c7", test.kind, test.chance)
			if got := tell(o.Why(&view, move(test.move), 1)); got != test.want {
				t.Errorf("%+v against %s: %q", test, hidden, got)
			}
		}
	}
}

func TestAFactIsNoReasonIfAMoveWithoutItIsAsGood(t *testing.T) {
	view := position(t, junqi.Open, "Cc6 bc7 Ge2").View(junqi.Red)
	for rival, want := range map[string]string{"e2-e3": "", "c6-d5": "flees c7 100"} {
		o := scoring(map[string]float64{"c6-b5": 0.6, rival: 0.6})
		if got := tell(o.Why(&view, move("c6-b5"), 1)); got != want {
			t.Errorf("beside %s: %q", rival, got)
		}
	}
}

func TestAGameThatIsAsGoodAsWonStillHasReasons(t *testing.T) {
	for _, test := range []struct {
		pieces, move, rival string
		score               float64
		want                string
	}{
		{"Gd11 Aa2 ga7", "d11-d12", "a2-a3", 0.995, "flag d12 100"},
		{"Bc6 Aa2 cc7", "c6-c7", "a2-a3", 0.996, "beats c7 100"},
	} {
		view := position(t, junqi.Open, test.pieces).View(junqi.Red)
		o := scoring(map[string]float64{test.move: test.score, test.rival: 0.995})
		if got := tell(o.Why(&view, move(test.move), 1)); got != test.want {
			t.Errorf("%s: %q, want %q", test.move, got, test.want)
		}
	}
}

func TestAFlipBesideTheArmysOwnCamp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	state := junqi.RandomStart(junqi.Rules{Board: junqi.Two, Mode: junqi.Flip}, random)
	for !state.At(move("a2").From).Kind().Movable() {
		state = junqi.RandomStart(state.Rules(), random)
	}
	state = play(t, state, "a2 e12 a2-b3 e11")
	view := state.View(state.ToMove())
	for flip, want := range map[string]string{"a3": "flip b3 100", "a7": ""} {
		if got := tell(scoring(map[string]float64{flip: 0.6}).Why(&view, move(flip), 1)); got != want {
			t.Errorf("%s: %q", flip, got)
		}
	}
}
