package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
)

func (s *Screen) cover() app.UI {
	m, now := s.c.Match, s.c.Match.Current()
	return s.handOver(s.Game.Seats(s.L, now)[m.Holder()], func() { m.Uncover(now) })
}

// handOver asks for the device to be passed to a player, who then lifts the cover.
func (s *Screen) handOver(to page.Figure, lift func()) app.UI {
	return app.Div().Class("hand-over").DataSet("cover", to.Swatch).Body(
		app.P().Text(s.L.T("cover.pass", to.Name)),
		&ui.Button{Label: s.L.T("cover.lift", to.Name), Primary: true, Action: "uncover", OnClick: func(app.Context) {
			lift()
			s.focusBoard()
		}},
	)
}

// forgetting holds a control that is made anew when a cover comes or goes. The
// point that one person last touched, or a move that they typed, tells of a secret.
func (s *Screen) forgetting(control app.UI) app.UI {
	if s.c.Match.Covered() {
		return ui.Slot(ui.Slot(), control)
	}
	return ui.Slot(control, ui.Slot())
}

// focusBoard hands the keyboard to the board that a cover, or its lifting, brings.
func (s *Screen) focusBoard() { ui.FocusWhenDrawn(s.ctx, board.TabStop) }
