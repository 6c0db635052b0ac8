// Package client is one device's place at a table: which seats are here, the move that is
// looked at, the cover, hints and guesses. It knows only snapshots, and acts only by commands.
// Looking changes nothing at the table.
//
// A Client is not safe for use by several goroutines at once.
package client

import (
	"slices"

	"sanqi/app/internal/think"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Table is the way to a table, on this device or another. Its owner calls Update when it has changed.
type Table interface {
	// Seats returns those of the people at this device.
	Seats() []game.Seat
	// Snapshot returns the latest for one of those seats, or for game.Nobody.
	Snapshot(seat game.Seat) *table.Snapshot
	// Send returns an error if the command is known at once to be refused.
	Send(table.Command) error
	// Attend is told what is on the board, whether the game stands elsewhere, and whether it is covered.
	Attend(shown game.Cursor, looking, covered bool)

	// Guesses and SetGuesses keep a text for a seat, under the name that the game gives that.
	Guesses(seat string) string
	SetGuesses(seat, text string)
}

// A Client is what a play screen draws.
type Client struct {
	// Changed is called when another position has come onto the board.
	Changed func()

	table Table
	here  []game.Seat
	stood game.Position // where the game stood at the last Update

	cursor  game.Cursor
	public  game.Position   // the position on the board, as every seat sees it
	seen    *table.Snapshot // that of the viewer
	at, end game.Position   // the position on the board and the end of its branch, in that snapshot

	uncovered bool // since the board last changed
	hint      hint
	estimate  estimate

	engine think.Engine
	timer  think.Timer // nil unless the client is running
}

// New returns a client that looks at the position where the game stands.
func New(t Table) *Client {
	c := &Client{Changed: func() {}, table: t}
	c.Update()
	return c
}

// Run lets the client find hints and read the clocks, until Stop.
func (c *Client) Run(engine think.Engine, timer think.Timer) { c.engine, c.timer = engine, timer }

// Stop ends any search for a hint.
func (c *Client) Stop() {
	c.DropHint()
	c.engine, c.timer = nil, nil
}

// Update takes the table's latest snapshots. The board follows the game when a set-up is
// handed in, or a move is made or taken back.
func (c *Client) Update() {
	s := c.table.Snapshot(game.Nobody)
	c.here = c.table.Seats()
	_, isThere := s.History.At(c.cursor.End)
	moved := c.seen == nil || s.Moved != c.seen.Moved || !s.Now.SameMoves(c.stood) || !isThere
	c.stood = s.Now
	if moved || len(s.SettingUp) != len(c.seen.SettingUp) {
		c.look(cursorAt(s.Now))
	} else {
		c.refresh()
	}
	c.agreeUnasked()
}

// cursorAt returns the cursor for a position and the main moves that follow it.
func cursorAt(p game.Position) game.Cursor { return game.Cursor{End: p.MainEnd().Path(), Ply: p.Ply()} }

// look puts another position on the board.
func (c *Client) look(cursor game.Cursor) {
	c.cursor, c.uncovered = cursor, false
	c.DropHint()
	c.refresh()
	c.Changed()
}

// refresh finds the cursor in the snapshot of whoever is looking now.
func (c *Client) refresh() {
	c.seen = c.table.Snapshot(game.Nobody)
	c.public, _ = c.seen.History.At(c.cursor.End[:c.cursor.Ply])
	if len(c.Asked()) > 0 {
		c.uncovered = false // the others are about to look at the device
	}
	c.seen = c.table.Snapshot(c.viewer())
	c.end, _ = c.seen.History.At(c.cursor.End)
	c.at, _ = c.seen.History.At(c.cursor.End[:c.cursor.Ply])
	c.table.Attend(c.cursor, c.IsLookingBack(), c.Covered())
}

// Snapshot returns all that the person who is looking may know. Under a cover, that is what every seat knows.
func (c *Client) Snapshot() *table.Snapshot { return c.seen }

// Players returns the player of each seat.
func (c *Client) Players() table.Players { return c.seen.Players }

// Here returns the seats of the people at this device.
func (c *Client) Here() []game.Seat { return c.here }

// IsHere reports whether a seat is among those.
func (c *Client) IsHere(seat game.Seat) bool { return slices.Contains(c.here, seat) }

// HasOthers reports whether people on other devices play.
func (c *Client) HasOthers() bool { return len(c.here) < len(c.Players().People()) }

// Current returns the position that is on the board.
func (c *Client) Current() game.Position { return c.at }

// End returns the last position of the branch that is on the board.
func (c *Client) End() game.Position { return c.end }

// IsLookingBack reports whether the board shows another position than the one where the game stands.
func (c *Client) IsLookingBack() bool { return c.at.LastChange() != c.seen.Now }

// Show puts a position of the game on the board. The branch stays, if that holds it.
func (c *Client) Show(p game.Position) {
	cursor := cursorAt(p)
	if p.Ply() <= len(c.cursor.End) && slices.Equal(p.Path(), c.cursor.End[:p.Ply()]) {
		cursor.End = c.cursor.End
	}
	c.SetCursor(cursor)
}

// SetCursor is Show for a cursor. It ignores one that leads nowhere.
func (c *Client) SetCursor(cursor game.Cursor) {
	end, isThere := c.seen.History.At(cursor.End)
	isShown := cursor.Ply == c.cursor.Ply && slices.Equal(cursor.End, c.cursor.End)
	if isThere && !isShown && 0 <= cursor.Ply && cursor.Ply <= end.Ply() {
		c.look(game.Cursor{End: end.MainEnd().Path(), Ply: cursor.Ply})
	}
}

// ComputersTurn reports whether the position on the board waits for a computer.
func (c *Client) ComputersTurn() bool {
	return !c.at.Result().Over && c.Players()[c.at.Seating().ToAct].IsComputer()
}
