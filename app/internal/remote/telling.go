package remote

import (
	"encoding/json"

	"sanqi/rules/game"
)

// This file is what the table sends.

// slowestLine is how many bytes a guest is trusted to receive in a tick.
const slowestLine = 100 << 10

// reply answers a poll, unless much of the earlier answers may still be on its way.
func (h *Holder) reply(key Key) {
	a := h.guests[key]
	if h.trouble() != "" || a.backlog > slowestLine {
		return
	}
	sealed := a.line.seal(h.newsFor(key))
	a.backlog += len(sealed)
	h.publish(a, sealed, false)
}

// tellAll tells every guest that is here, and every one that has a seat. It passes over an absent one
// that is out of a game which goes on, whose news would grow with each move.
func (h *Holder) tellAll() {
	for _, key := range h.guestKeys() {
		seat := h.seatOf(key)
		takesPart := seat != game.Nobody && (!h.isPlaying() || !h.public().Now.IsOut(seat))
		if takesPart || h.isHere(h.guests[key]) {
			h.tell(key, h.newsFor(key))
		}
	}
}

// tellLast tells every guest that the table is away from now on, or is closed for good.
func (h *Holder) tellLast(isClosed bool) {
	for _, key := range h.guestKeys() {
		n := h.newsFor(key)
		n.Leaving, n.Calling, n.Room.Closed = true, false, isClosed
		h.tell(key, n)
	}
}

// tell sends news that the relay keeps for a guest that sleeps. It keeps one piece, so the guest must poll for more.
func (h *Holder) tell(key Key, n news) {
	a := h.guests[key]
	sealed := a.line.seal(n)
	if len(sealed) > largestPiece {
		n.Snapshots, n.Link, n.Calling = nil, "", true
		sealed = a.line.seal(n)
	}
	h.publish(a, sealed, true)
}

// tellCount answers an outdated poll, whose sender's clock may have been put back, with the count that it must
// pass. The answer has no Count of its own, so a poll that is replayed changes nothing at either end.
func (h *Holder) tellCount(a *attendee) {
	h.publish(a, a.line.seal(head{Protocol: protocol, FromTable: true, Heard: a.Counter.Heard}), false)
}

// tellProtocol answers a guest of another release.
func (h *Holder) tellProtocol(a *attendee) { h.publish(a, a.line.seal(h.headFor(a)), false) }

func (h *Holder) publish(a *attendee, sealed []byte, retained bool) {
	for _, piece := range cut(sealed) {
		h.relay.publish(a.line.toGuest(), piece, retained)
	}
}

func (h *Holder) headFor(a *attendee) head { return a.Counter.next(h.world.Timer.Now(), true) }

func (h *Holder) newsFor(key Key) news {
	a, seat := h.guests[key], h.seatOf(key)
	n := news{head: h.headFor(a), Answered: a.Answered, Refused: a.Refused, Calling: !h.isHere(a), Room: h.room(), Time: h.Now().UnixMilli()}
	n.Holding = holding{Round: h.Round, Version: h.public().Version, Seat: seat, Any: true}
	if a.has != n.Holding {
		n.Snapshots, n.Link = h.snapshotsFor(a, seat), h.link()
	}
	return n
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
