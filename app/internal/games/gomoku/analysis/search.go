package analysis

import (
	"slices"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/store"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// engineOff is remembered by those who would rather think for themselves.
const engineOff store.Setting = "hide.engine"

// A question is what the engine is asked about the position on the board.
type question uint8

const (
	bestMoves question = iota
	threat             // the other side's best moves, if it had a free one
	defences
)

// search is what the engine is doing, and what it has found.
type search struct {
	asks    question
	leftOut []game.Point
	busy    bool         // it is thinking, or about to
	of      gomoku.State // the position that it was given
	job.Findings
	defences job.Defences
	isLost   bool // the search for the best moves has proved that of the position on the board
}

// bestMove returns the best move so far, or "" if there is none or all are as good.
func (s *search) bestMove() string {
	if len(s.Values) == 0 || s.of.IsBalancedLater() {
		return ""
	}
	return s.Values[0].Move()
}

// pause is how long the engine waits before it starts. Starting a worker would hold up
// the drawing of a step, and one who steps on at once has no use for it.
const pause = 150 * time.Millisecond

// restartSearch drops what the engine was doing and sets it to the position on the board.
func (c *Controller) restartSearch() {
	c.request.Stop()
	own := &search{asks: c.search.asks, leftOut: c.search.leftOut, isLost: c.search.isLost, of: c.state()}
	if own.of.IsFree() {
		own.of = own.of.Free()
	}
	c.line, c.search = nil, own
	if c.timer == nil || c.study.Current().Result().Over || engineOff.On() && own.asks == bestMoves {
		return
	}
	if own.asks == threat {
		own.of, _ = gomoku.NewState(own.of.Board(), own.of.Turn().Other(), own.of.Rule()) // the same stones were accepted before
	}
	own.busy = true
	c.timer.Quietly(pause, func() {
		switch {
		case c.search != own || c.timer == nil: // the user has gone on
		case own.asks == defences:
			c.seekDefences()
		default:
			c.seekLines()
		}
	})
}

func (c *Controller) seekLines() {
	var leftOut []string
	for _, p := range c.search.leftOut {
		leftOut = append(leftOut, p.String())
	}
	request := c.game.CoachRequest(job.Analyse, c.search.of, leftOut...)
	request.Level, request.Budget = lineCount(), thinkingTime()
	advice.Ask(&c.request, request, job.ParseFindings, func(found job.Findings, err error) {
		c.search.Findings, c.search.busy = found, c.request.Running()
		if c.search.asks == bestMoves && len(leftOut) == 0 && len(found.Values) > 0 {
			c.search.isLost = found.Values[0].WinIn < 0
		}
		if err != nil {
			c.problem = err
		}
	})
}

func (c *Controller) seekDefences() {
	request := c.game.CoachRequest(job.Defend, c.search.of)
	advice.Ask(&c.request, request, job.ParseDefences, func(found job.Defences, err error) {
		c.search.defences, c.search.busy = found, c.request.Running()
		if err != nil {
			c.problem, c.search.asks = err, bestMoves
		}
	})
}

// SetEngine says whether the engine seeks the best moves unasked.
func (c *Controller) SetEngine(on bool) {
	engineOff.SetOn(!on)
	c.boardChanged()
}

// toggleQuestion asks the engine for something else than the best moves, or for those again.
func (c *Controller) toggleQuestion(q question) {
	if c.search.asks == q {
		q = bestMoves
	}
	c.search.asks = q
	c.restartSearch()
}

// toggleLeftOut keeps an empty point out of the search, or lets it in again.
func (c *Controller) toggleLeftOut(p game.Point) {
	b := c.state().Board()
	switch i := slices.Index(c.search.leftOut, p); {
	case i >= 0:
		c.search.leftOut = slices.Delete(c.search.leftOut, i, i+1)
	case b.At(p) == gomoku.Empty:
		c.search.leftOut = append(c.search.leftOut, p)
	default:
		return
	}
	c.restartSearch()
}

// showsLine reports whether the line of one of the best moves is on the board.
func (c *Controller) showsLine(v coach.Value) bool {
	return c.line != nil && c.line.Shown()[0] == v.Move()
}

// ToggleLine puts the line of one of the best moves on the board, or takes it off. It
// stays as it is then: later rounds do not change it under the user's eyes.
func (c *Controller) ToggleLine(v coach.Value) {
	if c.showsLine(v) {
		c.line = nil
	} else {
		c.line = advice.NewLine(c.search.of, advice.Moves(v))
	}
}
