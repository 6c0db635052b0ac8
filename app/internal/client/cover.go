package client

import "sanqi/rules/game"

// This file decides whose view is on the screen.

// HasSecrets reports whether the game holds something that a player must not see.
func (c *Client) HasSecrets() bool { return c.seen.Secrecy != game.NothingHidden }

// ViewsDiffer reports whether the game has secrets, and the seats know different things.
func (c *Client) ViewsDiffer() bool { return c.seen.Secrecy == game.HiddenBySeat }

// KeepsSecrets reports whether people at this device know different things.
func (c *Client) KeepsSecrets() bool { return c.seen.KeepsSecrets(c.here) }

// Holder returns the seat of the person who has the device, or is to be handed it: the only
// person, or else the one to act on the board. While another is to act among several
// people it is Nobody, unless they are partners who share their secrets.
func (c *Client) Holder() game.Seat { return c.holderAt(c.public) }

func (c *Client) holderAt(p game.Position) game.Seat {
	switch toAct := p.Seating().ToAct; {
	case len(c.here) == 1:
		return c.here[0]
	case c.IsHere(toAct):
		return toAct
	case len(c.here) == 0 || !c.ViewsDiffer() || c.KeepsSecrets():
		return game.Nobody
	}
	for _, seat := range c.here {
		if !p.IsOut(seat) {
			return seat
		}
	}
	return c.here[0]
}

// Covered reports whether the device is changing hands, as it is after every
// change of the board between people whose views differ. The client then sends no
// move and gives no hint, since either could give a secret away.
func (c *Client) Covered() bool { return !c.uncovered && c.KeepsSecrets() && c.Holder() != game.Nobody }

// Uncover says that the Holder has the device. It takes the position over which
// the cover was drawn, so that a late tap cannot lift the next one.
func (c *Client) Uncover(at game.Position) {
	if at == c.at {
		c.uncovered = true
		c.refresh()
	}
}

// viewer returns the seat whose view may be drawn.
func (c *Client) viewer() game.Seat {
	if c.Covered() {
		return game.Nobody
	}
	return c.Holder()
}

// Guesses returns those of the seat that is looking, or "". It is given the name of each seat.
// Seats that see alike share theirs.
func (c *Client) Guesses(seats []string) string {
	if c.seen.Seat == game.Nobody {
		return ""
	}
	return c.table.Guesses(seats[c.seen.SeesAs[c.seen.Seat]])
}

// SetGuesses changes and stores them, if a seat is looking.
func (c *Client) SetGuesses(seats []string, text string) {
	if c.seen.Seat != game.Nobody {
		c.table.SetGuesses(seats[c.seen.SeesAs[c.seen.Seat]], text)
	}
}
