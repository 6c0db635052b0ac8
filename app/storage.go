package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// storageWarning says on every screen that something is not saved.
func (s *shell) storageWarning() app.UI {
	l := s.prefs.lang
	return app.Div().Class("storage-warning").Role("alert").Body(ui.Notice(ui.Warning, l.T("store.cannot-save"),
		&ui.Button{Label: l.T("store.try-again"), Action: "save-again", OnClick: func(app.Context) { go store.Retry() }},
		ui.When(s.path != screen.MyGames, func() app.UI {
			return ui.Link(nav.To(screen.MyGames).String(), ui.IconList, l.T("games.title"), "rescue")
		}),
	))
}
