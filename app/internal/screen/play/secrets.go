package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// A keeper is a Table whose players may have secrets from each other.
type keeper interface {
	// covered reports whether the device is changing hands. The screen then
	// takes no move and gives no hint, as either could give a piece away.
	covered(s *session.Session) bool
	// private reports whether the two sides see different things.
	private(s *session.Session) bool
}

// A preparer is a Draft whose players have something to do between the form and
// the first move.
type preparer interface {
	// seat names the sides that people play, and reports whether they must prepare.
	seat(people []game.Side) bool
	// preparation fills the screen until it calls start or cancel.
	preparation(l i18n.Lang, start, cancel func(app.Context)) app.UI
}

func (s *Screen) covered() bool {
	k, ok := s.table.(keeper)
	return ok && k.covered(s.session)
}

// firstOpponent returns whom a newcomer faces. A game with secrets would greet
// two people with a cover, so there it is the computer.
func (s *Screen) firstOpponent() (level int, computer game.Side) {
	if _, ok := s.table.(keeper); ok {
		return 1, game.Second
	}
	return 0, game.First
}

// seatsFixed reports whether a change of seats would show one side's secrets.
func (s *Screen) seatsFixed() bool {
	k, ok := s.table.(keeper)
	return ok && k.private(s.session)
}

// askToResign wants a second word where resigning shows every piece.
func (s *Screen) askToResign(ctx app.Context) {
	if s.resigning = s.session.Secret(); !s.resigning {
		s.resign(ctx)
	}
}

func (s *Screen) resignDialog() app.UI {
	state := s.session.Node().State()
	return &ui.Dialog{L: s.L, Title: s.L.T("play.resign"), OnClose: func(app.Context) { s.resigning = false }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(s.L.T("play.resign-shows", look.Side(s.L, state, s.resigner()))),
			&ui.Button{Label: s.L.T("play.resign"), Icon: ui.IconFlag, Primary: true, Action: "resign-agreed", OnClick: s.resign},
		}
	}}
}

// submit ends the form: the game starts, or first its preparation.
func (s *Screen) submit(ctx app.Context) {
	f := s.form
	if f == nil || f.preparing != nil { // a second click within one frame
		return
	}
	people := []game.Side{game.First, game.Second}
	if f.level > 0 {
		people = []game.Side{f.computer.Other()}
	}
	if p, ok := f.draft.(preparer); ok {
		ui.ScrollToTop()
		if p.seat(people) {
			f.preparing = p
			return
		}
	}
	s.start(ctx)
}
