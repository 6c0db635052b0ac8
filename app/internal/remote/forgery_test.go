package remote_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/remote"
	"sanqi/app/internal/remote/remotetest"
	"sanqi/rules/game"
)

// ahead is a Count above any that a device has sent.
func (w *party) ahead() int64 {
	return w.Now().Add(time.Hour).UnixMilli() + 1000*int64(len(w.Relay.Log))
}

func (w *party) inject(topic string, payload []byte) {
	w.Relay.Inject(remotetest.Message{Topic: topic, Payload: payload})
	w.Advance(0)
}

// sendAs sends a poll with some fields on a guest's line, as a guest that had been tampered with could.
func (w *party) sendAs(p *person, fields string) {
	text := fmt.Sprintf(`{"protocol":1,"count":%d,%s}`, w.ahead(), fields)
	w.inject(p.guest().ToTable(), p.guest().SealPoll(text))
}

// lastNews returns the text of the last that the relay keeps for a guest.
func (w *party) lastNews(p *person) string {
	return p.guest().OpenNews(w.Relay.Retained[p.guest().ToGuest()])
}

// shown returns all that the devices show.
func (w *party) shown() string {
	var text strings.Builder
	for _, p := range w.people {
		fmt.Fprintf(&text, "%+v %s\n", p.status(), p.place.Snapshot(p.status().Seat))
	}
	return text.String()
}

// spoil returns what the relay could make of a payload.
func spoil(payload []byte) [][]byte {
	flipped := slices.Clone(payload)
	flipped[len(flipped)/2] ^= 1
	return [][]byte{
		payload, flipped, payload[:len(payload)-1], payload[:30], payload[2:], payload[32:], nil, {0}, {0, 1}, {0, 2, 7},
		slices.Concat([]byte{0, 1}, payload), slices.Concat(payload, payload),
	}
}

func TestNothingThatTheRelayMakesUpChangesOrStopsAnything(t *testing.T) {
	w, ann := invite(t, hidden)
	bo := w.visit().wish(remote.Wish{Seat: 1}).wish(remote.Wish{Seat: game.Nobody}).join(1)
	w.visit()
	w.play("a1 a1")
	bo.do(undo)
	ann.do(agree)
	bo.reload()
	ann.reload()
	w.Advance(5 * second)
	before, log, topics := w.shown(), w.Relay.Log, map[string]bool{}
	for _, m := range log {
		topics[m.Topic] = true
	}
	for topic := range topics {
		for _, m := range log {
			for _, payload := range spoil(m.Payload) {
				w.inject(topic, payload)
			}
		}
		w.inject(topic, bytes.Repeat([]byte{0, 1}, 10<<10))
		w.inject(topic, bytes.Repeat([]byte{0, 1}, remote.LargestPacket))
		if got := w.shown(); got != before {
			t.Fatalf("the devices showed\n%s\nand now show\n%s", before, got)
		}
	}
	w.play("c1 a1")
	w.wantLine("a1 c1 a1")
}

func TestAReplayAfterARestartTakesNoSeatAndShowsNobodyAsHere(t *testing.T) {
	w, ann := invite(t, turns(4, game.NothingHidden))
	bo, cy := w.visit().join(1), w.visit().join(2)
	w.holder().Free(2)
	w.Advance(10 * second)
	bo.Kill()
	cy.Kill()
	log := w.Relay.Log
	ann.crash()
	w.Advance(0)
	for _, m := range log {
		w.inject(m.Topic, m.Payload)
	}
	if c := ann.status().Chairs; !c[1].Away || !c[2].IsFree() {
		t.Errorf("the chairs are %+v", c)
	}
}

// Curve25519 ignores the last bit of a key.
func TestAKnockWithAnEquivalentKeyIsNotLetIn(t *testing.T) {
	w, ann := invite(t, turns(4, game.NothingHidden))
	bo := w.newPerson()
	bo.load()
	bo.join(remote.AnySeat)
	for _, m := range w.Relay.Log {
		if m.Topic == bo.guest().Door() {
			twin := slices.Clone(m.Payload)
			twin[31] ^= 0x80
			w.inject(m.Topic, twin)
		}
	}
	w.Advance(10 * second)
	if c := ann.status().Chairs; c[1].Away || !c[2].IsFree() || bo.status().Seat != 1 {
		t.Errorf("the chairs are %+v", c)
	}
}

func TestTheTablesKeyAloneLetsNobodyIn(t *testing.T) {
	w, ann := invite(t, open)
	door := w.visit().guest().Door()
	w.invitation.Secret[0] ^= 1
	w.Relay.Fate = func(m remotetest.Message) []time.Duration {
		w.Relay.Inject(remotetest.Message{Topic: door, Payload: m.Payload})
		return []time.Duration{0}
	}
	cy := w.visit().join(1)
	w.Advance(5 * second)
	if cy.seen() != nil || !ann.status().Chairs[1].IsFree() {
		t.Errorf("Cy has %+v", cy.status())
	}
}

