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
type storageWarning struct {
	app.Compo
	L    i18n.Lang
	Path string // of the screen that is shown
}

func (w *storageWarning) OnMount(ctx app.Context) {
	store.Watch(func() { ctx.Dispatch(func(app.Context) {}) })
}

func (w *storageWarning) Render() app.UI {
	return ui.When(store.SaveError() != nil, func() app.UI {
		return app.Div().Class("offer storage-warning").Role("alert").Body(
			ui.Notice(ui.Warning, w.L.T("store.cannot-save")),
			ui.When(w.Path != screen.MyGames, func() app.UI { return ui.Link(nav.To(screen.MyGames).String(), "", w.L.T("store.rescue"), "rescue") }),
		)
	})
}
