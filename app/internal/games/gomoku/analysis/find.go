package analysis

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/slow"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/progress"
)

// finder is the dialog that searches the game. What it has found stays until the
// next search or edit, so that one place after another can be visited.
type finder struct {
	open    bool
	query   string
	summary string // the key of the message about the hits, or "" before a search
	hits    explore.Hits
}

func (f *finder) dropHits(drop func(at game.Position) bool) {
	before := len(f.hits.First)
	f.hits.First = slices.DeleteFunc(f.hits.First, func(hit explore.Hit) bool { return drop(hit.At) })
	f.hits.Count -= before - len(f.hits.First)
}

// seek runs a search, and reports whether that came to its end. One that is stopped leaves no hits.
func (f *finder) seek(summary string, search func(progress.Func) explore.Hits) bool {
	err := slow.Do("find.busy", func(report progress.Func) error {
		f.hits, f.summary = search(report), summary
		return nil
	})
	if err != nil {
		f.hits, f.summary = explore.Hits{}, ""
	}
	return err == nil
}

// FindElsewhere finds the position on the board in the other lines.
func (c *Controller) FindElsewhere() {
	c.findPosition(c.state(), "find.nowhere-else")
	here := c.study.Current().Line()
	c.finder.dropHits(func(at game.Position) bool { return slices.Contains(here, at) })
}

func (c *Controller) findPosition(sought gomoku.State, summary string) bool {
	return c.finder.seek(summary, func(report progress.Func) explore.Hits { return explore.Position(c.study.Study, sought, report) })
}

// Find seeks words. It takes moves for the position that they lead to, unless that is nowhere.
func (c *Controller) Find(text string) {
	c.finder = finder{open: true, query: strings.TrimSpace(text)}
	f := &c.finder
	if sought, ok := explore.Moves(c.study.Study, f.query); ok && !c.findPosition(sought, "find.nowhere") {
		return
	}
	if f.hits.Count == 0 && f.query != "" {
		f.seek(cmp.Or(f.summary, "find.nothing"), func(report progress.Func) explore.Hits { return explore.Words(c.study.Study, f.query, report) })
	}
}

// ShowHit closes the dialog, and steps to one of the places that were found.
func (c *Controller) ShowHit(hit explore.Hit) {
	c.finder.open = false
	c.Show(hit.At)
}
