package page

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/think"
	"sanqi/rules/game"
)

// A Computer is the page's side of a game's tasks in the worker.
type Computer struct {
	// Levels holds the key of each level's name, weakest first. There is at least one.
	Levels []string
	// Notes holds the key of the line that says what to expect of each.
	Notes []string
	// Ratings holds each level's rating. The gaps come from the matches in docs/figures.md.
	Ratings []int
	// FirstLevel is the opponent on a board that was opened without the sheet for
	// a new game, or 0 for other people.
	FirstLevel int
	// Write puts a view into the words that the game's tasks read.
	Write func(game.View) (rule, position string)
	// Explain puts the reason that job.Hint gives into a sentence. It is nil for a game without that task.
	Explain func(l i18n.Lang, reason string) string
}

// LevelName names a level, counted from 1. One that the game lacks is named as the nearest.
func (g *Game) LevelName(l i18n.Lang, level int) string {
	return l.T(nearest(g.Computer.Levels, level))
}

// LevelNote says what to expect of a level.
func (g *Game) LevelNote(l i18n.Lang, level int) string { return l.T(nearest(g.Computer.Notes, level)) }

func nearest[T any](byLevel []T, level int) T { return byLevel[min(max(level, 1), len(byLevel))-1] }

// MoveRequest puts a seat's question to the worker.
func (g *Game) MoveRequest(q think.Question) job.Request {
	r := job.Request{Game: g.Rules.Name, Task: job.Move, Level: q.Level, Seed: q.Seed, Budget: q.Budget}
	switch {
	case q.Draw:
		r.Task = job.Draw
	case q.Estimates:
		r.Task = job.Estimate
	case q.Explains && g.Computer.Explain != nil:
		r.Task = job.Hint
	}
	r.Rule, r.Position = g.Computer.Write(q.View)
	return r
}

// CoachRequest asks the worker about a position and moves from it.
func (g *Game) CoachRequest(task job.Task, view game.View, moves ...string) job.Request {
	rule, position := g.Computer.Write(view)
	return job.About(g.Rules.Name, task, rule, position, moves...)
}