func TestNobodyActsForAnotherSeat(t *testing.T) {
	w, ann, bo := begin(t, turns(4, game.HiddenBySeat))
	cy, watcher := w.people[2], w.visit()
	w.play("a1")
	before := ann.seen().String()
	for _, p := range []*person{cy, watcher} {
		for _, deed := range []string{
			`"command":{"kind":"move","seat":1,"version":1,"text":"a1"}`,
			`"command":{"kind":"move","seat":2,"version":1,"text":"a1"}`,
			`"command":{"kind":"resign","seat":0,"version":1}`,
			`"command":{"kind":"reseat","seat":-1,"version":1,"levels":[1,1,0,1]}`,
			`"command":{"kind":"reseat","seat":2,"version":1,"levels":[1,1,0,1]}`,
			`"command":{"kind":"take-back","seat":-1,"version":1}`,
			`"command":{"kind":"advised","seat":-1,"version":1}`,
			`"wish":{"seat":1,"ready":true}`,
		} {
			fields := fmt.Sprintf(`"has":{"round":1,"seat":1},"ask":{"number":%d,"round":1,%s}`, w.ahead(), deed)
			w.sendAs(p, fields)
			answer := p.guest().OpenNews(w.Relay.Log[len(w.Relay.Log)-1].Payload)
			if ann.seen().String() != before || !strings.Contains(answer, `"refused":true`) || strings.Contains(answer, `"view":"1 `) {
				t.Fatalf("%s's %s leads to %s", p.name, deed, answer)
			}
			text := fmt.Sprintf(`{"protocol":1,"count":%d,%s}`, w.ahead(), fields)
			w.inject(bo.guest().ToTable(), p.guest().SealPoll(text))
		}
	}
	w.play("b1")
	if ann.line() != "a1 b1" {
		t.Errorf("the game is at %q", ann.line())
	}
}

func TestAGarbledCommandIsNotHalfTaken(t *testing.T) {
	w, _, bo := begin(t, open)
	w.play("a1 a1")
	w.sendAs(bo, fmt.Sprintf(`"ask":{"number":%d,"round":1,"command":{"kind":"take-back","seat":1,"version":2,"to":"x"}}`, w.ahead()))
	if q := w.people[0].seen().Request; q != nil {
		t.Errorf("the table has %+v", q)
	}
}

func TestACommandForOneGameDoesNotFitTheNext(t *testing.T) {
	w, ann, bo := begin(t, open)
	ann.do(resign)
	ann.join(remote.AnySeat)
	bo.join(remote.AnySeat)
	w.sendAs(bo, fmt.Sprintf(`"ask":{"number":%d,"round":1,"command":{"kind":"resign","seat":0}}`, w.ahead()))
	if ann.status().Round != 2 || ann.line() != "" {
		t.Errorf("game %d is at %q", ann.status().Round, ann.line())
	}
}

func TestTwoReleasesSaySo(t *testing.T) {
	t.Run("the guest's is another", func(t *testing.T) {
		w, ann := invite(t, open)
		bo := w.newPerson()
		w.Relay.Fate = func(remotetest.Message) []time.Duration { return nil }
		bo.load()
		bo.join(1)
		poll := bo.guest().OpenPoll(w.Relay.Log[len(w.Relay.Log)-1].Payload[len(remote.Key{}):])
		w.inject(bo.guest().Door(), bo.guest().Knock(strings.NewReplacer(`"protocol":1`, `"protocol":2`, `"has":{`, `"has":7,"x":{`).Replace(poll)))
		answer := bo.guest().OpenNews(w.Relay.Log[len(w.Relay.Log)-1].Payload)
		if !strings.HasPrefix(answer, `{"protocol":1,`) || strings.Contains(answer, "room") || !ann.status().Chairs[1].IsFree() {
			t.Errorf("the table answers %q", answer)
		}
	})
	t.Run("the table's is another", func(t *testing.T) {
		w, _, bo := begin(t, open)
		w.inject(bo.guest().ToGuest(), bo.guest().SealNews(fmt.Sprintf(`{"protocol":2,"from-table":true,"count":%d,"room":7}`, w.ahead())))
		bo.wantTrouble(remote.OtherRelease)
	})
	t.Run("the guest's lacks the rule", func(t *testing.T) {
		w, _ := invite(t, gomokuWith("renju"))
		w.rules.ReadStart = func(string, string) (game.State, error) { return nil, remote.ErrOtherRelease }
		bo := w.visit()
		w.Advance(10 * second)
		bo.wantTrouble(remote.OtherRelease)
	})
}

func TestAGuestCleansTheNamesThatATableSends(t *testing.T) {
	w, ann, bo := begin(t, open)
	w.Relay.Fate = func(m remotetest.Message) []time.Duration {
		text := strings.NewReplacer(`"Ann"`, `"A\u202enn"`, "=Ann", "=A%E2%80%AEnn").Replace(bo.guest().OpenNews(m.Payload))
		w.Relay.Inject(remotetest.Message{Topic: m.Topic, Payload: bo.guest().SealNews(text)})
		return nil
	}
	ann.do(resign)
	if got := bo.seen().Players[0].Name; got != "A nn" || bo.status().Chairs[0].Name != got || len(bo.games()) > 0 {
		t.Errorf("Bo has %q, %+v and %v", got, bo.status(), bo.games())
	}
}
