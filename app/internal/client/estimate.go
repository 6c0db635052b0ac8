package client

import (
	"sanqi/app/internal/think"
	"sanqi/rules/game"
)

// An estimate says what the hidden pieces of the position on the board are likely to be.
type estimate struct {
	search  *think.Search // nil unless it has been asked for
	text    string        // in the game's own form
	failure error
}

// AskForEstimate has the engine weigh the pieces that are hidden from the person who is to move, unless it
// has done so or is at it. That counts as advice. It ends any search for a hint, since the engine does one thing at a time.
func (c *Client) AskForEstimate() {
	if c.estimate.search != nil && c.estimate.failure == nil || !c.prepareToAsk() {
		return
	}
	if c.SeekingHint() {
		c.DropHint()
	}
	c.estimate.failure = nil
	c.estimate.search = think.Start(c.engine, think.Question{View: c.at.View(), Estimates: true}, func(text string, err error) {
		c.estimate.text, c.estimate.failure = text, err
		if err == nil {
			c.NoteAdvice()
		}
	})
}

// Estimate returns the answer to AskForEstimate, or "" until there is one. Under a cover there is none.
func (c *Client) Estimate() (string, error) {
	if c.seen.Seat == game.Nobody {
		return "", nil
	}
	return c.estimate.text, c.estimate.failure
}

// HasAskedForEstimate reports whether the engine has been asked about the position on the board.
func (c *Client) HasAskedForEstimate() bool { return c.estimate.search != nil }
