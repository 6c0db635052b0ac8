// Package mygames is the list of saved games, and the backup of all that is stored.
// A Controller holds all that the screen knows, and a Screen draws it.
package mygames

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// Screen is the list of games.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Games []*page.Game

	ctx        app.Context
	c          *Controller
	persistent bool // the browser has promised to keep the games
	listeners  platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c, s.persistent = NewController(s.Games), platform.Persistent() }

// OnMount keeps the list in step with other tabs.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listeners.Keep(ui.WatchStore(ctx, s.refresh))
	ui.TakeFiles(ctx, &s.listeners, s.importFile)
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.listeners.Stop() }

func (s *Screen) refresh() {
	s.persistent = platform.Persistent()
	s.c.Refresh()
}

// game returns the game that a saved one is of.
func (s *Screen) game(of *saved.Game) *page.Game { return page.Named(s.Games, of.Rules().Name) }

func (s *Screen) rename(_ app.Context, name string) bool {
	s.focusRenamed()
	s.c.Rename(name)
	return false
}

func (s *Screen) renameKey(ctx app.Context, e app.Event) {
	if e.Get("key").String() == "Escape" {
		s.cancelRenaming(ctx)
	}
}

func (s *Screen) cancelRenaming(app.Context) {
	s.focusRenamed()
	s.c.Renaming = ""
}

// focusRenamed gives the keyboard back to the row that is being renamed, once that is drawn again.
func (s *Screen) focusRenamed() {
	row := `[data-saved="` + app.Window().Get("CSS").Call("escape", s.c.Renaming).String() + `"] a`
	s.ctx.Defer(func(app.Context) {
		if link := s.JSValue().Call("querySelector", row); link.Truthy() {
			ui.HandFocus(link, "focus")
		}
	})
}

func (s *Screen) restore(app.Context) {
	s.c.Restore()
	s.keepFocus("[data-saved] a")
}

// keepFocus hands the keyboard to an element, if the one that has it is gone once the list is drawn again.
func (s *Screen) keepFocus(selector string) {
	s.ctx.Defer(func(app.Context) {
		if ui.FocusIsLost() {
			ui.Focus(selector)
		}
	})
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	cannotSave := store.SaveError() != nil
	return app.Div().Class("page games", ui.ClassIf(cannotSave, "backup-first")).Body(
		app.Div().Class("stack").Body(
			s.wayToBackup(),
			ui.Problem(s.L, s.c.problem),
			s.c.unread.Offer(s.L, s.importIn),
			app.Div().Class("slot").Role("status").Body(s.importStatus(), ui.When(len(s.c.deleted) > 0, s.restoreOffer)),
			s.list(),
		),
		s.backup(),
	)
}

func (s *Screen) restoreOffer() app.UI {
	return app.Div().Class("offer").Body(
		app.P().Text(s.L.T("games.deleted", len(s.c.deleted))),
		&ui.Button{Label: s.L.T("ui.undo"), Icon: ui.IconUndo, Primary: true, Action: "restore", OnClick: s.restore},
	)
}

func (s *Screen) list() app.UI {
	var rows []app.UI
	for _, it := range s.c.shown() {
		rows = append(rows, s.row(it))
	}
	unplayed := len(s.c.items) - len(rows)
	return ui.Slot(
		ui.When(len(rows)+len(s.c.tables) == 0 && store.SaveError() == nil, func() app.UI { return app.P().Class("nothing").Text(s.L.T("games.none")) }),
		ui.When(len(s.c.tables) > 0, s.openTables),
		app.Ul().Class("list").Body(rows...),
		ui.When(s.c.unlisted > 0, func() app.UI {
			return &ui.Button{Label: s.L.T("games.more"), Action: "more-games", OnClick: ui.Do(s.c.ListMore)}
		}),
		ui.When(unplayed > 0, func() app.UI {
			return &ui.Button{Label: s.L.T("games.unplayed", unplayed), Action: "unplayed-games", OnClick: func(app.Context) { s.c.ShowsUnplayed = true }}
		}),
	)
}
