package play

import (
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/match/matchtest"
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
)

// prepare lifts the cover and ends the turn, after adding a text to the start.
func (v visit) prepare(text string) {
	seat := v.Form.Preparation.Turn().Seat
	v.Form.Preparation.Uncover(seat)
	v.Form.Draft.(*draft).army += text
	v.Ready(seat)
}

// halfPrepared returns a visit in which the second of three people has lifted the cover.
func halfPrepared() visit {
	v := visitTo(matchtest.Rules(3, game.HiddenBySeat), "?p=army")
	v.SubmitForm()
	v.prepare("-0")
	v.Form.Preparation.Uncover(1)
	v.KeepForm()
	return v
}

// wantSecondsTurn checks that a halfPrepared visit has come back, and finishes it.
func wantSecondsTurn(t *testing.T, v visit) {
	t.Helper()
	if p := v.Form.preparing(); p == nil || !p.Covered() || !slices.Equal(p.Waiting, []game.Seat{1, 2}) {
		t.Fatalf("the preparation is %+v", p)
	}
	v.prepare("-1")
	v.prepare("-2")
	v = v.reload()
	v.Match.Uncover(v.Match.Current())
	if v.Resign(); v.Form != nil || v.Match.Start().State().String() != "army-0-1-2" {
		t.Errorf("the game began from %v, and leaves the form %+v", v.Match.Start().State(), v.Form)
	}
}

func TestOnlyPeoplePrepareAndOneAloneNeedsNoCover(t *testing.T) {
	v := newVisit(game.HiddenBySeat, "?p=army")
	v.Form.Level, v.Form.Seat = 1, 1
	v.SubmitForm()
	if p := v.Form.Preparation; p.Covered() || !slices.Equal(p.Waiting, []game.Seat{1}) || !p.Turn().Alone || p.Turn().Secret || v.Match.ID() != "" {
		t.Fatalf("the preparation is %+v", p)
	}
	if v.Ready(1); v.Form != nil || !v.Match.Thinking() || strings.Contains(v.history.Fragment(), "army") {
		t.Errorf("the game did not start, at %s", v.history.Fragment())
	}
	v.Ready(1) // a second click
}

func TestALateTapNeitherLiftsTheNextCoverNorEndsTheNextTurn(t *testing.T) {
	v := newVisit(game.HiddenBySeat, "?p=army")
	v.SubmitForm()
	v.prepare("")
	v.Form.Preparation.Uncover(0)
	v.Ready(0)
	v.Ready(1)
	if p := v.Form.preparing(); p == nil || !p.Covered() || p.Turn().Seat != 1 || !p.Turn().Secret {
		t.Errorf("the preparation is %+v", p)
	}
}

func TestAPreparationComesBackCovered(t *testing.T) {
	for name, interrupt := range map[string]func(visit) visit{
		"reload": visit.reload,
		"another screen": func(v visit) visit {
			v.Stop()
			nav.Go(nav.To("/turns/play"))
			return v.reload()
		},
		"Cancel": func(v visit) visit {
			v.CancelPreparation()
			v.Ready(1)
			v.Form.Preparation.BringBack()
			return v
		},
		"Cancel and reload": func(v visit) visit {
			v.CancelPreparation()
			v = v.reload()
			v.Form.Preparation.BringBack()
			return v
		},
		"another game": func(v visit) visit {
			nav.Go(nav.To("/turns/play").With("id", "other"))
			if v.FollowAddress(); v.Form != nil {
				t.Error("the preparation hides the game that the address names")
			}
			v.OpenForm()
			return v
		},
	} {
		t.Run(name, func(t *testing.T) { wantSecondsTurn(t, interrupt(halfPrepared())) })
	}
}

func TestAPreparationThatIsClosedIsGone(t *testing.T) {
	v := halfPrepared()
	v.CancelPreparation()
	if v.CloseForm(); v.reload().Form != nil {
		t.Error("it came back")
	}
}

func TestTheFormOutlastsAReloadButNotLeaving(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	v.Type("a1")
	v.OpenForm()
	v.Form.Level, v.Form.Seat, v.Form.Draft.(*draft).army = 2, 1, "chosen"
	if v = v.reload(); v.Form == nil || v.Form.Level != 2 || v.Form.Seat != 1 || v.Form.Draft.(*draft).army != "chosen" {
		t.Fatalf("the form is %+v", v.Form)
	}
	if v.Stop(); v.reload().Form != nil {
		t.Error("it is open at the next visit")
	}
}

func TestTheFormCoversTheGameBeforeAndKeepsIt(t *testing.T) {
	v := newVisit(game.HiddenBySeat, "")
	v.newGame()
	first := v.Match.ID()
	v.Match.Uncover(v.Match.Current())
	v.Match.AskForHint(1)
	v.host.Reply("a1")
	v.Type("z9")
	v.OpenForm()
	if v.CloseForm(); !v.Match.Covered() || v.Match.Hint() != "" || v.Refusal() != nil {
		t.Errorf("covered %v, with the hint %q and the refusal %v", v.Match.Covered(), v.Match.Hint(), v.Refusal())
	}
	if v.newGame(); v.Match.ID() == first {
		t.Error("the new game took the place of what two people had prepared")
	}
}

func FuzzParseForm(f *testing.F) {
	f.Add(`{"address":"#/turns/play","position":"army","draft":"-0","waiting":[1,2]}`)
	f.Add(`{"position":"army","draft":"damaged","level":1,"seat":-1,"waiting":[7]}`)
	f.Add(`{"position":"bad","level":9,"seat":9,"waiting":[0],"cancelled":true}`)
	f.Fuzz(func(t *testing.T, text string) {
		v := visitTo(matchtest.Rules(3, game.HiddenBySeat), "")
		v.formDraft().Set(text)
		v.OpenForm()
		if p := v.Form.preparing(); p != nil && !p.Covered() && !p.Turn().Alone {
			t.Errorf("%+v comes back uncovered", p)
		}
		for v.SubmitForm(); v.Form.preparing() != nil; {
			v.prepare("")
		}
	})
}
