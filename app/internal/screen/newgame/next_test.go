package newgame

import (
	"slices"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
)

// finished returns a game against level 2 on the user's own clock, which the user has resigned.
func finished(t *testing.T, v visit) *match.Match {
	t.Helper()
	v.Form.Choices = Choices{Level: 2, Clock: Clock{Kind: ownClock, Minutes: "0.5", Increment: "1"}}
	if v.Submit(); v.Form.Preparation != nil {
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
	nav.Go(Rematch(v.game, before))
	m := v.started(t)
	if m.ID() == before.ID() || !slices.Equal(m.Players(), match.Against(2, 2, 1)) || m.TimeControl() != before.TimeControl() {
		t.Errorf("%s is followed by %s, between %v with the clock %v", before.ID(), m.ID(), m.Players(), m.TimeControl())
	}
}

func TestARematchThatNeedsPreparingLeadsToThePreparation(t *testing.T) {
	v := newVisit(2, game.HiddenBySeat, "army")
	nav.Go(Rematch(v.game, finished(t, v)))
	v.Controller = NewController(v.game, nav.Current())
	if p := v.Form.preparing(); p == nil || p.Turn().Seat != 1 || v.Form.Level != 2 {
		t.Errorf("the form is %+v", v.Form)
	}
}

func TestTheNextLevelKeepsTheSeatAndIsRemembered(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	before := finished(t, v)
	nav.Go(NextLevel(v.game, before))
	m := v.started(t)
	if !slices.Equal(m.Players(), match.Against(3, 2, 0)) || v.open("").Form.Level != 3 {
		t.Errorf("the players are %v, or the sheet has another level", m.Players())
	}
	if !HasNextLevel(v.game, before) || HasNextLevel(v.game, m) {
		t.Error("only the strongest level has none above it")
	}
}
