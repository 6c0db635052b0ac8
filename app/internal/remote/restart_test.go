package remote_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/client"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/remote/remotetest"
	"sanqi/app/internal/think"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

func TestEachTroubleIsNamed(t *testing.T) {
	w, ann := invite(t, open)
	w.Relay.Stop()
	bo := w.newPerson()
	bo.load()
	bo.wantTrouble(remote.Connecting)
	w.Advance(second)
	ann.wantTrouble(remote.LostRelay)
	bo.wantTrouble(remote.NoRelay)

	ann.Sleep()
	w.Advance(second)
	w.Relay.Start()
	w.Advance(second)
	bo.wantTrouble(remote.Connecting)
	w.Advance(4 * second)
	bo.wantTrouble(remote.TableAway)

	ann.Wake()
	w.Advance(2 * second)
	ann.wantTrouble("")
	bo.wantTrouble("")
	ann.here().Stop()
	w.Advance(0)
	bo.wantTrouble(remote.TableAway)
}

func TestPlayResumesSoonAfterTheRelayReturns(t *testing.T) {
	w, ann, bo := begin(t, open)
	w.play("a1")
	w.Relay.Stop()
	clear(w.Relay.Retained)
	w.Advance(time.Minute)
	bo.do(func(c *client.Client) error { return c.Play("b1") })
	w.Relay.Start()
	w.Advance(2 * second)
	w.wantLine("a1 b1")
	if ann.status().Chairs[1].Away {
		t.Error("Bo is still away")
	}
}

func TestTheChairsShowWhoIsConnected(t *testing.T) {
	w, ann, bo := begin(t, turns(4, game.NothingHidden))
	wantAway := func(want bool) {
		t.Helper()
		if got, seenByCy := ann.status().Chairs[1].Away, w.people[2].status().Chairs[1].Away; got != want || seenByCy != want {
			t.Fatalf("Bo is away for Ann: %v, and for Cy: %v", got, seenByCy)
		}
	}
	w.Advance(time.Minute)
	wantAway(false)
	bo.Offline = true
	w.Advance(12 * second)
	wantAway(true)
	bo.Offline = false
	w.Advance(5 * second)
	wantAway(false)
	bo.here().Stop()
	w.Advance(3 * second)
	wantAway(true)
}

func TestAGuestIsHereAsSoonAsTheTableIsBack(t *testing.T) {
	w, ann, _ := begin(t, open)
	w.Advance(second)
	ann.crash()
	w.Advance(0)
	if w.holder().CanGiveUp(1) {
		t.Error("Bo counts as away")
	}
}

func TestAMoveWaitsAtTheRelayForTheTable(t *testing.T) {
	w, ann, bo := begin(t, open)
	w.play("a1")
	ann.Kill()
	w.must(bo.at().Play("b1"))
	w.Advance(second)
	bo.Kill()
	ann.load()
	w.Advance(0)
	if ann.line() != "a1 b1" || !ann.status().Chairs[1].Away {
		t.Fatalf("Ann has %q and %+v", ann.line(), ann.status())
	}
	ann.crash()
	bo.load()
	w.Advance(5 * second)
	w.wantLine("a1 b1")
	if s := bo.status(); s.Waiting != nil || s.Refused {
		t.Errorf("Bo has %+v", s)
	}
}

func TestASeatOutlastsACrashAsItIsAskedFor(t *testing.T) {
	w, _ := invite(t, open)
	bo := w.visit()
	w.Relay.Fate = func(remotetest.Message) []time.Duration {
		w.Relay.Fate = nil
		bo.Kill()
		return []time.Duration{0}
	}
	bo.join(1).load()
	w.Advance(2 * second)
	if s := bo.status(); s.Seat != 1 || s.Round != 1 {
		t.Errorf("Bo has %+v", s)
	}
}

