// Package analysis is the screen on which the engine studies a Gomoku position
// while the user tries moves, and keeps them as variations with comments.
// A Controller holds all that the screen knows, and a Screen draws it.
package analysis

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/clockface"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Path is the path of the screen. It takes the parameters of the play screen,
// or a position as "p" with any "rule". A "ply" is the move to start at, and a
// "back" the address to return to.
const Path = "/gomoku/analysis"

// Entry returns the screen, for the game's list of screens.
func Entry() page.Entry {
	return page.Entry{
		Name: page.Analysis, Title: "analysis.title", Opens: []string{".sgf", ".psq", ".lib", ".sav", ".txt"},
		Build: func(v page.Visit) app.UI { return &Screen{Visit: v} },
	}
}

// Screen is the analysis board.
type Screen struct {
	app.Compo
	page.Visit

	ctx       app.Context
	c         *Controller
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.c = NewController(s.Game, s.Route, func() string { return s.L.T("analysis.title") })
}

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listeners.Keep(ui.WatchStore(ctx, s.c.FollowStorage))
	s.c.Run(engine.For(ctx), clockface.Timers(ctx))
}

// OnUpdate implements app.Updater.
func (s *Screen) OnUpdate(app.Context) { s.c.FollowAddress() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.c.Stop()
	s.listeners.Stop()
}

func (s *Screen) show(at game.Position) {
	s.c.Show(at)
	ui.DrawNow(s.ctx)
}

func (s *Screen) pick(_ app.Context, p game.Point) { s.c.Pick(p) }

func (s *Screen) open(opened *saved.Game, warning error) {
	s.c.Open(opened, warning)
	ui.ScrollToTop()
}

func (s *Screen) emptyBoard(size int) {
	s.c.EmptyBoard(size)
	ui.ScrollToTop()
}

func (s *Screen) pass(app.Context) {
	s.c.Play(gomoku.Pass)
	ui.ScrollToTop()
}
