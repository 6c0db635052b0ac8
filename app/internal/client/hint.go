package client

import (
	"strings"

	"sanqi/app/internal/think"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A hint belongs to the position on the board.
type hint struct {
	search  *think.Search // nil unless it is being looked for
	move    string
	reason  string // in the game's own form, or ""
	failure error
}

// MayBeAdvised reports whether the screen may show which moves are good. It may not while people on other devices play.
func (c *Client) MayBeAdvised() bool { return !c.HasOthers() || c.seen.IsOver() }

// prepareToAsk reports whether the engine may advise the person who is to move. It withdraws
// that person's offer of a draw, which the engine may be busy with.
func (c *Client) prepareToAsk() bool {
	if q := c.seen.Request; q != nil && q.Kind == table.OfferDraw && q.By == c.seen.Seat {
		_ = c.send(q.By, table.Command{Kind: table.Decline}) // which its seat always may
	}
	return c.CanMove() && c.MayBeAdvised() && c.timer != nil
}

// AskForHint searches at some level for the move of the person who is to move.
func (c *Client) AskForHint(level int) {
	if !c.prepareToAsk() {
		return
	}
	c.DropHint()
	question := think.Question{View: c.at.View(), Level: level, Seed: uint64(c.at.Ply()), Budget: think.Budget(c.seen, c.timer.Now()), Explains: true}
	c.hint.search = think.Start(c.engine, question, func(answer string, err error) {
		move, reason, _ := strings.Cut(answer, "\t")
		c.hint = hint{move: move, reason: reason, failure: err}
		if err == nil {
			c.NoteAdvice()
		}
	})
}

// NoteAdvice tells the table that the person who is looking has had advice.
func (c *Client) NoteAdvice() {
	if c.seen.IsPlaying() && !c.seen.Help.Has(table.Advice) && len(c.here) > 0 {
		seat := c.seen.Seat
		if seat == game.Nobody {
			seat = c.here[0]
		}
		_ = c.send(seat, table.Command{Kind: table.Advised}) // the time may be up just now
	}
}

// Hint returns the move that is advised in the position on the board, or "". Under a cover there is none.
func (c *Client) Hint() string {
	if c.seen.Seat == game.Nobody {
		return ""
	}
	return c.hint.move
}

// HintReason returns the reason for the Hint in the game's own form, or "".
func (c *Client) HintReason() string {
	if c.Hint() == "" {
		return ""
	}
	return c.hint.reason
}

// SeekingHint reports whether a hint is being looked for.
func (c *Client) SeekingHint() bool { return c.hint.search != nil }

// HintFailure says why the last search gave no hint, until the board changes.
func (c *Client) HintFailure() error { return c.hint.failure }

// DropHint forgets the hint and the estimate, or ends the search for them.
func (c *Client) DropHint() {
	c.hint.search.Stop()
	c.estimate.search.Stop()
	c.hint, c.estimate = hint{}, estimate{}
}
