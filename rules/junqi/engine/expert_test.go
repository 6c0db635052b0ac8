package engine

import (
	"os"
	"strings"
	"testing"

	"sanqi/rules/junqi"
)

// Each line has the rules, the start and the moves of a game in which the army to move does best to take a flag that it knows.
func TestTheExpertTakesAFlagInReach(t *testing.T) {
	games, err := os.ReadFile("testdata/flags-in-reach.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(games)) {
		columns := strings.Split(line, "\t")
		state, err := junqi.Four.ParseStart(columns[0], columns[1])
		if err != nil {
			t.Fatal(err)
		}
		for name := range strings.FieldsSeq(columns[2]) {
			next, err := state.Play(name)
			if err != nil {
				t.Fatal(err)
			}
			state = next.(junqi.State)
		}
		view := state.View(state.ToMove())
		for seed := range uint64(3) {
			move, _ := Expert.Choose(&view, seed)
			if target := state.At(move.To); target == 0 || target.Kind() != junqi.Flag {
				t.Errorf("%s with seed %d: it plays %s in %s", columns[0], seed, move, state)
			}
		}
	}
}
