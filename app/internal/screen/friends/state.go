package friends

import (
	"slices"

	"sanqi/app/internal/remote"
	"sanqi/app/internal/screen/play"
	"sanqi/rules/table"
)

// State implements play.Table.
func (c *Controller) State() play.TableState {
	s, snapshot := c.Status, c.Play.Client.Snapshot()
	state := play.TableState{
		OnlyLooks: snapshot.IsOver() || !c.IsSeated(), Assisted: snapshot.Help.Has(table.Revealed),
		Sent: s.Waiting, Hold: c.whyHeld(), Trouble: c.Trouble(),
	}
	for _, chair := range s.Chairs {
		state.Away = append(state.Away, chair.Away)
	}
	if remark := c.remark(); remark != c.dismissed {
		state.Remark = remark
	}
	return state
}

// remark returns the key of the message that says what has become of the user's seat, or of what they asked for, or "".
func (c *Controller) remark() string {
	isOver := c.Play.Client.Snapshot().IsOver()
	switch s := c.Status; {
	case !isOver && s.Refused:
		return "friends.refused"
	case s.GivenUp:
		return "friends.given-up"
	case isOver && c.IsReady() && s.Closed:
		return "friends.closed"
	case isOver && c.IsReady() && slices.ContainsFunc(s.Chairs, func(chair remote.Chair) bool { return chair.Away }):
		return "friends.rematch-waits"
	}
	return ""
}

// DismissRemark implements play.Table.
func (c *Controller) DismissRemark() { c.dismissed = c.remark() }

// whyHeld returns the key of the message that says why the user can do nothing in the game, or "".
func (c *Controller) whyHeld() string {
	switch s := c.Status; {
	case c.Play.Client.Snapshot().IsOver():
		return "friends.over"
	case s.Closed:
		return "friends.closed"
	case !c.IsSeated():
		return "friends.only-watching"
	case s.Waiting != nil:
		return "friends.on-its-way"
	}
	return ""
}

// Trouble returns the key of the short message that says why nothing can happen at the table, or "".
func (c *Controller) Trouble() string {
	if c.Status.Closed {
		return "friends.closed"
	}
	return string(c.Status.Trouble)
}
