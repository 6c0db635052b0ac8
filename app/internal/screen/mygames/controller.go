package mygames

import (
	"strings"
	"time"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/encodings"
)

// pageSize is how many games are listed at a time. Only those are replayed.
const pageSize = 25

// A Controller is one visit to the list of games, without the drawing.
type Controller struct {
	Renaming      string // the ID of the game whose name is being edited, or ""
	ShowsUnplayed bool   // the games in which the user never moved are listed too

	games    []*page.Game
	tables   []screen.OpenTable
	items    []saved.Listed
	unlisted int
	pages    int
	deleted  []func() // the ways to undo this visit's deletions, newest last
	problem  error

	added  *int           // how many documents the last backup added
	unread encodings.File // the last one, if it was refused and its encoding may be why
}

// NewController lists the newest games. It waits for storage, as do most of its methods.
func NewController(games []*page.Game) *Controller {
	c := &Controller{games: games, pages: 1}
	c.Refresh()
	return c
}

// Refresh reads the list again.
func (c *Controller) Refresh() {
	c.tables = screen.OpenTables(c.games, time.Now())
	c.items, c.unlisted = saved.List(c.pages * pageSize)
}

// shown returns the games that have a row. Any unplayed ones come last, where the user has asked for them.
func (c *Controller) shown() (rows []saved.Listed) {
	var unplayed []saved.Listed
	for _, it := range c.items {
		switch {
		case !it.Unplayed:
			rows = append(rows, it)
		case c.ShowsUnplayed:
			unplayed = append(unplayed, it)
		}
	}
	return append(rows, unplayed...)
}

// ListMore adds older games to the list.
func (c *Controller) ListMore() {
	c.pages++
	c.Refresh()
}

// Delete removes a game, which Restore can bring back during this visit.
func (c *Controller) Delete(id string) {
	c.deleted = append(c.deleted, saved.Delete(id))
	c.problem, c.added = nil, nil
	c.Refresh()
}

// Restore undoes the latest deletion, if there is one.
func (c *Controller) Restore() {
	if last := len(c.deleted) - 1; last >= 0 {
		c.deleted[last]()
		c.deleted = c.deleted[:last]
		c.Refresh()
	}
}

// Rename names the game whose name is being edited, and ends that.
func (c *Controller) Rename(name string) {
	if c.Renaming == "" {
		return
	}
	c.problem = saved.Rename(c.Renaming, strings.TrimSpace(name))
	c.Renaming = ""
	c.Refresh()
}
