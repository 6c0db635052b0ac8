package friends

import (
	"cmp"
	"slices"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/remote"
	"sanqi/rules/game"
)

// Heading says what the user has come to, or waits for, before the first game.
func (c *Controller) Heading(l i18n.Lang) string {
	from := c.Place.Invitation().From
	switch s := c.Status; {
	case s.Closed:
		return l.T("friends.closed-title")
	case c.CanJoin() && !c.Holds() && from != "":
		return l.T("friends.invited-by", from)
	case c.CanJoin() && !c.Holds():
		return l.T("friends.invited")
	case c.Holds() && slices.ContainsFunc(s.Chairs, remote.Chair.IsFree):
		return l.T("friends.invite")
	case !c.IsSeated() && !c.Holds():
		return l.T("friends.full")
	case c.IsSeated() && !c.IsReady():
		return l.T("friends.get-ready")
	}
	return l.T("friends.waiting")
}

// Advice returns the key of the message that says at length what the Trouble is and what to do about it, or "".
func (c *Controller) Advice() string {
	switch trouble := c.Status.Trouble; {
	case c.Status.Closed:
		return "friends.closed-advice"
	case trouble == remote.Connecting:
		return ""
	case trouble == remote.NoRelay && c.Holds():
		return "friends.no-relay-for-table"
	case trouble == remote.NoRelay:
		return "friends.no-relay-for-guest"
	case trouble == remote.TableAway:
		return "friends.table-away-advice"
	}
	return string(c.Status.Trouble)
}

// LeavingMeans returns the key of the message that says what leaving the table would cost, or "" if that is nothing.
func (c *Controller) LeavingMeans() string {
	isPlaying := c.Play != nil && !c.Play.Client.Snapshot().IsOver()
	switch {
	case c.Status.Closed:
		return ""
	case c.Holds() && isPlaying:
		return "friends.close-ends-game"
	case c.Holds():
		return "friends.close-means"
	case isPlaying:
		return "friends.leave-means"
	}
	return ""
}

// A Row says who has a seat, and what the user can do about that.
type Row struct {
	Figure   page.Figure
	Who      string
	Note     string
	Presence string // as on a play.Card
	Mine     bool

	CanSit, CanGiveUp, CanFree bool
}

// Rows describes each seat. There are none until the table has answered.
func (c *Controller) Rows(l i18n.Lang) (rows []Row) {
	table := c.Place.Snapshot(game.Nobody)
	if table == nil {
		return nil
	}
	isChoosing := c.Status.Round == 0 && !c.Status.Closed
	for i, figure := range c.game.Seats(l, table.Now) {
		seat, chair := game.Seat(i), c.Status.Chairs[i]
		row := Row{Figure: figure, Mine: seat == c.Status.Seat}
		row.Who, row.Note = c.who(l, seat), c.note(l, seat, figure)
		row.CanSit = isChoosing && chair.IsFree() && (c.IsSeated() || len(c.Status.Chairs) > 2)
		row.CanGiveUp = c.CanGiveUp(seat) && (chair.Person || len(c.Status.Chairs) > 2)
		row.CanFree = isChoosing && !chair.IsFree() && c.Holds()
		switch {
		case !chair.Person || row.Mine:
		case chair.Away:
			row.Presence = "away"
		default:
			row.Presence = "connected"
		}
		rows = append(rows, row)
	}
	return rows
}

func (c *Controller) who(l i18n.Lang, seat game.Seat) string {
	switch chair := c.Status.Chairs[seat]; {
	case seat == c.Status.Seat:
		return l.T("table.you")
	case chair.Computer:
		return l.T("sheet.computer")
	case chair.IsFree():
		return l.T("friends.free")
	default:
		return cmp.Or(chair.Name, l.T("friends.a-friend"))
	}
}

// note names a seat, says whether it is the user's partner, and how its person stands.
func (c *Controller) note(l i18n.Lang, seat game.Seat, figure page.Figure) string {
	note, chair := figure.Name, c.Status.Chairs[seat]
	sides := c.Place.Snapshot(game.Nobody).Now.Seating().Sides
	if c.IsSeated() && seat != c.Status.Seat && sides[seat] == sides[c.Status.Seat] {
		note += " · " + l.T("friends.partner")
	}
	switch {
	case chair.Away:
		note += " · " + l.T("seat.away")
	case chair.Person && !chair.Ready && c.Status.Round == 0:
		note += " · " + l.T("friends.not-ready")
	}
	return note
}
