package analysis

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// finder is the dialog that searches the game. What it has found stays until the
// next search or edit, so that one place after another can be visited.
type finder struct {
	open    bool
	busy    bool // a search is about to start
	query   string
	summary string // the key of the message about the hits, or "" before a search
	hits    explore.Hits
}

func (f *finder) dropHits(drop func(at game.Position) bool) {
	before := len(f.hits.First)
	f.hits.First = slices.DeleteFunc(f.hits.First, func(hit explore.Hit) bool { return drop(hit.At) })
	f.hits.Count -= before - len(f.hits.First)
}

// FindElsewhere finds the position on the board in the other lines.
func (c *Controller) FindElsewhere() {
	c.findPosition(c.state(), "find.nowhere-else")
	here := c.study.Current().Line()
	c.finder.dropHits(func(at game.Position) bool { return slices.Contains(here, at) })
}

func (c *Controller) findPosition(sought gomoku.State, summary string) {
	c.finder.hits, c.finder.summary = explore.Position(c.study.Study, sought), summary
}

// Find seeks words or moves. It first lets the dialog say that it is searching, since a large book takes seconds.
func (c *Controller) Find(text string) {
	const drawingTime = 40 * time.Millisecond
	if !c.finder.busy {
		c.finder = finder{open: true, busy: true, query: strings.TrimSpace(text)}
		c.timer.After(drawingTime, c.findText)
	}
}

// findText takes moves for the position that they lead to, unless that is nowhere.
func (c *Controller) findText() {
	f := &c.finder
	if !f.busy { // an edit has come between
		return
	}
	f.busy = false
	if sought, ok := explore.Moves(c.study.Study, f.query); ok {
		c.findPosition(sought, "find.nowhere")
	}
	if f.hits.Count == 0 && f.query != "" {
		f.hits, f.summary = explore.Words(c.study.Study, f.query), cmp.Or(f.summary, "find.nothing")
	}
}

// ShowHit closes the dialog, and steps to one of the places that were found.
func (c *Controller) ShowHit(hit explore.Hit) {
	c.finder.open = false
	c.Show(hit.At)
}
