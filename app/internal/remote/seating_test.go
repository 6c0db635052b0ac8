package remote_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/remote"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

func TestPeopleChooseTheirSeats(t *testing.T) {
	w, ann := invite(t, turns(4, game.HiddenBySeat))
	bo, cy := w.visit().join(2), w.visit()
	for _, seat := range []game.Seat{0, 2, 4, -3} {
		if s := cy.join(seat).status(); !s.Refused || s.Seat != game.Nobody || len(cy.listed()) > 0 {
			t.Errorf("a wish for seat %d leads to %+v", seat, s)
		}
	}
	if !ann.join(2).status().Refused {
		t.Error("the holder takes Bo's seat")
	}
	bo.join(3)
	cy.join(2)
	want := []remote.Chair{{Person: true, Name: "Ann", Holds: true, Ready: true}, {}, {Person: true, Name: "Cy", Ready: true}, {Person: true, Name: "Bo", Ready: true}}
	for _, p := range w.people {
		if s := p.status(); !slices.Equal(s.Chairs, want) || s.Round != 0 {
			t.Errorf("%s sees %+v", p.name, s)
		}
	}
}

func TestNoSeatHasAViewBeforeTheFirstGame(t *testing.T) {
	w, _ := invite(t, turns(4, game.HiddenBySeat))
	w.visit().join(1)
	for _, p := range w.people {
		if got := p.place.Snapshot(p.status().Seat).Seat; got != game.Nobody {
			t.Errorf("%s sees as seat %d, and could change seats", p.name, got)
		}
	}
}

func TestTheGameWaitsForASoundSetUp(t *testing.T) {
	w, ann := invite(t, junqiOn(junqi.Two, junqi.Hidden))
	bo := w.visit().wish(remote.Wish{Seat: remote.AnySeat})
	bo.place.SetOwn(remote.Own{SetUp: "half done", Arranging: true})
	w.Advance(0)
	bo.crash()
	if s := bo.wish(remote.Wish{Seat: 1, SetUp: "half done", Ready: true}).status(); !s.Refused || s.Seat != 1 || s.Round != 0 || !bo.place.Own().Arranging {
		t.Fatalf("Bo has %+v and %+v", s, bo.place.Own())
	}
	if bo.join(1).status().Round != 1 || ann.status().Round != 1 || bo.place.Own() != (remote.Own{}) {
		t.Errorf("Bo has %+v and %+v", bo.status(), bo.place.Own())
	}
}

func TestASeatIsFreedBeforeTheFirstGame(t *testing.T) {
	w, ann := invite(t, turns(4, game.NothingHidden))
	bo, cy := w.visit().join(1), w.visit().join(2)
	bo.here().Leave()
	w.holder().Free(2)
	w.Advance(0)
	if c := ann.status().Chairs; !c[1].IsFree() || !c[2].IsFree() || cy.status().Seat != game.Nobody || len(bo.listed())+len(cy.listed()) > 0 {
		t.Errorf("the chairs are %+v", c)
	}
}

func TestOneWhoComesToAFullTableWatches(t *testing.T) {
	w, _, _ := begin(t, hidden)
	w.play("a1")
	cy := w.visit()
	cy.place.SetOwn(remote.Own{Arranging: true})
	cy.place.SetGuesses("first", "a guess")
	w.play("c1")
	w.wantLine("a1 c1")
	if len(cy.Disk) > 0 || cy.at().Snapshot().Seat != game.Nobody {
		t.Errorf("Cy sees as seat %d, and has stored %v", cy.at().Snapshot().Seat, cy.Disk)
	}
	if s := cy.join(remote.AnySeat).status(); !s.Refused || s.Seat != game.Nobody || s.GivenUp {
		t.Errorf("Cy has %+v", s)
	}
}

func TestWatchersLeaveRoomForAPlayer(t *testing.T) {
	w, _ := invite(t, open)
	for range remote.MostGuests + 1 {
		w.visit()
		w.Advance(second)
	}
	last := w.people[len(w.people)-1]
	if last.seen() != nil {
		t.Fatal("the table has no limit")
	}
	w.people[1].here().Stop()
	w.Advance(2 * second)
	if last.seen() == nil {
		t.Fatal("a watcher that has left keeps its room")
	}
	if s := w.visit().join(remote.AnySeat).status(); s.Seat != 1 {
		t.Errorf("a player gets %+v", s)
	}
}

