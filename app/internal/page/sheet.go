package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/rules/game"
)

// A SheetPart is one game's part of the sheet for a new game.
type SheetPart struct {
	Options
	// Folded returns the fields that few people need, and a few words for each whose choice
	// is not the usual one. It may be nil.
	Folded func(l i18n.Lang) (fields []app.UI, unusual []string)
	// FirstMoves returns the moves that are made from Start before play begins. It may be nil.
	FirstMoves func() []string
	// Preparer is nil unless the game's players set something up.
	Preparer Preparer
}

// Options are the choices that are particular to a game.
type Options interface {
	// Fields returns those that the sheet always shows.
	Fields(l i18n.Lang) []app.UI
	// Start returns the position that the fields describe. It is also called to
	// draw the sheet, so it must be cheap and change nothing.
	Start() (game.State, error)

	// Choices returns what is worth offering again on the next sheet, or "" to leave that as it was. It holds no secret.
	Choices() string
	// Recall takes up such a text, and ignores what it cannot read. Given "", it
	// takes the choices that suit a newcomer.
	Recall(choices string)

	// Text returns all that has been chosen so far, secrets included, so that it outlasts a reload and an update.
	Text() string
	// Resume takes up a Text, which may be damaged or from another release.
	Resume(text string) error
}

// A Preparer lets players do something between the sheet and the first move, such as
// setting up an army. The sheet takes them through it in turn, with a cover before
// each if they keep secrets from each other.
type Preparer interface {
	// Seat is told which seats people have, before each call of Fields.
	Seat(people []game.Seat)
	// Prepare begins afresh. It returns those of the people's seats that must
	// prepare, in their order, or none if the game can start at once.
	Prepare(people []game.Seat) []game.Seat
	// Preparation fills the screen during one person's turn.
	Preparation(l i18n.Lang, turn Turn) app.UI
	// SetUps returns what each seat would hand in to the table now, or nil if these rules have no set-ups.
	SetUps() []string
	// Own returns the set-up with which the user sits down at a table between devices, and
	// whether they have done with it. It is one that their friends cannot guess.
	Own() (setUp string, ready bool)
}

// SetUps is how a computer sets up, and how a person does on their own device, at a table between devices.
type SetUps struct {
	Stock func() string // returns one of those that come with the game
	Fresh func() string // returns one that nobody has seen
	// Computer returns one with which a computer of a level begins.
	Computer func(level int) string
	// Editor fills the screen. It shows the current set-up, tells of each change, and has the actions as its buttons.
	Editor func(l i18n.Lang, seat game.Seat, current func() string, changed func(string), actions func() []app.UI) app.UI
}

// A Turn is one person's part of a preparation.
type Turn struct {
	Seat    game.Seat
	Alone   bool            // no other person plays
	Secret  bool            // nothing that is done now may show to the other people, here or on any screen
	Actions func() []app.UI // the buttons that end the turn
}
