package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/client"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// A PlayBoard draws a client's snapshot for the play screen, and turns taps into moves. It may
// remember what has been touched, such as the piece that is about to move.
type PlayBoard interface {
	// Scene draws the position on the board.
	Scene(v Visit, c *client.Client) Scene
	// Pick returns the move that picking a point completes, or "".
	Pick(c *client.Client, p game.Point) string
	// Release lets go of what has been touched, as Escape asks.
	Release()
}

// A Scene is a position as the play screen shows it. Every field but Board may be empty.
type Scene struct {
	Board   *board.Board // without its OnPick
	Alert   string       // why the point that was touched cannot be played
	Detail  string       // tells of the last move, where its name does not say enough
	Warning string       // one short line that stays in view, such as of a coming draw
	Key     app.UI       // explains the marks, where the screen has room for that
	Dialog  app.UI       // what the game has opened over the screen
	// Advises says that the board shows which moves are good, which counts as a hint does.
	Advises bool

	// Task says what the seat to act must do, where that is not just to move.
	Task string
	// Choices are the moves that are made with a button, and not on the board.
	Choices []Choice

	// Note takes a tap that makes no move, such as one for a guess, and reports whether the point allows that.
	Note func(game.Point) bool

	// SeatNotes holds, by seat, what the game adds to that seat's card, or nil.
	SeatNotes []app.UI
	// Corners holds, by seat, where that seat's card stands on a board whose corners are empty.
	Corners []Corner

	// Switches are the controls that say what the board shows.
	Switches []app.UI
	// Tools returns the game's own ways to keep and share the game that is shown. They
	// may call open to put another on the board.
	Tools func(shown *saved.Game, open Opener) []app.UI
	// Receiver takes what is dropped or pasted while the Tools are not shown. It draws nothing else.
	Receiver func(open Opener) app.UI
}

// A Corner is one of a square board's, as the user sees it.
type Corner string

// The corners.
const (
	BottomLeft  Corner = "bottom-left"
	BottomRight Corner = "bottom-right"
	TopRight    Corner = "top-right"
	TopLeft     Corner = "top-left"
)

// A Choice is a move with the words on its button.
type Choice struct{ Move, Label string }

// An Opener stores a game and shows it, with a warning about it or nil.
type Opener func(g *saved.Game, warning error)
