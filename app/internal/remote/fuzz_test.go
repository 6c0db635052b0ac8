package remote_test

import (
	"strings"
	"testing"

	"sanqi/rules/game"
)

// later makes a text that was sent in another party newer than all that has been sent in this.
var later = strings.NewReplacer(`"count":1`, `"count":2`, `"number":1`, `"number":2`).Replace

// scripted returns the texts that Bo sends and is sent in a short game.
func scripted(f *testing.F, p plan) (polls, news []string) {
	f.Helper()
	w, ann, bo := begin(f, p)
	w.play("a1 a1")
	bo.do(undo)
	ann.do(agree)
	bo.do(offerDraw)
	bo.do(resign)
	bo.join(1)
	for _, m := range w.Relay.Log {
		if text := bo.guest().OpenPoll(m.Payload); text != "" {
			polls = append(polls, later(text))
		}
		if text := bo.guest().OpenNews(m.Payload); text != "" {
			news = append(news, later(text))
		}
	}
	return polls, news
}

func FuzzPoll(f *testing.F) {
	polls, _ := scripted(f, hidden)
	for _, text := range polls {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		w, ann, bo := begin(t, hidden)
		w.play("a1 a1")
		w.Relay.Log = nil
		w.inject(bo.guest().ToTable(), bo.guest().SealPoll(text))
		s := ann.seen()
		if s.Now.Mover() != 1 || s.Request != nil && s.Request.By != 1 || s.Players.HasComputer() || ann.status().Seat != 0 {
			t.Fatalf("the table has %s", s)
		}
		for _, m := range w.Relay.Log {
			if answer := bo.guest().OpenNews(m.Payload); strings.Contains(answer, `"view":"0 `) {
				t.Fatalf("Bo is sent %s", answer)
			}
		}
		w.inject(bo.guest().Door(), bo.guest().Knock(text))
		ann.crash()
		w.Advance(0)
		w.inject(bo.guest().ToTable(), bo.guest().SealPoll(text))
		if again := ann.seen(); again.Version != s.Version {
			t.Errorf("a second time it leads to %s", again)
		}
	})
}

func FuzzNews(f *testing.F) {
	plans := map[bool]plan{true: hidden, false: open}
	for hides, p := range plans {
		_, news := scripted(f, p)
		for _, text := range news {
			f.Add(hides, text)
		}
	}
	f.Fuzz(func(t *testing.T, hides bool, text string) {
		w, ann, bo := begin(t, plans[hides])
		w.play("a1")
		ann.Kill()
		w.inject(bo.guest().ToGuest(), bo.guest().SealNews(text))
		seen := bo.at().Snapshot().String()
		lookAround(bo)
		w.Advance(second)
		bo.crash()
		if again := bo.at().Snapshot().String(); again != seen {
			t.Errorf("it showed %s, and after a restart %s", seen, again)
		}
	})
}

// lookAround calls what a screen would.
func lookAround(p *person) {
	c := p.at()
	for seat := range game.Seat(len(p.status().Chairs)) {
		c.Snapshot().TimeLeft(seat, p.place.Now())
		c.TimeLeft(seat)
	}
	c.LookBack()
	c.Decline()
	c.Resigner()
}
