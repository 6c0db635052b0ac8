package play

import (
	"strings"

	"sanqi/app/internal/page"
	"sanqi/rules/game"
)

// This file takes what the user does in the game.

// CanAct reports whether the table takes a command of the user's now.
func (c *Controller) CanAct() bool { return c.table.State().Hold == "" }

// CanMove reports whether the user may move in the position on the board.
func (c *Controller) CanMove() bool { return c.Client.CanMove() && c.CanAct() }

// Pick takes a tap on a point.
func (c *Controller) Pick(p game.Point) {
	if !c.CanMove() {
		c.ExplainWait()
		return
	}
	c.replies = replies{}
	if move := c.board.Pick(c.Client, p); move != "" {
		c.play(move)
	}
}

// PickWhileWaiting takes a tap while the user may not move. They may make notes while people elsewhere think.
func (c *Controller) PickWhileWaiting(scene page.Scene, p game.Point) {
	c.replies.waited = nil
	isNoted := c.Client.HasOthers() && scene.Note != nil && scene.Note(p)
	if !isNoted {
		c.ExplainWait()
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
	if !c.CanAct() {
		c.ExplainWait()
		return false
	}
	c.table.DismissRemark()
	asksBack := c.Client.IsLookingBack()
	made = c.made(c.Client.Play(move))
	c.noteAskedBack(made && asksBack)
	return made
}

// CanUndo reports whether Undo has anywhere to go.
func (c *Controller) CanUndo() bool {
	if c.table.State().OnlyLooks {
		return c.Client.CanLookBack()
	}
	return c.Client.CanUndo() && c.CanAct()
}

// Undo goes back to before the last move of a person here. In a game that is being played it takes that back.
func (c *Controller) Undo() {
	switch {
	case !c.CanUndo():
	case c.table.State().OnlyLooks:
		c.Client.LookBack()
	default:
		c.noteAskedBack(c.made(c.Client.Undo()))
	}
}

// Thinking reports whether a move, a hint or the answer to an offer of a draw is being searched for.
func (c *Controller) Thinking() bool { return c.table.State().Thinking || c.Client.SeekingHint() }

// OfferDraw offers a draw for the person whose turn it is.
func (c *Controller) OfferDraw() {
	c.Dismiss()
	c.More = false
	c.replies.offered = c.Client.OfferDraw() == nil
}

// CanOfferDraw reports whether OfferDraw would.
func (c *Controller) CanOfferDraw() bool { return c.Client.CanOfferDraw() && c.CanAct() }

// Withdraw takes back the user's own request.
func (c *Controller) Withdraw() {
	c.replies = replies{}
	c.Client.Decline()
}

// CanResign reports whether the user has a seat to give up.
func (c *Controller) CanResign() bool { return c.Client.Resigner() != game.Nobody && c.CanAct() }

// AskToResign resigns, but wants a second word where that shows every secret, or ends the game of people elsewhere.
func (c *Controller) AskToResign() {
	c.More = false
	c.Resigning = c.CanResign() && (c.Client.HasSecrets() || c.Client.HasOthers())
	if !c.Resigning {
		c.Resign()
	}
}

// Resign gives up for the client's Resigner.
func (c *Controller) Resign() {
	c.Resigning = false
	c.made(c.Client.Resign())
}
