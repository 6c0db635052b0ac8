package duel

import (
	"fmt"
	"testing"

	"sanqi/rules/junqi/engine"
)

func TestShareCountsADrawHalf(t *testing.T) {
	for score, want := range map[Score]string{
		{Wins: 120, Draws: 40, Losses: 40}: "0.700 0.055",
		{Wins: 200}:                        "1.000 0.014",
	} {
		if share, margin := score.Share(); fmt.Sprintf("%.3f %.3f", share, margin) != want {
			t.Errorf("%+v: got %g ± %g, want %s", score, share, margin, want)
		}
	}
}

func TestSidesAreSwappedAndWorkersChangeNothing(t *testing.T) {
	// A player against itself plays each game twice, once from each side.
	for _, g := range []Game{TwoArmies{}, FourArmies{}} {
		m := Match{Game: g, Players: [2]Player{{Engine: engine.Greedy}, {Engine: engine.Greedy}}, Games: 6, Seed: 1}
		one, three := m.Run(1), m.Run(3)
		one.Thinking, three.Thinking = 0, 0
		if one != three || one.Wins != one.Losses || one.Moves == 0 {
			t.Errorf("%+v and %+v", one, three)
		}
	}
}
