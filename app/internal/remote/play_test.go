package remote_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/client"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/think"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

func TestEverybodyEndsWithTheSameGameOnce(t *testing.T) {
	w, ann, bo := begin(t, gomokuWith("freestyle").timed(time.Minute))
	w.visit()
	w.play("a8 a1 b8 b1 c8 c1 d8 d1")
	if len(ann.games())+len(bo.games()) > 0 || len(ann.listed()) != 1 || len(bo.listed()) != 1 {
		t.Fatalf("before the end Ann has %v and %v, and Bo %v and %v", ann.games(), ann.listed(), bo.games(), bo.listed())
	}
	w.play("e8")
	for _, p := range w.people {
		p.crash()
		w.Advance(second)
	}
	if got := w.wantOneGameEach(1).Players().Names(); !slices.Equal(got, names[:2]) {
		t.Errorf("the players are %q", got)
	}
	if len(ann.listed())+len(bo.listed()) > 0 {
		t.Errorf("the table is still listed: %v, %v", ann.listed(), bo.listed())
	}
}

func TestSeatsExchangeColours(t *testing.T) {
	w, ann, bo := begin(t, gomokuWith("standard.swap"))
	w.play("h8 h9 i8")
	if w.toAct() != bo {
		t.Fatalf("%s chooses the colour", w.toAct().name)
	}
	w.play(gomoku.SwapColours)
	if w.toAct() != ann || bo.seen().Now.Seating().Sides[1] != game.First || bo.at().CanMove() {
		t.Fatalf("the seats stand as %+v", bo.seen().Now.Seating())
	}
	w.play("a1")
	bo.do(resign)
	if g := w.wantOneGameEach(1); g.Result().Winner != game.Second {
		t.Errorf("Bo has resigned with Black, and the result is %+v", g.Result())
	}
}

func TestADrawOrATakeBackNeedsTheOtherDevice(t *testing.T) {
	for name, c := range map[string]struct {
		asker       int
		ask         func(*client.Client) error
		moves, then string
	}{
		"the holder offers a draw":     {0, offerDraw, "a1 a1", "a1 a1 draw-agreed"},
		"the guest offers a draw":      {1, offerDraw, "a1", "a1 draw-agreed"},
		"the holder wants a move back": {0, undo, "a1 a1", ""},
		"the guest wants a move back":  {1, undo, "a1 a1", "a1"},
	} {
		t.Run(name, func(t *testing.T) {
			w, _, _ := begin(t, hidden)
			asker, other := w.people[c.asker], w.people[1-c.asker]
			w.play(c.moves)
			asker.do(c.ask)
			asker.at().Agree(other.status().Seat)
			w.Advance(10 * second)
			w.wantLine(c.moves)
			if asker.at().Asked() != nil || !slices.Equal(other.at().Asked(), other.place.Seats()) {
				t.Fatalf("the one device asks %v, and the other %v", asker.at().Asked(), other.at().Asked())
			}
			other.do(agree)
			w.wantLine(c.then)
		})
	}
}

func TestARefusalEndsARequest(t *testing.T) {
	w, ann, bo := begin(t, open)
	w.play("a1")
	ann.do(undo)
	bo.do(decline)
	w.wantLine("a1")
	if ann.seen().Request != nil || bo.seen().Request != nil {
		t.Errorf("the request is %+v", ann.seen().Request)
	}
}

func TestADeviceSeesAndMovesOnlyForItsSeat(t *testing.T) {
	w, ann, bo := begin(t, hidden)
	w.play("a1")
	if err := ann.at().Play("a1"); !errors.Is(err, table.ErrNotAllowed) || ann.at().Snapshot().Seat != 0 {
		t.Errorf("Ann sees as seat %d, and moves for Bo: %v", ann.at().Snapshot().Seat, err)
	}
	for p, other := range map[*person]game.Seat{ann: 1, bo: 0} {
		err := p.here().Send(table.Command{Kind: table.Resign, Seat: other, Version: p.seen().Version})
		if !errors.Is(err, table.ErrNotAllowed) || p.place.Snapshot(other).Seat == other {
			t.Errorf("%s has the other's view, or resigns for that: %v", p.name, err)
		}
	}
}

func TestAGuestWaitsUntilItsCommandIsTakenOrRefused(t *testing.T) {
	for move, want := range map[string]string{"b1": "a1 b1", "z9": "a1"} {
		w, _, bo := begin(t, hidden)
		w.play("a1")
		w.Relay.Stop()
		w.must(bo.at().Play(move))
		w.Advance(second)
		bo.crash()
		if err := bo.at().Play("a1"); !errors.Is(err, remote.ErrWaiting) || bo.status().Waiting.Text != move {
			t.Fatalf("%s: %v, with %+v", move, err, bo.status())
		}
		w.Relay.Start()
		w.Advance(3 * second)
		w.wantLine(want)
		if s := bo.status(); s.Waiting != nil || s.Refused != (move == "z9") {
			t.Errorf("%s: %+v", move, s)
		}
	}
}

