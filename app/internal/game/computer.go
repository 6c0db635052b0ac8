package game

import (
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/match"
	"sanqi/rules/game"
)

// A Computer is the page's side of a game's tasks in the worker.
type Computer struct {
	// Levels holds the key of each level's name, weakest first.
	Levels []string
	// FirstLevel is whom a newcomer faces, or 0 for other people.
	FirstLevel int
	// Write puts a view into the words that the game's tasks read.
	Write func(game.View) (rule, position string)
}

// MoveRequest asks the worker for a move.
func (g *Game) MoveRequest(q match.Question) job.Request {
	r := job.Request{Game: g.Rules.Name, Task: job.Move, Level: q.Level, Seed: q.Seed}
	r.Rule, r.Position = g.Computer.Write(q.View)
	return r
}

// CoachRequest asks the worker about a position and moves from it.
func (g *Game) CoachRequest(task job.Task, view game.View, moves ...string) job.Request {
	rule, position := g.Computer.Write(view)
	return job.About(g.Rules.Name, task, rule, position, moves...)
}
