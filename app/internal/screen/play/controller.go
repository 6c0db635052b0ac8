// Package play is the screen on which any game is played. A Controller holds what the user sees and
// does in a game at any table, and a View draws it. Local and Screen add what belongs to a table that
// only this device plays at: the address, the computer's controls, and hints.
package play

import (
	"sanqi/app/internal/client"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/postcard"
	"sanqi/app/internal/think"
	"sanqi/rules/table"
)

// A Table is what a Controller knows of a table beyond its snapshots.
type Table interface {
	State() TableState
	// DismissRemark ends the Remark of the TableState.
	DismissRemark()
}

// A TableState is how things stand at a table, beside the game. Its texts are the keys of messages, or "".
type TableState struct {
	OnlyLooks bool // Undo must not change the game
	Assisted  bool

	Thinking      bool // a computer on this device is searching
	ComputerWaits bool // it is a computer's turn, and that waits for the user's word
	CanSkip       bool // the user may have the computers play the game out
	Skipping      bool // the computers move too fast to be followed

	// Sent is the user's last command, while the table has not answered it.
	Sent *table.Command
	// Away says by seat whose device cannot be reached. It is nil unless the table is between devices.
	Away []bool

	Hold    string // why the user can do nothing, whoever's turn it is
	Trouble string // stays in view for as long as it is true
	Remark  string // stays until it is dismissed
	Failure error
}

// A Controller is the game on the screen, without the drawing.
type Controller struct {
	Client    *client.Client
	More      bool           // the sheet of further actions is open
	Resigning bool           // the user is being asked to confirm that
	Picture   *postcard.Card // is being offered, unless it is nil
	Problem   error          // what was wrong with the address or the file

	game    *page.Game
	board   page.PlayBoard
	table   Table
	timer   think.Timer // nil unless the screen is running
	replies replies
	over    bool // the board showed the end of the game at the last change
}

// NewController returns the controller of a client that is running.
func NewController(g *page.Game, t Table, at *client.Client, timer think.Timer) *Controller {
	c := &Controller{game: g, board: g.NewBoard(), table: t, timer: timer}
	c.setClient(at)
	return c
}

func (c *Controller) setClient(at *client.Client) {
	c.Client, at.Changed, c.Picture = at, c.boardChanged, nil
	c.boardChanged()
}

// boardChanged follows every change of the position on the board.
func (c *Controller) boardChanged() {
	over := c.Client.Current().Result().Over
	if over && !c.over {
		c.More = false // it would hide the result
	}
	c.replies, c.Resigning, c.over = replies{}, false, over
}

// Scene returns what the game draws of the position on the board. If that advises the user, the table is told.
func (c *Controller) Scene(v page.Visit) page.Scene {
	scene := c.board.Scene(v, c.Client)
	if !c.CanMove() {
		scene.Choices, scene.Task = nil, ""
	}
	if scene.Advises && c.Client.Players().HasComputer() {
		c.Client.NoteAdvice()
	}
	return scene
}

// OpenMore opens the sheet, in which only what is typed there is answered.
func (c *Controller) OpenMore() { c.More, c.replies = true, replies{} }
