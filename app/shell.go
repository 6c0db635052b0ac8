package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/home"
	"sanqi/app/internal/screen/settings"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// shell is the root component: the header, the current screen and what floats
// above it.
type shell struct {
	app.Compo
	prefs       settings.Preferences
	places      places
	paths       string // of all the places, for the tests that visit each
	path        string // of the screen that is shown
	drawn       string // and of the one that was last rendered,
	slot        int    // in this slot
	updateReady bool
	installable bool
	showKeys    bool
}

func (s *shell) OnInit() {
	s.places, s.prefs = allPlaces(), settings.Load()
	s.path = nav.Current().Path
	for _, p := range s.places {
		s.paths += p.path + " "
	}
}

func (s *shell) OnMount(ctx app.Context) {
	nav.Watch(func() { ctx.Dispatch(s.follow) })
	unsaved := false
	store.Watch(func() {
		if now := store.SaveError() != nil; now != unsaved {
			unsaved = now
			ctx.Dispatch(func(app.Context) {})
		}
	})
	platform.OnUpdate(func() { ctx.Dispatch(func(app.Context) { s.updateReady = true }) })
	platform.OnInstallable(func(can bool) { ctx.Dispatch(func(app.Context) { s.installable = can }) })
	platform.Listen(app.Window(), "keydown", func(e app.Event) {
		if ui.Shortcut(e) == "?" {
			ctx.Dispatch(func(app.Context) { s.showKeys = true })
		}
	})
	ctx.Handle(settings.Changed, func(app.Context, app.Action) {
		s.prefs = settings.Load()
		s.setTitle()
	})
	platform.Listen(app.Window().Call("matchMedia", settings.DarkQuery), "change", func(app.Event) { ctx.NewAction(settings.Changed) })
	platform.OnLaunch(func(file platform.File) { ctx.Dispatch(func(app.Context) { screen.OpenFile(games, file) }) })
	ui.GuardTaps(ctx)
	ui.StayOnPage()
	ui.FoldOnEscape()
	s.setTitle()
	ctx.Defer(func(app.Context) { platform.Document().Get("documentElement").Get("dataset").Set("ready", "") })
	ui.DrawNow(ctx)
}

// follow treats a change of screen as a browser treats a change of page.
func (s *shell) follow(ctx app.Context) {
	if s.path == nav.Current().Path {
		return
	}
	s.path = nav.Current().Path
	s.setTitle()
	ctx.Defer(func(app.Context) {
		ui.ScrollToTop()
		if platform.Document().Get("activeElement").Equal(platform.Document().Get("body")) {
			ui.Focus("main")
		}
	})
}

// heading names the current screen.
func (s *shell) heading() string {
	l := s.prefs.Lang
	current, ok := s.places.at(s.path)
	switch {
	case !ok:
		return l.T("shell.name")
	case current.game == nil:
		return l.T(current.Title)
	}
	return current.game.Title(l) + " · " + l.T(current.Title)
}

func (s *shell) setTitle() {
	title := s.heading()
	if name := s.prefs.Lang.T("shell.name"); title != name {
		title += " · " + name
	}
	platform.Document().Set("title", title)
}

func (s *shell) Render() app.UI {
	l := s.prefs.Lang
	main := app.Main().TabIndex(-1)
	if store.SaveError() != nil {
		main.Class("unsaved") // which makes room for the warning
	}
	return app.Div().Class("shell", ui.ClassIf(s.updateReady, "with-update")).Body(
		ui.When(s.updateReady, s.updateBar),
		&header{L: l, Dark: s.prefs.Dark, Route: nav.Current()},
		main.Body(
			app.H1().Class("spoken").Text(s.heading()),
			storageWarning(l, s.path),
			s.screens(),
		),
		ui.When(s.showKeys, s.keysDialog),
		&ui.Toaster{},
	)
}

// updateBar stands above the header, and the screen makes room for it.
func (s *shell) updateBar() app.UI {
	l, offer := s.prefs.Lang, "shell.update-ready"
	if store.AtRisk() {
		offer = "shell.update-loses"
	}
	return app.Div().Class("update-bar").Role("status").Body(
		app.P().Text(l.T(offer)),
		&ui.Button{Label: l.T("shell.update"), Action: "update", OnClick: ui.Do(platform.ApplyUpdate)},
		&ui.Button{Label: l.T("shell.later"), Icon: ui.IconClose, IconOnly: true, Action: "later", OnClick: func(app.Context) { s.updateReady = false }},
	)
}

// screens draws each screen in the slot that the one before it did not use. Otherwise
// go-app would hand one game's component, with its state, to the same screen of another game.
func (s *shell) screens() app.UI {
	route := nav.Current()
	if route.Path != s.drawn {
		s.drawn, s.slot = route.Path, 1-s.slot
	}
	slots := []app.UI{ui.Slot(), ui.Slot()}
	if p, known := s.places.at(route.Path); known {
		slot := app.Div().Class("slot").DataSet("screen", p.path)
		if p.game != nil {
			slot.Class("in-" + p.game.Rules.Name) // for that game's stylesheets
		}
		slots[s.slot] = slot.Body(p.Build(page.Visit{L: s.prefs.Lang, Game: p.game, Route: route}))
	} else {
		slots[s.slot] = ui.Slot(s.home(route))
	}
	return app.Div().Class("slot").DataSet("screens", s.paths).Body(slots...)
}

func (s *shell) home(route nav.Route) app.UI {
	l := s.prefs.Lang
	return ui.Slot(
		ui.When(route.Path != "/", func() app.UI {
			return app.Div().Class("page").Body(ui.Notice(ui.Error, l.T("shell.not-found", "#"+route.Path)))
		}),
		&home.Screen{L: l, Games: games, Installable: s.installable},
	)
}
