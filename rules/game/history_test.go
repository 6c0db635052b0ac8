package game_test

import (
	"reflect"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/table/tabletest"
	"sanqi/rules/tomek"
)

func TestAPositionSaysWhoMovedAndHow(t *testing.T) {
	for moves, want := range map[string]struct {
		mover game.Seat
		how   game.Declaration
	}{
		"":               {game.Nobody, ""},
		"a1.b2":          {1, ""},
		"a1.resign-1":    {0, game.Resigns},
		"a1.timeout-2":   {1, game.TimeIsUp},
		"a1.draw-agreed": {1, game.DrawAgreed},
	} {
		end := tomek.Definition().History(parse(t, moves), 0).Start().MainEnd()
		if end.Mover() != want.mover || end.Declaration() != want.how || end.Declared() != end.Result().Over {
			t.Errorf("%q: seat %d, %q", moves, end.Mover(), end.Declaration())
		}
	}
}

func TestPositionsLeadToEachOther(t *testing.T) {
	history := tomek.Definition().History(parse(t, "a1.S.B1.c3.d4"), 0)
	start := history.Start()
	end, a1 := start.MainEnd(), start.Next()[0]
	if !end.IsEnd() || end.IsNumbered() || end.LastChange() != a1 || start.Before() != start || a1.Variations() != nil {
		t.Errorf("the main line ends at %q", end.Move())
	}
	c3, isThere := history.At(game.Path{0, 1})
	if !isThere || end.Variations()[1] != c3 || !a1.LeadsTo(c3) || c3.MainEnd().Line()[2] != c3 {
		t.Errorf("the variation is %q", c3.Move())
	}
	for moves, want := range map[string]bool{"a1.c3": true, "a2.c3": false, "a1": false, "a1.c3.d4": false} {
		if other := tomek.Definition().History(parse(t, moves), 1).Start().MainEnd(); c3.SameMoves(other) != want {
			t.Errorf("%s: want %v", moves, want)
		}
	}
}

func TestOneWhoIsToldKnowsAsMuchAsOneWhoLooks(t *testing.T) {
	rules := tabletest.Rules(3, game.HiddenBySeat)
	start, _ := rules.ReadStart("", "secret")
	tree, _ := game.ParseTree(start, "c1.a1.B1.b1.resign-1")
	var facts []*game.Facts
	for at := range rules.History(tree, 2).Start().All() {
		if at.State() != nil || at.View().(tabletest.View).For != 2 {
			t.Errorf("after %q seat 2 sees %v and %v", at.Move(), at.View(), at.State())
		}
		facts = append(facts, at.Facts())
	}
	told, err := game.HistoryFromFacts(tree.String(), facts)
	if err != nil {
		t.Fatal(err)
	}
	var again []*game.Facts
	for at := range told.Start().All() {
		again = append(again, at.Facts())
	}
	if !reflect.DeepEqual(again, facts) || told.String() != tree.String() || told.Start().State() != nil {
		t.Errorf("told of %s", told)
	}
	if _, err := game.HistoryFromFacts(tree.String(), facts[1:]); err == nil {
		t.Error("a position has no facts")
	}
}
