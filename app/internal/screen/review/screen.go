// Package review is the screen that goes over a game: its graph, its bad moves
// with their reasons, and a second try at each. A Controller holds all that the
// screen knows, and a Screen draws it.
package review

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// A Coach is what the screen needs to know about one game. The game has no
// secrets, its sides take turns, and its tasks include job.Review and job.Try.
type Coach struct {
	// Board draws a position, ready for the side to move to place a piece.
	Board func(l i18n.Lang, at game.Position) *board.Board
	// Exact says that the values are proved, and never estimates.
	Exact bool
	// Opening names the opening that leads to a position. It is nil if the game has no such names.
	Opening func(l i18n.Lang, at game.Position) app.UI
	// Puzzles is nil if the game has none.
	Puzzles Puzzles
}

// Entry returns the review screen, for a game's list of screens.
func Entry(c Coach) page.Entry {
	return page.Entry{Name: page.Review, Title: "review.title", Under: page.Play, Build: func(v page.Visit) app.UI {
		return &Screen{Visit: v, coach: c}
	}}
}

// Screen is the review screen of one game.
type Screen struct {
	app.Compo
	page.Visit

	coach Coach
	c     *Controller
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c = NewController(s.Game, s.coach.Puzzles, s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) { s.c.Run(engine.For(ctx)) }

// OnUpdate implements app.Updater.
func (s *Screen) OnUpdate(app.Context) { s.c.FollowAddress() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.c.Stop() }
