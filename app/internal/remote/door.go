package remote

import "sanqi/rules/game"

// This file is how the table comes to listen to a guest.

// The limits of a table.
const (
	mostGuests     = 12 // who are listened to at once, with a seat or without
	mostRemembered = 64 // who have ever asked for anything
	mostStrangers  = 10 // whose keys are tried in a second, since that is slow
	largestPoll    = 16 << 10
)

// knocked takes a message at the door, which begins with its sender's public key.
func (h *Holder) knocked(message []byte) {
	if len(message) < len(Key{}) || len(message) > largestPoll {
		return
	}
	key, sealed := Key(message), message[len(Key{}):]
	if h.guests[key] == nil {
		h.admit(key, sealed)
	}
	if h.guests[key] != nil {
		h.polled(key, sealed)
	}
}

// admit listens to a device that shows the invitation's secret, if there is room.
func (h *Holder) admit(key Key, sealed []byte) {
	h.strangers++
	if h.strangers > mostStrangers || key == h.data.Keys.Public || key == (Key{}) {
		return
	}
	var p poll
	if !h.data.Keys.lineTo(key).open(sealed, &p) || p.Knock != (knock{key, h.data.Invitation.Secret}) {
		return
	}
	a := h.Guests[key]
	if a == nil {
		a = new(attendee)
	}
	if len(h.guests) >= mostGuests {
		mayJoin := h.Round == 0 && p.Ask != nil && p.Ask.Number > a.Answered
		h.dropWatcher(mayJoin)
	}
	if len(h.guests) < mostGuests {
		h.listenTo(key, a)
	}
}

// dropWatcher stops listening to a guest without a seat: to one that is away, or else if it must to any.
func (h *Holder) dropWatcher(must bool) {
	var dropped Key
	for _, key := range h.guestKeys() {
		isAway := !h.isHere(h.guests[key])
		if h.seatOf(key) == game.Nobody && (isAway || must && dropped == (Key{})) {
			dropped = key
		}
	}
	if a := h.guests[dropped]; a != nil {
		h.relay.unsubscribe(a.line.toTable())
		delete(h.guests, dropped)
	}
}

// listenTo keeps of a guest only what is stored.
func (h *Holder) listenTo(key Key, a *attendee) {
	a.Counter.restart()
	a.contact = contact{line: h.data.Keys.lineTo(key)}
	h.guests[key] = a
	h.relay.subscribe(a.line.toTable(), func(sealed []byte) { h.polled(key, sealed) })
}
