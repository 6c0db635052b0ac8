package match_test

import (
	"strings"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/rules/game"
)

func TestOnlyAnUnfinishedGameThatWasPlayedHereIsContinued(t *testing.T) {
	emptyStore()
	continued := func() string {
		if m := match.LastUnfinished(func(string) (game.Definition, bool) { return open, true }, 5); m != nil {
			return m.ID()
		}
		return ""
	}
	play(t, start(open, person, person), strings.Repeat("a1 ", matchtest.Length))
	state, _ := open.ReadStart("", secret)
	tree, err := game.ParseTree(state, "a1.a1")
	if err != nil {
		t.Fatal(err)
	}
	record, err := match.Import(open, match.Record{Tree: tree})
	if err != nil {
		t.Fatal(err)
	}
	record.Save()
	if id := continued(); id != "" || len(list(open)) != 2 {
		t.Fatalf("with a finished game and a record, %q of %d games is offered", id, len(list(open)))
	}
	if play(t, record, "a1"); continued() != record.ID() {
		t.Error("a record that has been played on is not offered")
	}
}