func TestTheComputerIsGivenOnlyASeatThatIsAway(t *testing.T) {
	w, ann, bo := begin(t, hidden.timed(time.Minute))
	w.play("a1")
	w.Relay.Stop()
	w.Advance(time.Minute)
	if w.holder().CanGiveUp(1) {
		t.Error("Bo is to blame for the relay")
	}
	w.Relay.Start()
	w.Advance(second)
	w.holder().GiveUp(0)
	w.holder().GiveUp(1)
	if ann.seen().Players.HasComputer() {
		t.Fatal("a seat is given up whose person is here")
	}

	bo.Sleep()
	w.Advance(10 * second)
	w.holder().GiveUp(1)
	w.Advance(0)
	ann.crash()
	w.Advance(2 * second)
	if ann.line() != "a1 a1" || !ann.status().Chairs[1].Computer || ann.place.Snapshot(1).Seat != game.Nobody {
		t.Fatalf("the game is at %q, with %+v", ann.line(), ann.status())
	}

	bo.Wake()
	w.Advance(2 * second)
	bo.crash()
	if s := bo.join(1).status(); !s.GivenUp || s.Seat != game.Nobody || bo.at().Snapshot().Seat != game.Nobody || len(bo.listed()) > 0 {
		t.Errorf("Bo has %+v", s)
	}
	ann.do(resign)
	w.wantOneGameEach(1)
}

func TestComputersAloneStartNoRematch(t *testing.T) {
	w, ann := invite(t, open)
	ann.wish(remote.Wish{Seat: game.Nobody})
	w.holder().GiveUp(0)
	bo := w.visit().join(1)
	bo.do(resign)
	bo.here().Leave()
	w.Advance(0)
	w.holder().GiveUp(1)
	if s := ann.status(); s.Round != 1 || !s.Chairs[1].Computer {
		t.Errorf("got %+v", s)
	}
}

func TestGuestsLearnThatTheTableIsClosed(t *testing.T) {
	w, ann, bo := begin(t, hidden.timed(time.Minute))
	cy := w.visit()
	w.play("a1")
	bo.Offline = true
	w.must(bo.at().Play("a1"))
	cy.Offline = true
	w.Advance(10 * second)
	ann.here().Leave()
	w.Advance(0)
	bo.Offline, cy.Offline = false, false
	w.Advance(10 * second)
	bo.crash()
	sent, now := len(w.Relay.Log), bo.place.Now()
	w.Advance(10 * second)
	for _, p := range []*person{bo, cy} {
		if s := p.join(1).status(); !s.Closed || s.Trouble != "" || s.Waiting != nil || s.Wishing != nil {
			t.Errorf("%s has %+v", p.name, s)
		}
	}
	if err := bo.at().Resign(); !errors.Is(err, table.ErrNotAllowed) || len(w.Relay.Log) > sent || !bo.place.Now().Equal(now) {
		t.Errorf("Bo goes on: %v", err)
	}
	if len(ann.listed())+len(bo.listed())+len(ann.games())+len(bo.games()) > 0 || remote.HeldID(w.rules, w.invitation) != "" {
		t.Error("the game is still listed")
	}
}

func TestAGuestThatSleptThroughTheEndHasTheGameFromAClosedTable(t *testing.T) {
	w, ann, bo := begin(t, hidden)
	bo.Kill()
	ann.do(resign)
	ann.here().Leave()
	w.Advance(time.Minute)
	bo.load()
	w.Advance(0)
	w.wantOneGameEach(1)
}

func TestAPlaceThatHasEndedIsDeletedAfterAMonth(t *testing.T) {
	w, ann, _ := begin(t, open)
	later := time.Now().AddDate(0, 0, 31)
	ann.Use()
	if got := remote.List(later); len(got) != 1 || !got[0].Holds || remote.HeldID(w.rules, w.invitation) != got[0].ID {
		t.Fatalf("got %+v", got)
	}
	ann.do(resign)
	ann.Use()
	if got := remote.List(later); got != nil || remote.HeldID(w.rules, w.invitation) != "" || len(ann.games()) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestNamesStayText(t *testing.T) {
	w, ann := invite(t, open)
	bo := w.visit()
	bo.name = "<b>&first=\"\u202e\n" + strings.Repeat("名", 20_000)
	want := `<b>&first=" ` + strings.Repeat("名", 12)
	bo.join(1).do(resign)
	if got := w.wantOneGameEach(1).Players().Names(); !slices.Equal(got, []string{"Ann", want}) || ann.status().Chairs[1].Name != want {
		t.Errorf("got %q", got)
	}
}