func TestAGuestIsToldAtOnceWhyAMoveIsIllegal(t *testing.T) {
	w, _, bo := begin(t, gomokuWith("freestyle"))
	w.play("h8")
	if err := bo.at().Play("h8"); err == nil || bo.status().Waiting != nil {
		t.Errorf("got %v", err)
	}
}

func TestAFinishedGameTakesNoCommand(t *testing.T) {
	w, ann, bo := begin(t, open)
	w.play("a1 a1")
	ann.do(resign)
	for _, p := range w.people {
		if err := p.at().Undo(); !errors.Is(err, table.ErrNotAllowed) {
			t.Errorf("%s: %v", p.name, err)
		}
	}
	w.sendAs(bo, `"ask":{"number":900000000000000,"round":1,"command":{"kind":"take-back","seat":1,"version":3}}`)
	w.wantLine("a1 a1 resign-1")
	w.wantOneGameEach(1)
}

func TestARematchNeedsBothAndChangesSeats(t *testing.T) {
	w, ann, bo := begin(t, junqiOn(junqi.Two, junqi.Hidden))
	w.visit()
	bo.at().SetGuesses(names, "a guess")
	if !bo.join(remote.AnySeat).status().Refused {
		t.Error("a wish is granted during the game")
	}
	ann.do(resign)
	first := w.wantOneGameEach(1)
	bo.layout = junqi.RandomLayout(bo.random).String()
	if s := bo.join(remote.AnySeat).status(); s.Round != 1 || !ann.status().Chairs[1].Ready {
		t.Fatalf("Bo alone is ready, and has %+v", s)
	}
	ann.join(remote.AnySeat)
	if s := bo.status(); s.Round != 2 || s.Seat != 0 || s.Finished != "" || ann.status().Seat != 1 || bo.place.Guesses(names[1]) != "" {
		t.Fatalf("Bo has %+v", s)
	}
	w.wantLine("")
	w.play(bo.choose(bo.at().Current().View()))
	bo.do(resign)
	start, _ := w.rules.Deploy(w.start, 0, bo.layout)
	start, _ = w.rules.Deploy(start, 1, ann.layout)
	if g := w.wantOneGameEach(2); g.ID() == first.ID() || g.Players()[0].Name != "Bo" || g.Start().State().String() != start.String() {
		t.Errorf("the second game is %s", wholeText(g))
	}
}

func TestARefereeHoldsFourArmiesForTwoPeopleAndTwoComputers(t *testing.T) {
	w, ann := invite(t, junqiOn(junqi.Four, junqi.Hidden).timed(time.Minute))
	ann.wish(remote.Wish{Seat: game.Nobody})
	bo, cy := w.visit().join(2), w.visit().join(0)
	w.holder().GiveUp(1)
	w.holder().GiveUp(3)
	choose := ann.Think
	ann.Think = func(q think.Question) string {
		if viewer := q.View.(junqi.View).Viewer; viewer == junqi.Nobody || q.Level != 2 {
			t.Errorf("a computer of level %d sees as %v", q.Level, viewer)
		}
		return choose(q)
	}
	for range 10 {
		w.Advance(second)
		p := w.toAct()
		if p == nil {
			t.Fatalf("the computer does not move after %s", ann.line())
		}
		w.play(p.choose(p.at().Current().View()))
	}
	if ann.at().Snapshot().Seat != game.Nobody || ann.place.Snapshot(1).Seat != game.Nobody {
		t.Error("the referee sees an army")
	}
	bo.do(resign)
	cy.do(resign)
	want := table.Players{{Name: "Cy"}, {Level: 2}, {Name: "Bo"}, {Level: 2}}
	if got := w.wantOneGameEach(1).Players(); !slices.Equal(got, want) {
		t.Errorf("the players are %v", got)
	}
}

func TestTheInvitersPartnerHasItsOwnLevel(t *testing.T) {
	p := junqiOn(junqi.Four, junqi.Hidden)
	p.partnerLevel = 3
	w, ann := invite(t, p)
	w.visit().join(1)
	w.holder().GiveUp(2)
	w.holder().GiveUp(3)
	if got := ann.at().Players().Levels(); !slices.Equal(got, []int{0, 0, 3, 2}) {
		t.Errorf("the levels are %v", got)
	}
}

func TestGuessesStayOnTheirDevice(t *testing.T) {
	w, _, _ := begin(t, hidden)
	for _, p := range w.people {
		p.at().SetGuesses(names, "my guess")
		w.Advance(10 * second)
		p.crash()
		if got := p.at().Guesses(names); got != "my guess" {
			t.Errorf("%s has %q", p.name, got)
		}
	}
	w.Advance(second)
	for _, m := range w.Relay.Log {
		if bo := w.people[1].guest(); strings.Contains(bo.OpenPoll(m.Payload)+bo.OpenNews(m.Payload), "my guess") {
			t.Fatal("a guess has been sent")
		}
	}
}
