package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// storageWarning says on every screen that something is not saved. It floats,
// since it comes a moment after a move and must not shift the board under a finger.
func storageWarning(l i18n.Lang, path string) app.UI {
	return ui.When(store.SaveError() != nil, func() app.UI {
		return app.Div().Class("offer storage-warning").Role("alert").Body(
			ui.Notice(ui.Warning, l.T("store.cannot-save")),
			ui.When(path != screen.MyGames, func() app.UI { return ui.Link(nav.To(screen.MyGames).String(), "", l.T("store.rescue"), "rescue") }),
		)
	})
}
