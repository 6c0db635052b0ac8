package play

import (
	"sanqi/app/internal/screen/newgame"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file takes what the user asks of the computer.

// ComputerWaits reports whether the position on the board is a computer's turn, and that waits for GoOn.
func (c *Local) ComputerWaits() bool {
	return c.timer != nil && c.Client.ComputersTurn() && !c.host.Thinking()
}

// StopThinking ends any search.
func (c *Local) StopThinking() {
	c.Client.DropHint()
	if c.host.Thinking() {
		c.host.Pause()
	}
}

// GoOn lets the computer move in the position on the board.
func (c *Local) GoOn() {
	c.replies = replies{}
	if c.Client.ComputersTurn() && c.Client.IsLookingBack() {
		c.made(c.Client.GoOn())
	}
	c.host.Resume()
}

// AskForHint asks the strongest level for a move.
func (c *Local) AskForHint() {
	c.Dismiss()
	c.Client.AskForHint(len(c.game.Computer.Levels))
}

// sides returns the side of each seat.
func (c *Local) sides() []game.Side { return c.Client.Current().Seating().Sides }

// SetLevel changes the level of every computer but a partner, or at level 0 gives all their seats
// to people. Among people alone, it gives computers every seat but the one to act.
func (c *Local) SetLevel(level int) {
	players := c.Client.Players()
	people := players.People()
	if !players.HasComputer() {
		people = []game.Seat{c.Client.Holder()}
	}
	changed := table.Against(level, len(players), people...)
	c.reseat(changed.WithPartnerLevel(c.sides(), players.PartnerLevel(c.sides())).Levels())
}

// SetPartnerLevel changes the level of the computer that plays on the user's side.
func (c *Local) SetPartnerLevel(level int) {
	c.reseat(c.Client.Players().WithPartnerLevel(c.sides(), level).Levels())
}

// SwapSeats moves every player to the next seat.
func (c *Local) SwapSeats() {
	levels := c.Client.Players().Levels()
	last := len(levels) - 1
	c.reseat(append(levels[last:], levels[:last]...))
	c.More = false
}

// reseat does nothing with a change that would show a secret.
func (c *Local) reseat(levels []int) {
	wasOver := c.Client.Snapshot().IsOver()
	if c.host.Reseat(levels) != nil {
		return
	}
	newgame.RememberPlayers(c.game, c.Client)
	c.replies = replies{}
	if wasOver {
		c.More = false // the screen says that a new game has begun
	}
}
