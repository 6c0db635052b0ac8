package remote

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file is about who has which seat, and when a game begins.

// Seats implements client.Table.
func (h *Holder) Seats() []game.Seat { return seatsOf(h.seat()) }

// seatOf returns the seat of a device, or game.Nobody.
func (h *Holder) seatOf(device Key) game.Seat {
	if i := slices.IndexFunc(h.Chairs, func(s chair) bool { return s.Device == device && device != (Key{}) }); i >= 0 {
		return game.Seat(i)
	}
	return game.Nobody
}

func (s chair) isFree() bool { return s.Device == (Key{}) && !s.Computer }

func (h *Holder) room() Room {
	r := Room{HasSetUp: h.HasSetUp}
	for _, s := range h.Chairs {
		c := Chair{Person: s.Device != (Key{}), Computer: s.Computer, Name: s.Name, Ready: s.Ready, Holds: s.Device == h.data.Keys.Public}
		c.Away = c.Person && !c.Holds && !h.isHere(h.guests[s.Device])
		r.Chairs = append(r.Chairs, c)
	}
	return r
}

// Wish implements Place.
func (h *Holder) Wish(w Wish) {
	if h.Round == 0 {
		h.data.Invitation.From = CleanName(w.Name)
	}
	h.refused = !h.grant(h.data.Keys.Public, w)
	h.announce()
}

// grant reports whether a device's wish could be met. Seats are chosen only before the first game,
// so that nobody ever sees a second army. After a game, a wish only says that its person is ready for another.
func (h *Holder) grant(device Key, w Wish) bool {
	own := h.seatOf(device)
	wanted := w.Seat
	if wanted == AnySeat || h.Round > 0 {
		wanted = own
	}
	if w.Seat == AnySeat && own == game.Nobody && h.Round == 0 {
		wanted = game.Seat(slices.IndexFunc(h.Chairs, chair.isFree))
	}
	switch {
	case w.Seat == game.Nobody && h.Round == 0:
		h.free(own)
		return true
	case h.isPlaying(), !h.isSeat(wanted), wanted != own && !h.Chairs[wanted].isFree():
		return false
	case h.HasSetUp && w.Ready && !h.isSetUp(wanted, w.SetUp):
		return false
	}
	h.free(own)
	h.Chairs[wanted] = chair{Device: device, Name: CleanName(w.Name), Ready: w.Ready}
	if h.HasSetUp && w.Ready {
		h.Chairs[wanted].SetUp = w.SetUp
	}
	h.beginIfReady()
	return true
}

func (h *Holder) isSeat(seat game.Seat) bool { return 0 <= seat && int(seat) < len(h.Chairs) }

func (h *Holder) free(seat game.Seat) {
	if seat != game.Nobody {
		h.Chairs[seat] = chair{}
	}
}

func (h *Holder) isSetUp(seat game.Seat, setUp string) bool {
	tree, _ := h.host.Contents()
	_, err := h.rules.Deploy(tree.Root().State(), seat, setUp)
	return err == nil
}

// Free takes a seat from whoever has it, before the first game.
func (h *Holder) Free(seat game.Seat) {
	if h.Round == 0 && h.isSeat(seat) {
		h.free(seat)
		h.announce()
	}
}

// CanGiveUp reports whether the computer may be given a seat: before the first game a free
// one, and later one whose device is away although the relay is not.
func (h *Holder) CanGiveUp(seat game.Seat) bool {
	switch {
	case !h.isSeat(seat):
		return false
	case h.Round == 0:
		return h.Chairs[seat].isFree()
	}
	return h.room().Chairs[seat].Away && h.trouble() == ""
}

// GiveUp has the computer play a seat from now on. No person ever takes one over, since they would see its army.
func (h *Holder) GiveUp(seat game.Seat) {
	switch {
	case !h.CanGiveUp(seat):
	case h.isPlaying():
		levels := h.public().Players.Levels()
		levels[seat] = h.levelAt(seat)
		_ = h.host.Reseat(levels) // which is refused only if a seat runs out of time just now; the chair follows the table
	default:
		h.Chairs[seat] = chair{Computer: true}
		h.beginIfReady()
		h.announce()
	}
}

// levelAt returns the level at which a computer plays a seat.
func (h *Holder) levelAt(seat game.Seat) int {
	own, sides := h.seat(), h.public().Now.Seating().Sides
	if h.PartnerLevel > 0 && own != game.Nobody && sides[own] == sides[seat] {
		return h.PartnerLevel
	}
	return h.Level
}

func (h *Holder) players() (players table.Players) {
	for seat, s := range h.Chairs {
		player := table.Player{Name: s.Name}
		if s.Computer {
			player.Level = h.levelAt(game.Seat(seat))
		}
		players = append(players, player)
	}
	return players
}

// beginIfReady starts a game once every seat is taken and every person is ready. A rematch needs a
// person who wants it, and in it each player moves on by one seat.
func (h *Holder) beginIfReady() {
	isAwaited := slices.ContainsFunc(h.Chairs, func(s chair) bool { return !s.Ready && !s.Computer })
	isWanted := h.Round == 0 || slices.ContainsFunc(h.Chairs, func(s chair) bool { return s.Ready })
	if h.isPlaying() || isAwaited || !isWanted {
		return
	}
	old, record := h.host.Contents()
	start := old.Root().State()
	if h.Round > 0 {
		last := len(h.Chairs) - 1
		h.Chairs = slices.Concat(h.Chairs[last:], h.Chairs[:last])
		start = h.supply.Rematch(h.public().History.Start())
	}
	tree := game.NewTree(h.deploy(start))
	for _, move := range h.FirstMoves {
		_ = tree.Play(move) // the sheet has played them from the same start
	}
	h.Round++
	h.beginRound()
	h.setGame(tree, table.Record{Players: h.players(), Clocks: table.Clocks{Control: record.Clocks.Control}})
	h.runGame()
}

// deploy returns a start with every seat's set-up, and leaves the seats not ready for the game after it.
func (h *Holder) deploy(start game.State) game.State {
	for seat, s := range h.Chairs {
		h.Chairs[seat].SetUp, h.Chairs[seat].Ready = "", false
		if !h.HasSetUp {
			continue
		}
		if s.Computer {
			s.SetUp = h.supply.SetUp(h.levelAt(game.Seat(seat)))
		}
		if next, err := h.rules.Deploy(start, game.Seat(seat), s.SetUp); err == nil { // each was checked as it came
			start = next
		}
	}
	return start
}
