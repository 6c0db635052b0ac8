package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// storageWarning says on every screen that something is not saved. It floats,
// since it comes a moment after a move and must not shift the board under a finger.
func (s *shell) storageWarning() app.UI {
	l := s.prefs.lang
	return app.Div().Class("offer storage-warning").Role("alert").Body(
		ui.Notice(ui.Warning, l.T("store.cannot-save")),
		ui.When(s.path != screen.MyGames, func() app.UI { return ui.Link(nav.To(screen.MyGames).String(), "", l.T("games.title"), "rescue") }),
	)
}
