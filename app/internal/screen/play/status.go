package play

import (
	"cmp"
	"slices"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Status tells of a game that goes on.
type Status struct {
	Sentence, Detail string
	Warning          string // or ""
}

// Status describes the position on the board, of which the game has drawn a scene.
func (c *Controller) Status(l i18n.Lang, scene page.Scene) Status {
	return Status{c.sentence(l, scene.Task != ""), c.detail(l, scene), cmp.Or(c.trouble(l), scene.Warning)}
}

// sentence says whose turn it is. A task is more than a move of the seat's own side.
func (c *Controller) sentence(l i18n.Lang, hasTask bool) string {
	now, state := c.Client.Current(), c.table.State()
	toAct := now.Seating().ToAct
	seat, player := c.game.Seats(l, now)[toAct].Name, c.game.Names(l, c.Client.Players(), now)[toAct]
	switch {
	case state.Sent != nil:
		return l.T("table.sending")
	case state.ComputerWaits:
		return l.T("play.paused")
	case c.Client.ComputersTurn():
		return l.T("play.thinking")
	case c.isUser(toAct) && hasTask:
		return l.T("play.your-turn", seat)
	case c.isUser(toAct):
		return l.T("play.your-move", seat)
	case hasTask && player != "":
		return l.T("play.players-turn", seat, player)
	case hasTask:
		return l.T("play.turn", seat)
	case player != "":
		return l.T("play.player-to-move", seat, player)
	}
	return l.T("play.to-move", seat)
}

func (c *Controller) detail(l i18n.Lang, scene page.Scene) string {
	at, request, state := c.Client, c.Client.Snapshot().Request, c.table.State()
	switch {
	case state.Sent != nil && state.Sent.Kind == table.Move:
		return l.T("table.move-waits", c.game.MoveWords(l, state.Sent.Text))
	case at.HintReason() != "":
		return l.T("play.hinted-because", c.hintWords(l), c.game.Computer.Explain(l, at.HintReason()))
	case at.Hint() != "":
		return l.T("play.hinted", c.hintWords(l))
	case request != nil && state.Thinking:
		return l.T("table.draw-weighed")
	case request != nil && at.HasOthers() && at.IsHere(request.By):
		return l.T("table.you-ask." + string(request.Kind))
	case request != nil && at.HasOthers():
		return l.T("table.asks."+string(request.Kind), c.nameOf(l, request.By))
	case at.SeekingHint():
		return l.T("table.seeking-hint")
	}
	if detail := cmp.Or(scene.Task, scene.Detail); detail != "" {
		return detail
	}
	return c.game.LastMove(l, at.Current())
}

// hintWords names the move that is advised. One on the board is named as it is typed.
func (c *Controller) hintWords(l i18n.Lang) string {
	if hint := c.Client.Hint(); game.IsChoice(hint) {
		return l.T("play.quoted", c.game.MoveWords(l, hint))
	}
	return c.Client.Hint()
}

// trouble says why a game between devices stands still, or returns "".
func (c *Controller) trouble(l i18n.Lang) string {
	state, s := c.table.State(), c.Client.Snapshot()
	if state.Trouble != "" {
		return l.T(state.Trouble)
	}
	awaited := []game.Seat{s.ToAct()}
	if s.Request != nil {
		awaited = s.Request.Awaited
	}
	for seat, isAway := range state.Away {
		if isAway && slices.Contains(awaited, game.Seat(seat)) {
			return l.T("table.away", c.nameOf(l, game.Seat(seat)))
		}
	}
	return ""
}

// nameOf names the person in a seat as they stand in the game, or else the seat.
func (c *Controller) nameOf(l i18n.Lang, seat game.Seat) string {
	now := c.Client.Snapshot().Now
	return cmp.Or(c.Client.Players()[seat].Name, c.game.Seats(l, now)[seat].Name)
}

// TakeBackQuestion says who asks to take moves back, and where the game would go on.
func (c *Controller) TakeBackQuestion(l i18n.Lang) string {
	s := c.Client.Snapshot()
	to, _ := s.History.At(s.Request.To)
	return l.T("table.asks-back-to", c.nameOf(l, s.Request.By), to.Number()+1)
}
