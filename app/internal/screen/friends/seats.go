package friends

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// seats lists who has each seat.
func (s *Screen) seats() app.UI {
	var items []app.UI
	for seat, row := range s.c.Rows(s.L) {
		items = append(items, s.seat(game.Seat(seat), row))
	}
	return app.Ul().Class("chairs").Aria("label", s.L.T("sheet.seats")).Body(items...)
}

func (s *Screen) seat(seat game.Seat, row Row) app.UI {
	c, l := s.c, s.L
	free := l.T("friends.free-seat", row.Figure.Name)
	if row.Mine {
		free = l.T("friends.stand-up")
	}
	return app.Li().Class("chair", ui.ClassIf(row.Mine, "mine"), ui.ClassIf(c.Status.Chairs[seat].IsFree(), "free")).DataSet("chair", int(seat)).Body(
		app.Raw(ui.Swatch(row.Figure.Swatch)),
		app.Div().Class("chair-text").Body(
			app.P().Class("chair-who").Body(app.Span().Text(row.Who), screen.Presence(l, row.Presence)),
			app.P().Class("muted").Text(row.Note),
		),
		ui.When(row.CanSit, func() app.UI {
			return &ui.Button{Label: l.T("friends.sit"), Action: "sit", OnClick: func(app.Context) { c.Sit(seat) }}
		}),
		ui.When(row.CanGiveUp, func() app.UI {
			return &ui.Button{Label: l.T("sheet.computer"), Icon: ui.IconComputer, Action: "give-up", OnClick: func(app.Context) { c.AskToGiveUp(seat) }}
		}),
		ui.When(row.CanFree, func() app.UI {
			return &ui.Button{Label: free, Icon: ui.IconClose, IconOnly: true, Action: "free-seat", OnClick: func(app.Context) { c.Free(seat) }}
		}),
	)
}

func (s *Screen) giveUpDialog() app.UI {
	c, l := s.c, s.L
	row := c.Rows(l)[c.GivingUp]
	return &ui.Dialog{L: l, Title: l.T("friends.give-up-title"), OnClose: func(app.Context) { c.GivingUp = game.Nobody }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(l.T("friends.give-up-means", row.Figure.Name)),
			&ui.Button{Label: l.T("friends.give-up"), Icon: ui.IconComputer, Primary: true, Action: "give-up-agreed", OnClick: ui.Do(c.GiveUp)},
		}
	}}
}

func (s *Screen) leaveLabel() string {
	if s.c.Holds() {
		return s.L.T("friends.close")
	}
	return s.L.T("friends.leave")
}

// leaveButton holds the place of the way to give up the table, for one who has a place at it.
func (s *Screen) leaveButton() app.UI {
	c := s.c
	return ui.When(c.Holds() || c.IsSeated() || c.IsJoining(), func() app.UI {
		return &ui.Button{Label: s.leaveLabel(), Action: "leave-table", OnClick: ui.Do(c.AskToLeave)}
	})
}

func (s *Screen) leaveDialog() app.UI {
	c := s.c
	return &ui.Dialog{L: s.L, Title: s.leaveLabel(), OnClose: func(app.Context) { c.Leaving = false }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(s.L.T(c.LeavingMeans())),
			&ui.Button{Label: s.leaveLabel(), Primary: true, Action: "leave-agreed", OnClick: ui.Do(c.Leave)},
		}
	}}
}
