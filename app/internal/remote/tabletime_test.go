package remote_test

import (
	"testing"
	"time"

	"sanqi/app/internal/remote/remotetest"
	"sanqi/app/internal/think"
	"sanqi/rules/game"
)

// firstMoves leads to the turn of the holder or the guest, with a running clock.
var firstMoves = map[string]string{"the holder's turn": "a1 a1", "the guest's turn": "a1"}

func (p *person) timeLeft(seat game.Seat) time.Duration {
	return p.seen().TimeLeft(seat, p.place.Now())
}

func TestOneWhoIsHereAndDoesNotMoveLosesOnTime(t *testing.T) {
	for turn, moves := range firstMoves {
		t.Run(turn, func(t *testing.T) {
			w, ann, _ := begin(t, open.timed(30*second))
			w.visit()
			w.play(moves)
			seat := ann.seen().ToAct()
			for left := 30 * second; left > second; left -= second / 2 {
				for _, p := range w.people {
					if got := p.timeLeft(seat); got != left {
						t.Fatalf("%s sees %s, want %s", p.name, got, left)
					}
				}
				w.Advance(second / 2)
			}
			w.Advance(2 * second)
			if end := w.wantOneGameEach(1).End(); end.Declaration() != game.TimeIsUp || end.Mover() != seat {
				t.Errorf("the game is %s", ann.line())
			}
		})
	}
}

func TestNobodyPaysForAnAbsence(t *testing.T) {
	const long = 2 * time.Minute
	absences := map[string]func(w *party, ann *person){
		"the relay stops": func(w *party, _ *person) {
			w.Relay.Stop()
			w.Advance(long)
			w.Relay.Start()
		},
		"the holder sleeps": func(w *party, ann *person) {
			ann.Sleep()
			w.Advance(long)
			ann.Wake()
		},
		"the holder is killed": func(w *party, ann *person) {
			ann.Kill()
			w.Advance(long)
			ann.load()
		},
		"the holder leaves the screen": func(w *party, ann *person) {
			ann.here().Stop()
			ann.Kill()
			w.Advance(long)
			ann.load()
		},
		"the player is offline": func(w *party, _ *person) {
			player := w.toAct()
			player.Offline = true
			w.Advance(long)
			player.Offline = false
		},
	}
	for absence, bringAbout := range absences {
		for turn, moves := range firstMoves {
			t.Run(absence+" on "+turn, func(t *testing.T) {
				w, ann, bo := begin(t, open.timed(30*second))
				w.play(moves)
				w.Advance(5 * second)
				bringAbout(w, ann)
				w.Advance(3 * second)
				w.wantLine(moves)
				seat := ann.seen().ToAct()
				if left := ann.timeLeft(seat); left < 14*second || left > 25*second || (left-bo.timeLeft(seat)).Abs() > second {
					t.Fatalf("Ann sees %s, and Bo %s", left, bo.timeLeft(seat))
				}
				w.Advance(30 * second)
				if bo.seen().Now.Declaration() != game.TimeIsUp {
					t.Errorf("the clock does not run again: %s", bo.timeLeft(seat))
				}
			})
		}
	}
}

func TestAGuestThatCannotHearTheTablePaysNothing(t *testing.T) {
	w, ann, _ := begin(t, open.timed(30*second))
	w.play("a1")
	w.Relay.Fate = func(m remotetest.Message) []time.Duration {
		if m.From == ann.Device {
			return nil
		}
		return []time.Duration{0}
	}
	w.Advance(time.Minute)
	if left := ann.timeLeft(1); left < 25*second {
		t.Errorf("Bo has %s", left)
	}
}

func TestARequestCostsNoTime(t *testing.T) {
	w, ann, bo := begin(t, open.timed(30*second))
	w.play("a1")
	bo.do(offerDraw)
	w.Advance(5 * second)
	ann.do(decline)
	if left := ann.timeLeft(1); left != 30*second {
		t.Errorf("Bo has %s", left)
	}
}

// A countingTimer counts the calls that would redraw the screen.
type countingTimer struct {
	think.Timer
	calls int
}

func (c *countingTimer) After(d time.Duration, f func()) {
	c.calls++
	c.Timer.After(d, f)
}

func TestAClockThatStandsNearItsEndKeepsTheHolderIdle(t *testing.T) {
	w, ann, bo := begin(t, open.timed(6*second))
	ann.here().Stop()
	world := ann.World()
	timer := &countingTimer{Timer: world.Timer}
	world.Timer = timer
	ann.place.Run(world, ann.changed)
	w.Advance(second / 20)
	w.play("a1")
	w.Advance(5950 * time.Millisecond) // Bo's last sign of life leaves it 50 ms
	bo.Sleep()
	w.Advance(time.Minute)
	if ann.line() != "a1" || timer.calls > 70 {
		t.Errorf("the game is at %q after %d calls", ann.line(), timer.calls)
	}
}
