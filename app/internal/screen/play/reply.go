package play

import (
	"cmp"
	"errors"
	"time"

	"sanqi/app/i18n"
	"sanqi/rules/table"
)

// remarkTime is how long a remark may hide the result of a game.
const remarkTime = 3 * time.Second

// A Reply answers what the user last did. The screen shows one at a time, and the zero Reply is none.
type Reply struct {
	Text    string
	IsError bool
	// Lasting is set if no change of the board ends it, so that it needs a button to close it.
	Lasting bool
}

// replies is what has been answered since the board last changed.
type replies struct {
	refusal   error
	waited    *int // stands for the last try to move while nobody may, or is nil
	offered   bool // the user has offered a draw, and has not closed the answer
	askedBack bool // the user has asked people elsewhere to take back a move
}

// Refusal says why the last move was not made, or returns nil.
func (c *Controller) Refusal() error { return cmp.Or(c.replies.refusal, c.failure()) }

// failure says why the last search gave no move or hint.
func (c *Controller) failure() error { return cmp.Or(c.table.State().Failure, c.Client.HintFailure()) }

// made takes the table's answer to a move, and reports whether the move was made.
func (c *Controller) made(err error) bool {
	switch {
	case err == nil:
		c.Problem = nil
	case errors.Is(err, table.ErrNotAllowed):
		c.ExplainWait()
	default:
		c.replies.refusal = err
	}
	return err == nil
}

// noteAskedBack has a refusal told, if the user has just asked people elsewhere to take back a move.
func (c *Controller) noteAskedBack(asked bool) {
	c.replies.askedBack = asked && c.Client.HasOthers() && c.awaitsAnswer()
}

func (c *Controller) awaitsAnswer() bool {
	return c.table.State().Sent != nil || c.Client.Snapshot().Request != nil
}

// ExplainWait answers a try to move while the person at the device may not.
func (c *Controller) ExplainWait() {
	if c.CanMove() {
		return
	}
	try := new(int)
	c.replies.refusal, c.replies.waited = nil, try
	if c.Client.Current().Result().Over && c.timer != nil {
		c.timer.After(remarkTime, func() {
			if c.replies.waited == try {
				c.replies.waited = nil
			}
		})
	}
}

// whyWait returns the key of the message that says why no move can be made now.
func (c *Controller) whyWait() string {
	state, at := c.table.State(), c.Client
	switch {
	case state.Hold != "":
		return state.Hold
	case at.Current().Result().Over:
		return "table.wait-over"
	case at.Covered():
		return "table.wait-covered"
	case at.HasOthers() && !at.ComputersTurn():
		return "table.wait-turn"
	case state.ComputerWaits && at.IsLookingBack():
		return "table.wait-earlier"
	case state.ComputerWaits:
		return "table.wait-paused"
	case state.CanSkip:
		return "table.wait-out"
	}
	return "table.wait-thinking"
}

// Reply returns the newest answer. An alert is the Scene's, and may be "".
func (c *Controller) Reply(l i18n.Lang, alert string) Reply {
	switch remark := c.table.State().Remark; {
	case c.replies.waited != nil && c.failure() == nil && !c.CanMove():
		return Reply{Text: l.T(c.whyWait())}
	case c.Refusal() != nil:
		return Reply{Text: l.Explain(c.Refusal()), IsError: true}
	case alert != "":
		return Reply{Text: alert, IsError: true}
	case c.replies.offered && c.Client.Snapshot().DrawDeclined:
		return Reply{Text: l.T("table.draw-declined")}
	case c.replies.askedBack && !c.awaitsAnswer():
		return Reply{Text: l.T("table.take-back-declined")}
	case c.Problem != nil:
		return Reply{Text: l.Explain(c.Problem), IsError: true, Lasting: true}
	case remark != "":
		return Reply{Text: l.T(remark), Lasting: true}
	}
	return Reply{}
}

// Dismiss closes every Reply that can be closed, and lets go of what has been touched on the board.
func (c *Controller) Dismiss() {
	c.replies, c.Problem = replies{}, nil
	c.table.DismissRemark()
	c.board.Release()
}
