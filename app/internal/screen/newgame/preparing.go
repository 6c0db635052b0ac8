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
		return &ui.Button{Label: s.L.T("ui.cancel"), Action: "cancel", OnClick: s.step(s.c.CancelPreparation)}
	}
	turn.Actions = func() []app.UI { return []app.UI{cancel(), s.readyButton(turn.Seat, len(p.Waiting()) == 1)} }
	slots := []app.UI{
		ui.When(!p.Cancelled, func() app.UI { return &ui.Layer{OnBack: s.step(s.c.CancelPreparation)} }),
		ui.When(p.Cancelled, func() app.UI { return s.cancelled(p) }),
		ui.When(!p.Cancelled && p.Covered(), func() app.UI {
			return app.Div().Class("page set-up-cover").Body(screen.HandOver(s.L, seats[turn.Seat], p.public().Players[turn.Seat].Name, func() {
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
	return &ui.Button{Label: label, Icon: ui.IconCheck, Primary: true, Action: "ready", OnClick: s.step(func() { s.c.Ready(seat) })}
}

func (s *Screen) cancelled(p *Preparation) app.UI {
	return twoWays(s.L.T("play.cancelled"), s.L.T("play.cancelled-note"),
		&ui.Button{Label: s.L.T("play.bring-back"), Icon: ui.IconUndo, Action: "restore", OnClick: s.step(p.BringBack)},
		&ui.Button{Label: s.L.T("ui.close"), Primary: true, Action: "close", OnClick: s.close},
	)
}

// question asks what is to become of a preparation that stands in the way of a new game.
func (s *Screen) question() app.UI {
	return twoWays(s.L.T("play.unfinished"), s.L.T("play.unfinished-note"),
		&ui.Button{Label: s.L.T("play.go-on-setting-up"), Action: "go-on", OnClick: s.step(s.c.GoOn)},
		&ui.Button{Label: s.L.T("play.new"), Primary: true, Action: "start-anew", OnClick: s.step(s.c.StartAnew)},
	)
}

// step makes a handler of an action that replaces all that is on screen.
func (s *Screen) step(do func()) func(app.Context) {
	return func(app.Context) {
		do()
		s.showTop()
	}
}

// twoWays fills the screen with a message and two buttons.
func twoWays(title, note string, first, second app.UI) app.UI {
	return app.Div().Class("page set-up-cover").Body(app.Div().Class("hand-over").Role("status").Attr("tabindex", "-1").Body(
		app.P().Text(title),
		app.P().Class("muted").Text(note),
		ui.Row(first, second).Class("even"),
	))
}
