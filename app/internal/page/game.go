// Package page defines the one value that a game gives the page. Shared code
// asks that value, and never compares a game's name or switches on its types.
// Each game's value is made in its own folder below games.
package page

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/rating"
)

// A Game is everything in the page that differs from one game to another. Beside it, the game's
// folder has css/ and messages/, where "name.NAME" and "about.NAME" are what the home screen says of it,
// and "question.NAME" of any programming problem.
type Game struct {
	Rules game.Definition
	// Art is the trusted markup inside its picture on the home screen.
	Art func() string
	// Thumbnail is like Art, for a position of a saved game. It may be nil.
	Thumbnail func(at game.Position) string
	// Picture draws a position for sending, as one who sits in a seat would have it before them. It may be nil.
	Picture func(l i18n.Lang, at game.Position, nearest game.Seat) board.Picture
	// Screens lists its screens, with the tabs in their order. Among them are New, Play, Table and Review.
	Screens []Entry
	// RecordScreen names the screen on which a saved record opens, if that is not the play screen.
	RecordScreen string

	Look     Look
	Computer Computer
	// NewSheetPart starts the choices for a new game. It follows the start of the last
	// game, which may be nil, or begins from a set-up position unless that is "".
	NewSheetPart func(last game.View, position string) (SheetPart, error)
	// SetUps is zero unless its players set something up.
	SetUps SetUps
	// NewBoard returns the board for one visit to the play screen.
	NewBoard func() PlayBoard

	// Preferences returns its own controls for the settings screen. It may be nil.
	Preferences func(l i18n.Lang) []app.UI
	// Daily returns the puzzle of the date of now, and may wait for storage. It is
	// nil if the game has none.
	Daily func(l i18n.Lang, now time.Time) Daily
	// Practice returns how the user stands with its puzzles at a time, and may wait
	// for storage. It is nil if the game has none.
	Practice func(now time.Time) Practice
}

// Practice is how the user stands with a game's puzzles.
type Practice struct {
	Due   int       // how many missed puzzles, from their games or not, are to be tried again now
	Route nav.Route // leads to those
	// Rating returns their rating at the puzzles. It reads every puzzle, which the home screen should not wait for.
	Rating func() rating.Standing
}

// A Daily is a game's puzzle of the day, and how the user has fared with such.
type Daily struct {
	Route   nav.Route
	Task    string // such as "Black wins in 4"
	Picture string // trusted markup, as Art gives it
	Solved  bool
	// Run is on how many days in a row the day's puzzle was solved, up to today
	// or, while today's is open, up to yesterday. Longest is the most there ever were.
	Run, Longest int
	// Week says for the last seven days, today last, whether the day's puzzle was solved.
	Week [7]bool
}

// An Entry is one of a game's screens.
type Entry struct {
	Name  string // the end of its path
	Title string // a message's key
	Under string // if only links lead to it, the Name of the tab that is current there
	// Opens lists the endings of the files that lead to it, such as ".txt". It takes them with
	// ui.TakeFiles, and web/manifest.json names them for the installed app.
	Opens []string
	Build func(Visit) app.UI
}

// The names of the screens to which shared code links. Every game has New, Play, Table and Review.
const (
	Judge    = ""
	New      = "new"
	Play     = "play"
	Table    = "table"
	Quiz     = "test"
	Cases    = "cases"
	Problem  = "problem"
	Review   = "review"
	Analysis = "analysis"
	Picture  = "picture"
	Rules    = "rules"
)

// A Visit is what a screen is built from. A component embeds it, and so is
// rendered again when the language or the address changes.
type Visit struct {
	L     i18n.Lang
	Game  *Game
	Route nav.Route
}

// WayBack returns the address that the visit's "back" names, or else the usual one.
func (v Visit) WayBack(usual nav.Route) nav.Route {
	if back := v.Route.Get("back"); back != "" {
		return nav.Parse(back)
	}
	return usual
}

// Title returns the game's name in a language.
func (g *Game) Title(l i18n.Lang) string { return l.T("name." + g.Rules.Name) }

// Path returns the path of the game's screen with some name.
func (g *Game) Path(screen string) string { return Path(g.Rules.Name, screen) }

// Path returns the path of a screen of the game with some name.
func Path(gameName, screen string) string {
	if screen == Judge {
		return "/" + gameName
	}
	return "/" + gameName + "/" + screen
}

// HeldTable returns the address of a table between devices, on the device that holds it under an ID.
func (g *Game) HeldTable(id string) nav.Route { return nav.To(g.Path(Table)).With("id", id) }

// Has reports whether the game has a screen with some name.
func (g *Game) Has(screen string) bool {
	return slices.ContainsFunc(g.Screens, func(e Entry) bool { return e.Name == screen })
}

// IsForStudents reports whether the screen belongs to its game's programming problem. Any other is for players.
func (e Entry) IsForStudents() bool {
	return slices.Contains([]string{Judge, Quiz, Cases, Problem}, e.Name)
}

// PlayerTabs returns the tabs of those who play the game.
func (g *Game) PlayerTabs() []Entry {
	return slices.DeleteFunc(slices.Clone(g.Screens), func(e Entry) bool { return e.Under != "" || e.IsForStudents() })
}

// StudentTabs returns the tabs of the game's programming problem, if it has one.
func (g *Game) StudentTabs() []Entry {
	return slices.DeleteFunc(slices.Clone(g.Screens), func(e Entry) bool { return !e.IsForStudents() })
}
