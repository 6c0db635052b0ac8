package play

import (
	"strings"

	"sanqi/app/internal/screen/newgame"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file takes what the user does in the game.

// Pick takes a tap on a point.
func (c *Controller) Pick(p game.Point) {
	if !c.Client.CanMove() {
		c.ExplainWait()
		return
	}
	c.replies = replies{}
	if move := c.board.Pick(c.Client, p); move != "" {
		c.play(move)
	}
}

// Choose takes one of the Scene's Choices.
func (c *Controller) Choose(move string) { c.play(move) }

// Type takes a move as it was typed, and reports whether it was made.
func (c *Controller) Type(text string) bool {
	move := strings.ToLower(strings.Join(strings.Fields(text), ""))
	if typed := c.game.Look.Typed; typed != nil {
		move = typed(c.Client.Current().View(), move)
	}
	if move == "" || !c.play(move) {
		return false
	}
	c.More = false
	return true
}

func (c *Controller) play(move string) (made bool) {
	c.host.DismissNotice()
	return c.made(c.Client.Play(move))
}

// onlyLooks reports whether the game on the board is not one that Undo may change: it is
// over, or nobody has played in it here.
func (c *Controller) onlyLooks() bool {
	return c.Client.Snapshot().IsOver() || c.Game().IsStudy() || c.Game().ID() == ""
}

// CanUndo reports whether Undo has anywhere to go.
func (c *Controller) CanUndo() bool {
	if c.onlyLooks() {
		return c.Client.CanLookBack()
	}
	return c.Client.CanUndo()
}

// Undo goes back to before the last move of a person here. In a game that is being played it takes that back.
func (c *Controller) Undo() {
	switch {
	case !c.CanUndo():
	case c.onlyLooks():
		c.Client.LookBack()
	default:
		c.made(c.Client.Undo())
	}
}

// Thinking reports whether a move, a hint or the answer to an offer of a draw is being searched for.
func (c *Controller) Thinking() bool { return c.host.Thinking() || c.Client.SeekingHint() }

// ComputerWaits reports whether the position on the board is a computer's turn, and that waits for GoOn.
func (c *Controller) ComputerWaits() bool {
	return c.timer != nil && c.Client.ComputersTurn() && !c.host.Thinking()
}

// StopThinking ends any search.
func (c *Controller) StopThinking() {
	c.Client.DropHint()
	if c.host.Thinking() {
		c.host.Pause()
	}
}

// GoOn lets the computer move in the position on the board.
func (c *Controller) GoOn() {
	c.replies = replies{}
	if c.Client.ComputersTurn() && c.Client.IsLookingBack() {
		c.made(c.Client.GoOn())
	}
	c.host.Resume()
}

// AskForHint asks the strongest level for a move.
func (c *Controller) AskForHint() {
	c.Dismiss()
	c.Client.AskForHint(len(c.game.Computer.Levels))
}

// OfferDraw offers a draw for the person whose turn it is.
func (c *Controller) OfferDraw() {
	c.Dismiss()
	c.More = false
	c.replies.offered = c.Client.OfferDraw() == nil
}

// AskToResign resigns, but wants a second word where that shows every secret.
func (c *Controller) AskToResign() {
	c.More = false
	c.Resigning = c.Client.HasSecrets() && c.Client.Resigner() != game.Nobody
	if !c.Resigning {
		c.Resign()
	}
}

// Resign gives up for the client's Resigner.
func (c *Controller) Resign() {
	c.Resigning = false
	c.made(c.Client.Resign())
}

// SetLevel changes the level of every computer, or at level 0 gives their seats
// to people. Among people alone, it gives computers every seat but the one to act.
func (c *Controller) SetLevel(level int) {
	players := c.Client.Players()
	people := players.People()
	if !players.HasComputer() {
		people = []game.Seat{c.Client.Holder()}
	}
	c.reseat(table.Against(level, len(players), people...).Levels())
}

// SwapSeats moves every player to the next seat.
func (c *Controller) SwapSeats() {
	levels := c.Client.Players().Levels()
	last := len(levels) - 1
	c.reseat(append(levels[last:], levels[:last]...))
	c.More = false
}

// reseat does nothing with a change that would show a secret.
func (c *Controller) reseat(levels []int) {
	wasOver := c.Client.Snapshot().IsOver()
	if c.host.Reseat(levels) != nil {
		return
	}
	newgame.RememberPlayers(c.game, c.Client.Players())
	c.replies = replies{}
	if wasOver {
		c.More = false // the screen says that a new game has begun
	}
}
