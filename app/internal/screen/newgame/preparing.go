package newgame

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// preparation gives each seat a slot of its own, so that one person's screen
// inherits nothing from another's.
func (s *Screen) preparation(p *Preparation) app.UI {
	turn, seats := p.Turn(), s.Game.Seats(s.L, p.public().Now)
	cancel := func() app.UI {
		return &ui.Button{Label: s.L.T("ui.cancel"), Action: "cancel", OnClick: func(app.Context) {
			s.c.CancelPreparation()
			s.showTop()
		}}
	}
	turn.Actions = func() []app.UI { return []app.UI{cancel(), s.readyButton(turn.Seat, len(p.Waiting()) == 1)} }
	slots := []app.UI{
		ui.When(p.Cancelled, func() app.UI { return s.cancelled(p) }),
		ui.When(!p.Cancelled && p.Covered(), func() app.UI {
			return app.Div().Class("page set-up-cover").Body(screen.HandOver(s.L, seats[turn.Seat], func() {
				p.Uncover(turn.Seat)
				s.showTop()
			}), cancel())
		}),
	}
	for seat := range game.Seat(len(seats)) {
		slots = append(slots, ui.When(!p.Cancelled && !p.Covered() && seat == turn.Seat, func() app.UI {
			return s.c.Form.Part.Preparer.Preparation(s.L, turn)
		}))
	}
	return ui.Slot(slots...)
}

func (s *Screen) readyButton(seat game.Seat, last bool) app.UI {
	label := s.L.T("play.ready")
	if last {
		label = s.L.T("play.start")
	}
	return &ui.Button{Label: label, Icon: ui.IconCheck, Primary: true, Action: "ready", OnClick: func(app.Context) {
		s.c.Ready(seat)
		s.showTop()
	}}
}

func (s *Screen) cancelled(p *Preparation) app.UI {
	return app.Div().Class("page set-up-cover").Body(app.Div().Class("hand-over").Role("status").Attr("tabindex", "-1").Body(
		app.P().Text(s.L.T("play.cancelled")),
		app.P().Class("muted").Text(s.L.T("play.cancelled-note")),
		ui.Row(
			&ui.Button{Label: s.L.T("play.bring-back"), Icon: ui.IconUndo, Action: "restore", OnClick: func(app.Context) {
				p.BringBack()
				s.showTop()
			}},
			&ui.Button{Label: s.L.T("ui.close"), Primary: true, Action: "close", OnClick: s.close},
		).Class("even"),
	))
}
