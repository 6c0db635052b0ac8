package remote

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"sanqi/rules/game"
)

// This file is the table's end of its lines to the guests.

// The limits of a table.
const (
	mostGuests     = 12 // who are listened to at once, with a seat or without
	mostRemembered = 64 // who have ever asked for anything
	mostStrangers  = 10 // whose keys are tried in a second, since that is slow
	largestPoll    = 16 << 10
)

// An attendee is a guest as the table knows it.
type attendee struct {
	Counter  counter `json:"counter"`
	Answered int64   `json:"answered,omitempty"`
	Refused  bool    `json:"refused,omitempty"`

	line    line
	has     holding
	known   []string
	heardAt time.Time // zero while it is away
	since   int64     // the Count of the first message of this run, which a live guest soon answers
}

// isHere reports whether a guest, which may be nil, has been heard lately.
func (h *Holder) isHere(a *attendee) bool {
	return a != nil && h.trouble() == "" && !a.heardAt.IsZero() && h.world.Timer.Now().Sub(a.heardAt) < longSilence
}

func (h *Holder) listenTo(key Key, a *attendee) {
	a.line = h.data.Keys.lineTo(key)
	h.guests[key] = a
	h.relay.subscribe(a.line.toTable(), func(sealed []byte) { h.polled(key, sealed) })
}

// knocked takes a message at the door, which begins with its sender's public key.
func (h *Holder) knocked(message []byte) {
	if len(message) < len(Key{}) || len(message) > largestPoll {
		return
	}
	key, sealed := Key(message), message[len(Key{}):]
	if h.guests[key] == nil && !h.admit(key, sealed) {
		return
	}
	h.polled(key, sealed)
}

// admit listens to a device that shows the invitation's secret, if there is room.
func (h *Holder) admit(key Key, sealed []byte) bool {
	h.strangers++
	if h.strangers > mostStrangers || key == h.data.Keys.Public || key == (Key{}) {
		return false
	}
	var p poll
	if !h.data.Keys.lineTo(key).open(sealed, &p) || p.Secret != h.data.Invitation.Secret || !h.makeRoom(p.Ask != nil) {
		return false
	}
	a := h.Guests[key]
	if a == nil {
		a = &attendee{}
	}
	h.listenTo(key, a)
	return true
}

// makeRoom stops listening to a watcher if the table is full: to one that is away, or to any for one who may take a seat.
func (h *Holder) makeRoom(asks bool) bool {
	if len(h.guests) < mostGuests {
		return true
	}
	mayJoin := asks && h.Round == 0
	for key, a := range h.guests {
		if h.seatOf(key) == game.Nobody && (mayJoin || !h.isHere(a)) {
			h.relay.unsubscribe(a.line.toTable())
			delete(h.guests, key)
			return true
		}
	}
	return false
}

// polled takes a guest's message, and answers it.
func (h *Holder) polled(key Key, sealed []byte) {
	a := h.guests[key]
	var p poll
	if len(sealed) > largestPoll || !a.line.open(sealed, &p) || p.FromTable || !h.isOurs() || !a.Counter.take(p.head) {
		return
	}
	if p.Protocol != protocol {
		h.relay.publish(a.line.toGuest(), a.line.seal(h.headFor(a)), false)
		return
	}
	a.has, a.known = p.Has, p.Known
	isLive := a.since > 0 && p.Heard >= a.since // and no message that the relay has kept
	switch {
	case p.Leaving:
		a.heardAt = time.Time{}
	case isLive || a.Answered == 0:
		a.heardAt = h.world.Timer.Now()
	}
	seat := h.seatOf(key)
	if isLive && seat != game.Nobody && seat == h.public().ToAct() && p.Has.Round == h.Round && p.Has.Version >= h.moved {
		h.time.noteSign()
	}
	if p.Ask != nil && p.Ask.Number > a.Answered && h.answer(key, a, p.Ask) {
		return // everybody has been told
	}
	if !p.Leaving {
		h.tell(key, false, nil)
	}
	h.showRoom()
}

// answer carries out what a guest asks, and reports whether that has changed anything.
func (h *Holder) answer(key Key, a *attendee, q *ask) bool {
	a.Answered, a.Refused = q.Number, false
	switch before := h.public().Version; {
	case !h.remember(key, a) || q.Round != h.Round:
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

// remember has a guest's answers stored with the table, and reports whether there was room.
func (h *Holder) remember(key Key, a *attendee) bool {
	if h.Guests == nil {
		h.Guests = map[Key]*attendee{}
	}
	if len(h.Guests) < mostRemembered {
		h.Guests[key] = a
	}
	return h.Guests[key] != nil
}

// tellAll sends every guest that has a seat or is watching the news, which the relay keeps for one that sleeps.
// It calls amend with each, unless that is nil.
func (h *Holder) tellAll(amend func(*news)) {
	inOrder := slices.SortedFunc(maps.Keys(h.guests), func(a, b Key) int { return bytes.Compare(a[:], b[:]) })
	for _, key := range inOrder {
		if h.seatOf(key) != game.Nobody || h.isHere(h.guests[key]) {
			h.tell(key, true, amend)
		}
	}
}

func (h *Holder) headFor(a *attendee) head {
	head := a.Counter.next(h.world.Timer.Now(), true)
	if a.since == 0 {
		a.since = head.Count
	}
	return head
}

func (h *Holder) tell(key Key, retained bool, amend func(*news)) {
	if h.trouble() != "" {
		return
	}
	a, seat := h.guests[key], h.seatOf(key)
	n := news{head: h.headFor(a), Answered: a.Answered, Refused: a.Refused, Room: h.room(), Time: h.Now().UnixMilli()}
	n.Holding = holding{Round: h.Round, Version: h.public().Version, Seat: seat, Any: true}
	if a.has != n.Holding {
		n.Snapshots, n.Link = h.snapshotsFor(a, seat), h.link()
	}
	if amend != nil {
		amend(&n)
	}
	h.relay.publish(a.line.toGuest(), a.line.seal(n), retained)
}

// snapshotsFor returns all that a guest may know of the game, less what it has. Before the first game a seat has no view yet.
func (h *Holder) snapshotsFor(a *attendee, seat game.Seat) []json.RawMessage {
	known := a.known
	if a.has.Round != h.Round || a.has.Seat != seat {
		known = nil
	}
	snapshots := []json.RawMessage{json.RawMessage(h.public().Without(known))}
	if seat != game.Nobody && h.Round > 0 {
		snapshots = append(snapshots, json.RawMessage(h.host.Snapshot(seat).Without(known)))
	}
	return snapshots
}
