package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen/clockface"
	"sanqi/app/internal/ui"
)

// Entry returns the play screen, for a game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: page.Play, Title: "tab.play", Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// Screen is the play screen of one game.
type Screen struct {
	app.Compo
	page.Visit

	c         *Local
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c = NewLocal(s.Game, s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.listeners.Keep(
		ui.WatchStore(ctx, s.c.FollowStorage),
		clockface.FollowVisibility(ctx, s.c.SetHidden),
	)
	s.c.Run(Worker(ctx, s.Game), clockface.Timers(ctx))
}

// OnUpdate implements app.Updater.
func (s *Screen) OnUpdate(app.Context) { s.c.FollowAddress() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.c.Stop()
	s.listeners.Stop()
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	if s.c.noGame { // the sheet is about to take its place
		return ui.Slot()
	}
	return &View{Visit: s.Visit, Controller: func() *Controller { return &s.c.Controller }, Parts: s.parts}
}
