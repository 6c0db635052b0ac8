package remote

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"sanqi/rules/game"
)

// This file is how the table takes a guest's polls.

// An attendee is a guest as the table knows it.
type attendee struct {
	Counter  counter `json:"counter"`
	Answered int64   `json:"answered,omitempty"`
	Refused  bool    `json:"refused,omitempty"`
	contact
}

// contact is what the table knows of a guest only while it listens to that.
type contact struct {
	line    line
	has     holding
	known   []string
	heardAt time.Time // zero while it is away
	backlog int       // the bytes of answers that it may still be receiving
}

// isHere reports whether a guest, which may be nil, has been heard lately.
func (h *Holder) isHere(a *attendee) bool {
	return a != nil && h.trouble() == "" && !a.heardAt.IsZero() && h.world.Timer.Now().Sub(a.heardAt) < longSilence
}

// guestKeys returns those of all who are listened to, in order.
func (h *Holder) guestKeys() []Key {
	return slices.SortedFunc(maps.Keys(h.guests), func(a, b Key) int { return bytes.Compare(a[:], b[:]) })
}

// polled takes a guest's message, and answers it.
func (h *Holder) polled(key Key, sealed []byte) {
	a := h.guests[key]
	var p poll
	if len(sealed) > largestPoll || !a.line.open(sealed, &p) || p.FromTable || !h.isOurs() {
		return
	}
	switch age := a.Counter.take(p.head); {
	case p.Count < a.Counter.Heard:
		h.tellCount(a)
	case age == stale: // a guest sends the same poll to the door too
	case p.Protocol != protocol:
		h.tellProtocol(a)
	default:
		h.take(key, p, age)
	}
}

func (h *Holder) take(key Key, p poll, age age) {
	a, seat := h.guests[key], h.seatOf(key)
	a.has, a.known = p.Has, p.Known
	switch {
	case p.Leaving:
		a.heardAt = time.Time{}
	case age == live:
		a.heardAt = h.world.Timer.Now()
	}
	s := h.public()
	knowsItsTurn := seat != game.Nobody && seat == s.ToAct() && p.Has.Round == h.Round && p.Has.Version >= s.Moved
	if age == live && knowsItsTurn {
		h.time.noteSign()
	}
	if p.Ask != nil && p.Ask.Number > a.Answered {
		allAreTold := h.answer(key, p.Ask)
		if allAreTold {
			return
		}
	}
	if !p.Leaving {
		h.reply(key)
	}
	h.showRoom()
}

// answer carries out what a guest asks, and reports whether that has changed anything.
func (h *Holder) answer(key Key, q *ask) bool {
	a := h.guests[key]
	a.Answered, a.Refused = q.Number, false
	h.remember(key)
	switch before := h.public().Version; {
	case h.Guests[key] == nil || q.Round != h.Round:
	case q.Command != nil:
		a.Refused = h.carryOut(h.seatOf(key), *q.Command) != nil
		if !a.Refused {
			return h.public().Version != before
		}
	case q.Wish != nil && h.grant(key, *q.Wish):
		h.announce()
		return true
	}
	a.Refused = true
	h.store() // or the same ask could be taken after a restart
	return false
}

// remember has a guest's answers stored with the table, if there is room.
func (h *Holder) remember(key Key) {
	if h.Guests == nil {
		h.Guests = map[Key]*attendee{}
	}
	if len(h.Guests) < mostRemembered {
		h.Guests[key] = h.guests[key]
	}
}
