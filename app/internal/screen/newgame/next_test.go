package newgame

import (
	"slices"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// finished returns a game against level 2 on the user's own clock, which the user has resigned.
func finished(t *testing.T, v visit) hosttest.Sitting {
	t.Helper()
	v.Form.Choices = Choices{Level: 2, Clock: Clock{Kind: ownClock, Minutes: "0.5", Increment: "1"}}
	v.Submit()
	if v.Form.Preparation != nil {
		v.prepare("")
	}
	m := v.started(t)
	if err := m.Resign(); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestARematchSwapsTheSeatsAndKeepsTheRest(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	before := finished(t, v)
	nav.Go(Rematch(v.game, before.Client, nil))
	m := v.started(t)
	if m.Host.Game().ID() == before.Host.Game().ID() || !slices.Equal(m.Players(), table.Against(2, 2, 1)) || m.Snapshot().Clocks.Control != before.Snapshot().Clocks.Control {
		t.Errorf("%s is followed by %s, between %v with the clock %v", before.Host.Game().ID(), m.Host.Game().ID(), m.Players(), m.Snapshot().Clocks.Control)
	}
}

func TestARematchThatNeedsPreparingLeadsToThePreparation(t *testing.T) {
	v := newVisit(2, game.HiddenBySeat, "army")
	nav.Go(Rematch(v.game, finished(t, v).Client, nil))
	v.Controller = NewController(v.game, nav.Current())
	if p := v.Form.preparing(); p == nil || p.Turn().Seat != 1 || v.Form.Level != 2 {
		t.Errorf("the form is %+v", v.Form)
	}
}

func TestTheNextLevelKeepsTheSeatAndIsRemembered(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	before := finished(t, v)
	nav.Go(NextLevel(v.game, before.Client, nil))
	m := v.started(t)
	if !slices.Equal(m.Players(), table.Against(3, 2, 0)) || v.open("").Form.Level != 3 {
		t.Errorf("the players are %v, or the sheet has another level", m.Players())
	}
	if !HasNextLevel(v.game, before.Client) || HasNextLevel(v.game, m.Client) {
		t.Error("only the strongest level has none above it")
	}
}

func TestNamesGoWithTheirPeopleIntoARematchAndNotToAComputer(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	v.Form.People = true
	v.Form.setName(1, "  小\t明 ")
	v = v.reload()
	v.Submit()
	first := v.started(t)
	if err := first.Resign(); err != nil || !slices.Equal(first.Players().Names(), []string{"", "小 明"}) {
		t.Fatalf("%q play, and resign with %v", first.Players().Names(), err)
	}
	nav.Go(Rematch(v.game, first.Client, nil))
	if got := v.started(t).Players().Names(); !slices.Equal(got, []string{"小 明", ""}) {
		t.Errorf("the rematch is between %q", got)
	}
	v = v.open("")
	v.Form.People = false
	v.Submit()
	if got := v.started(t).Players(); !slices.Equal(got, table.Against(1, 2, 0)) {
		t.Errorf("against the computer, the players are %v", got)
	}
}
