package client_test

import (
	"errors"
	"testing"

	"sanqi/app/internal/host/hosttest"
)

func TestAnEstimateCountsAsAdviceAndLastsUntilTheBoardChanges(t *testing.T) {
	tab := hosttest.Start(t, open, person, computer).Make("a1")
	tab.World.Reply("a1")
	tab.AskForEstimate()
	tab.AskForEstimate()
	if len(tab.World.Searches) != 2 || !tab.World.Last().Estimates || tab.Stored().Assisted() {
		t.Fatalf("there are %d searches", len(tab.World.Searches))
	}
	tab.World.Reply("odds")
	if text, _ := tab.Estimate(); text != "odds" || !tab.Stored().Assisted() {
		t.Errorf("the estimate is %q", text)
	}
	tab.Make("a1").AskForEstimate()
	if text, _ := tab.Estimate(); text != "" || tab.World.Last().Estimates {
		t.Error("there is an estimate on the computer's turn")
	}
}

func TestAnEstimateTakesThePlaceOfASearchForAHintAndCanBeAskedForAgain(t *testing.T) {
	tab := hosttest.Start(t, open, person, computer).Make("a1")
	tab.World.Reply("a1")
	tab.AskForHint(1)
	tab.AskForEstimate()
	tab.World.Last().Answer("", errors.New("boom"))
	if _, err := tab.Estimate(); err == nil || tab.SeekingHint() || tab.Stored().Assisted() {
		t.Errorf("got %v", err)
	}
	tab.AskForEstimate()
	if _, err := tab.Estimate(); err != nil || len(tab.World.Searches) != 4 {
		t.Errorf("got %v after %d searches", err, len(tab.World.Searches))
	}
}
