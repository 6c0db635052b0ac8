package client

import (
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file turns what people do into commands. Only Play and GoOn act on the position that
// is looked at. All else acts where the game stands.

// send answers the latest snapshot for a seat, with the errors of table.Table.Do.
func (c *Client) send(seat game.Seat, command table.Command) error {
	command.Seat, command.Version = seat, c.seen.Version
	err := c.table.Send(command)
	if err == nil {
		c.Update()
	}
	return err
}

// SetUp hands in the set-up of one of the seats here.
func (c *Client) SetUp(seat game.Seat, setUp string) error {
	return c.send(seat, table.Command{Kind: table.SetUp, Text: setUp})
}

// CanMove reports whether the person at the device may move in the position on the board.
func (c *Client) CanMove() bool {
	return !c.at.Result().Over && len(c.seen.SettingUp) == 0 && c.seen.Seat == c.at.Seating().ToAct
}

// Play makes that person's move. From any other position than the one where the game stands,
// it asks to go on from there. Its error is table.ErrNotAllowed, or else says why the move is illegal.
func (c *Client) Play(move string) error {
	switch {
	case !c.CanMove() || move == "":
		return table.ErrNotAllowed
	case c.IsLookingBack():
		return c.send(c.seen.Seat, table.Command{Kind: table.TakeBack, To: c.at.Path(), Text: move})
	}
	return c.send(c.seen.Seat, table.Command{Kind: table.Move, Text: move})
}

// GoOn asks to go on from the position on the board.
func (c *Client) GoOn() error { return c.takeBack(c.at) }

func (c *Client) takeBack(to game.Position) error {
	asker := c.Holder()
	if asker == game.Nobody && len(c.here) > 0 {
		asker = c.here[0]
	}
	return c.send(asker, table.Command{Kind: table.TakeBack, To: to.Path()})
}

// beforeOwnMove returns the position before the last move that anybody here made on the way to another.
func (c *Client) beforeOwnMove(from game.Position) (to game.Position, found bool) {
	for at := from; at.Ply() > 0; at = at.Before() {
		if c.IsHere(at.Mover()) && at.Move() != game.NoMove {
			return at.Before(), true
		}
	}
	return from, false
}

// CanUndo reports whether somebody here has made a move that still stands.
func (c *Client) CanUndo() bool {
	_, found := c.beforeOwnMove(c.seen.Now)
	return found
}

// Undo asks to take back the last such move, with all that followed it.
func (c *Client) Undo() error {
	if to, found := c.beforeOwnMove(c.seen.Now); found {
		return c.takeBack(to)
	}
	return table.ErrNotAllowed
}

// CanLookBack reports whether somebody here has made a move on the way to the position on the board.
func (c *Client) CanLookBack() bool {
	_, found := c.beforeOwnMove(c.at)
	return found
}

// LookBack shows the position before the last such move. It is Undo for a game that must not change.
func (c *Client) LookBack() {
	to, _ := c.beforeOwnMove(c.at)
	c.Show(to)
}

// Resigner returns the seat for which Resign would give up, or game.Nobody if it cannot. That is
// the seat whose turn it is in the game, whatever is on the board. But between people who keep
// secrets it is the one who has said that they have the device.
func (c *Client) Resigner() game.Seat {
	seat := c.holderAt(c.seen.Now)
	if c.KeepsSecrets() {
		seat = c.seen.Seat
	}
	if !c.seen.IsPlaying() || c.seen.Now.IsOut(seat) {
		return game.Nobody
	}
	return seat
}

// Resign gives up for the Resigner.
func (c *Client) Resign() error {
	if seat := c.Resigner(); seat != game.Nobody {
		return c.send(seat, table.Command{Kind: table.Resign})
	}
	return table.ErrNotAllowed
}

// CanOfferDraw reports whether the person at the device may offer a draw now: on
// their own turn, and not again after a refusal.
func (c *Client) CanOfferDraw() bool {
	s := c.seen
	return s.IsPlaying() && c.Resigner() == s.ToAct() && s.Request == nil && !s.DrawDeclined
}

// OfferDraw offers it for the position where the game stands, which comes onto the board.
func (c *Client) OfferDraw() error {
	if !c.CanOfferDraw() {
		return table.ErrNotAllowed
	}
	c.Show(c.seen.Now)
	return c.send(c.seen.ToAct(), table.Command{Kind: table.OfferDraw})
}

// Asked returns the people here who have still to answer the table's request. The computers answer first.
func (c *Client) Asked() (people []game.Seat) {
	q := c.seen.Request
	if q == nil || c.needsNoQuestion(q) {
		return nil
	}
	for _, seat := range q.Awaited {
		if c.Players()[seat].IsComputer() {
			return nil
		}
		if c.IsHere(seat) {
			people = append(people, seat)
		}
	}
	return people
}

// needsNoQuestion reports whether the tap that asked for a take-back speaks for all who share this device.
// It does unless a secret is at stake. One who plays alone confirms only the first such take-back.
func (c *Client) needsNoQuestion(q *table.Request) bool {
	hasConfirmed := len(c.Players().People()) == 1 && c.seen.Help.Has(table.Revealed)
	return q.Kind == table.TakeBack && c.IsHere(q.By) && (!q.Reveals || hasConfirmed)
}

// agreeUnasked answers for one such seat. The Update that follows answers for the next.
func (c *Client) agreeUnasked() {
	q := c.seen.Request
	for _, seat := range c.here {
		if q.Awaits(seat) && c.needsNoQuestion(q) {
			c.Agree(seat)
			return
		}
	}
}

// Agree gives one person's consent to the request.
func (c *Client) Agree(seat game.Seat) {
	if c.IsHere(seat) {
		_ = c.send(seat, table.Command{Kind: table.Agree}) // a second tap has nothing to answer
	}
}

// Decline refuses the request for the people here, or withdraws it if it is theirs.
func (c *Client) Decline() {
	q := c.seen.Request
	switch asked := c.Asked(); {
	case len(asked) > 0:
		_ = c.send(asked[0], table.Command{Kind: table.Decline}) // which an awaited seat always may
	case q != nil && c.IsHere(q.By):
		_ = c.send(q.By, table.Command{Kind: table.Decline})
	}
}
