package mygames

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
)

// keeping says where the games are, and whether the browser may clear them.
func (s *Screen) keeping() app.UI {
	promise := "games.may-be-cleared"
	if s.persistent {
		promise = "games.persistent"
	}
	return ui.Slot(
		app.P().Class("muted").Text(s.L.T("games.where")),
		app.P().Class("muted").DataSet("persistent", s.persistent).Text(s.L.T(promise)),
		ui.When(app.IsClient && platform.ClearsAfterAWeek(), func() app.UI { return ui.Notice(ui.Warning, s.L.T("games.safari")) }),
	)
}
