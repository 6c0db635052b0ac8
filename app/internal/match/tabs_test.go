package match_test

import (
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
)

func TestCatchUp(t *testing.T) {
	memory := emptyStore()
	mine := play(t, start(open), "a1 b1")
	theirs := reload(t, open, mine.ID())
	theirs.Show(theirs.Start())
	if mine.CatchUp(); mine.Current().Move() != "b1" {
		t.Errorf("the other tab only looked, but this one is at %q", mine.Current().Move())
	}
	theirs.Show(theirs.End())
	play(t, theirs, "c1")
	if mine.CatchUp(); mine.Current().Move() != "c1" {
		t.Errorf("the other tab moved, but this one is at %q", mine.Current().Move())
	}
	memory["sanqi.doc.game."+mine.ID()] = `{"version":1,"data":{"game":"turns","start":"` + secret + `","moves":"a1.b1"}}`
	if mine.CatchUp(); mine.Current().Move() != "c1" {
		t.Error("a move of this tab was dropped")
	}
	if play(t, mine, "a1"); !mine.Copied() || mine.ID() == theirs.ID() {
		t.Error("this tab should go on in a copy")
	}
}

func TestOnlyTheTabThatMovedAsksTheComputer(t *testing.T) {
	emptyStore()
	var host matchtest.Host
	mine := host.Run(start(open, person, computer))
	mine.Save()
	play(t, reload(t, open, mine.ID()), "a1")
	if mine.CatchUp(); !mine.Paused() || len(host.Searches) > 0 {
		t.Errorf("%d searches", len(host.Searches))
	}
}

func TestATabFollowsTheGameThatReplacesItsEmptyOne(t *testing.T) {
	emptyStore()
	mine := start(open)
	mine.Save()
	another, _ := open.ReadStart("", "another")
	theirs := match.New(open, another)
	theirs.ReplaceIfEmpty(reload(t, open, mine.ID()))
	theirs.Save()
	if mine.CatchUp(); mine.Start().State().String() != "another" {
		t.Errorf("this tab would play from %s, in a game that starts elsewhere", mine.Start().State())
	}
}

func TestLookingInAStaleTabMakesNoCopy(t *testing.T) {
	emptyStore()
	first := play(t, start(open), "a1")
	second := reload(t, open, first.ID())
	play(t, first, "b1")
	second.Show(second.Start())
	if games := list(open); len(games) != 1 || movesOf(games[0].Match) != "a1.b1" {
		t.Errorf("stored: %+v", games)
	}
}