func TestTheHolderKeepsAGameThatEndedAsItCrashed(t *testing.T) {
	w, ann, _ := begin(t, hidden)
	w.Relay.Fate = func(remotetest.Message) []time.Duration {
		w.Relay.Fate = nil
		ann.Kill()
		return nil
	}
	ann.do(resign)
	ann.load()
	w.Advance(second)
	w.wantOneGameEach(1)
}

func TestAPlaceRunsAgainAfterStop(t *testing.T) {
	w, _, _ := begin(t, open.timed(time.Minute))
	w.visit()
	w.play("a1")
	for _, p := range w.people {
		p.here().Stop()
		w.Advance(10 * second)
		p.run()
		w.Advance(2 * second)
	}
	w.play("a1 a1 a1")
	w.wantLine("a1 a1 a1 a1")
}

func TestPlayGoesOnWhenAClockIsPutBack(t *testing.T) {
	for name, who := range map[string][]int{"the holder's": {0}, "the guest's": {1}, "both": {0, 1}} {
		t.Run(name, func(t *testing.T) {
			w, ann, bo := begin(t, open)
			w.play("a1 b1")
			w.Advance(time.Minute)
			for _, i := range who {
				w.people[i].Skew = -time.Hour
				w.people[i].crash()
			}
			clear(w.Relay.Retained)
			w.must(bo.at().Play("a1"))
			w.Advance(3 * second)
			w.wantLine("a1 b1 a1")
			bo.wantTrouble("")
			if ann.status().Chairs[1].Away {
				t.Error("Bo is away")
			}
		})
	}
}

func TestASecondTabTakesOver(t *testing.T) {
	for who, moves := range []string{"a1 a1", "a1"} {
		w, _, _ := begin(t, open.timed(time.Minute))
		w.play(moves)
		p := w.people[who]
		old, oldClient := p.place, p.client
		p.load()
		if err := oldClient.Play("b1"); err == nil || old.Status().Trouble != remote.OtherTab {
			t.Fatalf("%s's old tab has %+v, and moves: %v", p.name, old.Status(), err)
		}
		w.Advance(2 * second)
		p.Use()
		old.Leave()
		old.Run(p.World(), func() {})
		w.Advance(2 * second)
		w.play("c1")
		w.wantLine(moves + " c1")
		p.wantTrouble("")
		if got := p.listed(); len(got) != 1 || w.people[1].status().Closed {
			t.Errorf("%s has %+v", p.name, got)
		}
	}
}

func TestAHolderCanBeItsOwnGuestInASecondWindow(t *testing.T) {
	w, ann := invite(t, open)
	bo := w.newPerson()
	bo.Device = ann.Device
	bo.load()
	bo.join(1)
	w.play("a1 a1")
	bo.do(resign)
	w.wantOneGameEach(1)
}

func TestATableThatCannotBeReopenedSaysWhy(t *testing.T) {
	w, ann, _ := begin(t, open)
	w.play("a1")
	ann.Kill()
	ann.Use()
	key := "sanqi.doc.place." + ann.heldID
	stored := ann.Disk[key]
	for text, want := range map[string]string{
		"": "friends.no-table",
		strings.Replace(stored, `"game":"turns"`, `"game":"other"`, 1): "friends.bad-link",
		strings.Replace(stored, `"moves":"a1"`, `"moves":"z9"`, 1):     "saved.damaged",
		strings.Replace(stored, hosttest.Secret, "bad", 1):             "saved.damaged",
	} {
		ann.Disk[key] = text
		if _, err := remote.Reopen(w.rules, ann.heldID, remote.Supply{}); !errors.Is(err, diag.New(want)) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAComputerWhoseSearchFailsIsAskedAgain(t *testing.T) {
	w, ann := invite(t, open)
	ann.Think = nil
	w.holder().GiveUp(1)
	w.play("a1")
	ann.Engine.Last().Answer("", errors.New("the worker has stopped"))
	ann.Think = func(think.Question) string { return "c1" }
	w.Advance(7 * second)
	w.wantLine("a1 c1")
}
