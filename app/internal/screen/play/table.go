// Package play is the screen on which a game is played, by two people or
// against the computer. What differs between the games is behind Table.
package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// A Table is what the play screen needs to know about one game. Each visit to
// the screen gets its own.
type Table interface {
	// Draft starts the form for a new game. It follows the last game, which may
	// be nil, and starts from a set-up position unless that is "".
	Draft(last *session.Session, position string) (Draft, error)
	// Levels names the computer's levels, weakest first.
	Levels(l i18n.Lang) []string
	// Request asks the worker for a move in the position on the board.
	Request(s *session.Session, level int) job.Request

	// Scene draws the position on the board.
	Scene(l i18n.Lang, s *session.Session) Scene
	// Pick returns the move that picking a point completes, or "".
	Pick(s *session.Session, p game.Point) string
	// Switches returns the controls that say what the board shows.
	Switches(l i18n.Lang) []app.UI
	// Tools returns the game's own ways to keep and share a game. They may call
	// open to put another game on the board.
	Tools(l i18n.Lang, s *session.Session, open Opener) []app.UI
}

// A Scene is a position as the play screen shows it.
type Scene struct {
	Board *board.Board // without its OnPick
	Alert string       // why the point that was touched cannot be played
	Key   app.UI       // explains the marks

	Detail string // tells of the last move, where its name does not say enough
	Cover  app.UI // lies on the board while the device changes hands
}

// An Opener saves a game and shows it, with a warning about it or nil.
type Opener func(s *session.Session, warning error)

// A Draft is one game's part of the form for a new game.
type Draft interface {
	Fields(l i18n.Lang) []app.UI
	Setup() session.Setup
}
