package friends

import (
	"slices"

	"sanqi/app/internal/remote"
	"sanqi/rules/game"
)

// This file takes what the user does before a game: taking a seat, setting up, and asking for another game.

// IsSeated reports whether the user has a seat.
func (c *Controller) IsSeated() bool { return c.Status.Seat != game.Nobody }

// IsJoining reports whether the user has asked for a seat, and waits for the answer.
func (c *Controller) IsJoining() bool { return !c.IsSeated() && c.Status.Wishing != nil }

// IsReady reports whether the user has said that the next game may start, even if the table has not heard that yet.
func (c *Controller) IsReady() bool {
	if wish := c.Status.Wishing; wish != nil {
		return wish.Ready
	}
	return c.IsSeated() && c.Status.Chairs[c.Status.Seat].Ready
}

// CanJoin reports whether the user may ask for a seat. They may before the table has answered.
func (c *Controller) CanJoin() bool {
	s := c.Status
	hasRoom := s.Chairs == nil || slices.ContainsFunc(s.Chairs, remote.Chair.IsFree)
	return hasRoom && s.Round == 0 && !s.Closed && !c.IsSeated() && s.Trouble != remote.OtherRelease
}

// Join takes any free seat.
func (c *Controller) Join() { c.Sit(remote.AnySeat) }

// Sit takes a free seat, in place of any that the user has.
func (c *Controller) Sit(seat game.Seat) { c.wish(seat, c.IsReady() || !c.IsSeated()) }

// wish gives the user a stock set-up, unless they have one. One who is ready has no editor open.
func (c *Controller) wish(seat game.Seat, ready bool) {
	own := c.Place.Own()
	if own.SetUp == "" && c.game.SetUps.Stock != nil {
		own.SetUp = c.game.SetUps.Stock()
	}
	own.Arranging = own.Arranging && !ready
	c.Place.SetOwn(own)
	c.Place.Wish(remote.Wish{Seat: seat, Name: remote.OwnName.Get(), SetUp: own.SetUp, Ready: ready})
	c.changed()
}

// SetName stores the user's name, and tells it to a table at which they wait for the first game.
func (c *Controller) SetName(typed string) {
	remote.SetOwnName(typed)
	switch wish := c.Status.Wishing; {
	case c.Status.Round > 0:
	case wish != nil:
		c.wish(wish.Seat, wish.Ready)
	case c.IsSeated():
		c.wish(remote.AnySeat, c.IsReady())
	}
}

// IsArranging reports whether the user is changing their set-up.
func (c *Controller) IsArranging() bool {
	isBetweenGames := c.Play == nil || c.Play.Client.Snapshot().IsOver()
	return c.Place.Own().Arranging && c.IsSeated() && isBetweenGames && !c.Status.Closed
}

// Arrange opens the editor on a set-up that nobody has seen, unless the user has one. The game waits for Ready.
func (c *Controller) Arrange() {
	own := c.Place.Own()
	if own.SetUp == "" {
		own.SetUp = c.game.SetUps.Fresh()
	}
	own.Arranging = true
	c.Place.SetOwn(own)
	c.wish(remote.AnySeat, false)
}

// Rearrange takes each change that is made in the editor.
func (c *Controller) Rearrange(setUp string) {
	if own := c.Place.Own(); own.Arranging && own.SetUp != setUp {
		c.Place.SetOwn(remote.Own{SetUp: setUp, Arranging: true})
	}
}

// CloseEditor keeps the set-up as it is, without saying that the user is ready.
func (c *Controller) CloseEditor() { c.Place.SetOwn(remote.Own{SetUp: c.Place.Own().SetUp}) }

// Ready hands in the user's set-up. The game starts once everybody has done so.
func (c *Controller) Ready() { c.wish(remote.AnySeat, true) }

// Rematch asks for another game, first opening the editor where there is a set-up. If the user has asked, it withdraws that.
func (c *Controller) Rematch() {
	switch {
	case c.IsReady():
		c.wish(remote.AnySeat, false)
	case c.Status.HasSetUp:
		c.Arrange()
	default:
		c.Ready()
	}
}

// OthersAreReady reports whether somebody else waits for the next game.
func (c *Controller) OthersAreReady() bool {
	for seat, chair := range c.Status.Chairs {
		if chair.Ready && game.Seat(seat) != c.Status.Seat {
			return true
		}
	}
	return false
}

// CanGiveUp reports whether the user may give a seat to the computer.
func (c *Controller) CanGiveUp(seat game.Seat) bool { return c.Holds() && c.holder.CanGiveUp(seat) }

// AskToGiveUp gives a seat to the computer, but wants a second word if a person has it.
func (c *Controller) AskToGiveUp(seat game.Seat) {
	c.GivingUp = seat
	if c.Status.Chairs[seat].IsFree() {
		c.GiveUp()
	}
}

// GiveUp gives the seat in GivingUp to the computer.
func (c *Controller) GiveUp() {
	seat := c.GivingUp
	c.GivingUp, c.ShowsTable = game.Nobody, false
	c.holder.GiveUp(seat)
}

// Free takes a seat from whoever has it, before the first game. Only the table's device can.
func (c *Controller) Free(seat game.Seat) { c.holder.Free(seat) }

// NextSeat returns the seat that the user has in the next game. In a rematch each moves on by one.
func (c *Controller) NextSeat() game.Seat {
	if c.Status.Round == 0 {
		return c.Status.Seat
	}
	return (c.Status.Seat + 1) % game.Seat(len(c.Status.Chairs))
}
