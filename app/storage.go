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
	return ui.Notice(ui.Warning, l.Explain(store.SaveError()), ui.Link(nav.To(screen.MyGames).String(), ui.IconList, l.T("games.title"), "rescue"))
}
