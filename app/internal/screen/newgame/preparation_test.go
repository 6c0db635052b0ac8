package newgame

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// prepare lifts the cover and ends the turn, after adding a text to the start.
func (v visit) prepare(text string) {
	seat := v.Form.Preparation.Turn().Seat
	v.Form.Preparation.Uncover(seat)
	v.options().army += text
	v.Ready(seat)
}

// halfPrepared returns a visit in which the second of three people has lifted the cover.
func halfPrepared() visit {
	v := newVisit(3, game.HiddenBySeat, "army")
	v.Form.People = true
	v.Submit()
	v.prepare("-0")
	v.Form.Preparation.Uncover(1)
	v.Keep()
	return v
}

// wantSecondsTurn checks that a halfPrepared visit has come back, and finishes it.
func wantSecondsTurn(t *testing.T, v visit) {
	t.Helper()
	if p := v.Form.preparing(); v.Asks || p == nil || !p.Covered() || !slices.Equal(p.Waiting(), []game.Seat{1, 2}) {
		t.Fatalf("the preparation is %+v", p)
	}
	v.prepare("-1")
	v.prepare("-2")
	m := v.started(t)
	m.Uncover(m.Current())
	if err := m.Resign(); err != nil {
		t.Fatal(err)
	}
	if m.Current().Line()[0].State().String() != "army-0-1-2" || v.open("").Form.Preparation != nil {
		t.Errorf("the game began from %v, or the preparation is still there", m.Current().Line()[0].State())
	}
}

func TestOnlyPeoplePrepareAndOneAloneNeedsNoCover(t *testing.T) {
	v := newVisit(2, game.HiddenBySeat, "army")
	v.Form.People, v.Form.Seat = false, 1
	v.Submit()
	if p := v.Form.Preparation; p.Covered() || !slices.Equal(p.Waiting(), []game.Seat{1}) || !p.Turn().Alone || p.Turn().Secret {
		t.Fatalf("the preparation is %+v", p)
	}
	v.Ready(1)
	v.Ready(1) // a second click
	if !v.started(t).ComputersTurn() || len(v.history.Fragments) != 2 || strings.Contains(v.history.Fragment(), "army") {
		t.Errorf("the history is %v", v.history.Fragments)
	}
}

func TestALateTapNeitherLiftsTheNextCoverNorEndsTheNextTurn(t *testing.T) {
	v := newVisit(2, game.HiddenBySeat, "army")
	v.Form.People = true
	v.Submit()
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
			return v.open("")
		},
		"another position": func(v visit) visit {
			nav.Go(Route(v.game, "other"))
			v.FollowAddress()
			v.GoOn()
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
		"Cancel, Back and the sheet for another position": func(v visit) visit {
			v.CancelPreparation()
			v.Keep()
			v.Stop()
			v = v.open("").reload()
			v.Stop()
			v = v.open("other")
			v.GoOn()
			return v
		},
		"Cancel and a rematch of another game": func(v visit) visit {
			v.CancelPreparation()
			v.Keep()
			v.Stop()
			again(v.game, v.Form.Preparation.public(), nil, func(*Choices) {})
			v = v.open("")
			v.Form.Preparation.BringBack()
			return v
		},
	} {
		t.Run(name, func(t *testing.T) { wantSecondsTurn(t, interrupt(halfPrepared())) })
	}
}

func TestAPreparationWaitsBehindPlayButHidesNoGameThatIsNamed(t *testing.T) {
	v, play := halfPrepared(), nav.To("/turns/play")
	if to, _ := Redirect(v.game, play); to.String() != "#/turns/new" {
		t.Errorf("Play leads to %s", to)
	}
	if to, redirected := Redirect(v.game, play.With("id", "other")); redirected {
		t.Errorf("another game leads to %s", to)
	}
}

func TestAPositionAsksBeforeItReplacesThePreparationOfSeveralPeople(t *testing.T) {
	for _, position := range []string{"army", "other"} {
		v := halfPrepared()
		v.Stop()
		v = v.open(position).reload()
		if !v.Asks {
			t.Fatalf("%s is ignored", position)
		}
		v.StartAnew()
		v.GoOn() // a late tap
		v = v.reload()
		if v.Asks || v.Form.Preparation != nil || v.options().position != position || v.options().army != "" {
			t.Errorf("%s leads to %+v", position, v.Form)
		}
	}
}

func TestAPositionReplacesThePreparationOfOnePersonButAReloadDoesNot(t *testing.T) {
	v := newVisit(2, game.HiddenBySeat, "army")
	v.Form.People = false
	v.Submit()
	v = v.reload()
	if v.Form.preparing() == nil {
		t.Fatal("a reload has dropped the preparation")
	}
	v.CancelPreparation()
	v = v.reload()
	if v.options().position != "army" {
		t.Fatal("Cancel and a reload have dropped the position")
	}
	v.Submit()
	v.Keep()
	v.Stop()
	v = v.open("army")
	if v.Asks || v.Form.Preparation != nil {
		t.Error("the position is ignored")
	}
}

func TestAPreparationThatIsClosedIsGone(t *testing.T) {
	v := halfPrepared()
	v.CancelPreparation()
	v.Close()
	if v.open("army").Form.Preparation != nil {
		t.Error("it came back")
	}
}

// An unreadable store takes what is written, but fails to give it back while it is lost.
type unreadable struct {
	store.Memory
	lost bool
}

func (u *unreadable) Read(keys []string) ([]string, error) {
	if u.lost {
		return nil, errors.New("lost")
	}
	return u.Memory.Read(keys)
}

func TestASheetThatCouldNotReadAPreparationLeavesItAlone(t *testing.T) {
	v, disk := halfPrepared(), &unreadable{Memory: store.Memory{}}
	store.Use(disk)
	formDraft(v.game).Set(v.Form.text())
	disk.lost = true
	v = v.reload()
	v.Keep()
	v.Stop()
	disk.lost = false
	wantSecondsTurn(t, v.open(""))
}

func FuzzParseForm(f *testing.F) {
	f.Add(`{"position":"army","draft":"-0","waiting":[1,2]}`)
	f.Add(`{"position":"army","draft":"damaged","level":1,"seat":-1,"waiting":[7]}`)
	f.Add(`{"position":"bad","level":9,"seat":9,"waiting":[0],"cancelled":true}`)
	f.Add(`{"level":2,"clock":{"kind":"own","minutes":"1e9"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		v := newVisit(3, game.HiddenBySeat, "")
		formDraft(v.game).Set(text)
		v = v.open("")
		if p := v.Form.preparing(); p != nil && !p.Covered() && !p.Turn().Alone {
			t.Errorf("%+v comes back uncovered", p)
		}
		for v.Submit(); !v.done && v.Form.preparing() != nil; {
			v.prepare("")
		}
	})
}
