package puzzles

import (
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/puzzle"
)

func TestHintsHoldTheMoveAndTellTheTruth(t *testing.T) {
	said := map[string]int{}
	for i, p := range puzzle.Collection() {
		for a := newAttempt(p); !a.solved && (p.Kind != puzzle.Fours || i%20 == 0); a.take(a.win) {
			move, _ := game.ParsePoint(a.win.Move())
			if near := vicinity(a.state(), move); !slices.Contains(near, move) || len(near) > 9 {
				t.Errorf("%s: %v is not in %v", p.ID, move, near)
			}
			if p.Kind == puzzle.Defence {
				continue
			}
			points, words := choices(a.state(), move, p.Kind)
			said[words]++
			if points != nil && !slices.Contains(points, move) || (p.Kind == puzzle.Fours) != (words == "puzzle.hint-fours") && words != "puzzle.hint-block" {
				t.Errorf("%s: %v is hinted at with %s and %v", p.ID, move, words, points)
			}
		}
	}
	if len(said) != 4 {
		t.Errorf("only these were needed: %v", said)
	}
}
