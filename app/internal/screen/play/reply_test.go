package play

import (
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/rules/game"
)

func (v visit) wantReply(t *testing.T, part string) {
	t.Helper()
	if got := v.Reply(i18n.English, "").Text; !strings.Contains(got, part) || part == "" && got != "" {
		t.Errorf("the reply is %q, want %q", got, part)
	}
}

func TestEveryTryToMoveOutOfTurnIsAnswered(t *testing.T) {
	for name, try := range map[string]func(visit){
		"tap":   func(v visit) { v.Pick(game.Point{}) },
		"typed": func(v visit) { v.Type("a1") },
	} {
		t.Run(name, func(t *testing.T) {
			v := newVisit(game.NothingHidden, "")
			v.newGame(1, 0)
			try(v)
			v.wantReply(t, "")
			try(v)
			v.wantReply(t, "is thinking")
			v.StopThinking()
			v.wantReply(t, "Press “Go on”")
			v.GoOn()
			v.world.Reply("a1")
			v.wantReply(t, "")

			v.Client.Show(v.Client.End().Line()[1])
			try(v)
			v.wantReply(t, "earlier move")

			v = newVisit(game.HiddenBySeat, "")
			try(v)
			v.wantReply(t, "covered")
		})
	}
}

func TestARemarkHidesTheResultOnlyForAMoment(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	v.Resign()
	v.Pick(game.Point{})
	v.world.Advance(remarkTime / 2)
	v.Pick(game.Point{})
	v.world.Advance(remarkTime / 2)
	v.wantReply(t, "The game is over")
	v.world.Advance(remarkTime / 2)
	v.wantReply(t, "")
}

func TestADeclinedDrawIsToldUntilTheNextAction(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	v.newGame(1, 0)
	v.OpenMore()
	v.OfferDraw()
	v.world.Reply("no")
	v.wantReply(t, "declined")
	v.AskForHint()
	v.wantReply(t, "")
}

func TestDismissingClosesEveryReply(t *testing.T) {
	v := newVisit(game.NothingHidden, "?moves=a1.z9")
	if r := v.Reply(i18n.English, ""); !r.Lasting || !r.IsError {
		t.Errorf("a broken link gives %+v", r)
	}
	v.Type("y8")
	v.wantReply(t, "“y8”")
	v.Dismiss()
	v.wantReply(t, "")
}

func TestTheSheetClosesForWhatHappensOnTheBoard(t *testing.T) {
	for name, c := range map[string]struct {
		act   func(visit)
		stays bool
	}{
		"a typed move":      {act: func(v visit) { v.Type("a1") }},
		"resigning":         {act: func(v visit) { v.AskToResign() }},
		"an offer":          {act: func(v visit) { v.OfferDraw() }},
		"swapping":          {act: func(v visit) { v.SwapSeats() }},
		"another game":      {act: func(v visit) { v.newGame(0) }},
		"the end":           {act: func(v visit) { _ = v.Client.Resign() }},
		"a refused move":    {act: func(v visit) { v.Type("z9") }, stays: true},
		"a change of level": {act: func(v visit) { v.SetLevel(2) }, stays: true},
	} {
		v := newVisit(game.NothingHidden, "")
		v.newGame(1, 0)
		v.OpenMore()
		c.act(v)
		if v.More != c.stays {
			t.Errorf("after %s the sheet is open: %v", name, v.More)
		}
	}
}
