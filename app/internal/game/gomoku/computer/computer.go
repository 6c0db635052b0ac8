// Package computer holds Gomoku's tasks in the worker.
package computer

import (
	"sync"

	"sanqi/rules/coach"
	"sanqi/rules/game"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

var gomokuEngine = sync.OnceValue(func() *engine.Engine { return engine.New(0) })

var gomokuCoach = task.Coach{
	Rules: gomoku.Definition(), Oracle: oracle, Finish: finish,
	LookHard: func(s game.State) coach.Value { return lookHard(s, longNodes) },
}

// Tasks is the game's entry in the worker's list.
var Tasks = task.Set{job.Move: move, job.Draw: draw, job.Analyse: analyse, job.Review: gomokuCoach.Review, job.Try: gomokuCoach.Try}

func move(r job.Request, _ func(string)) (string, error) {
	state, err := gomoku.Definition().ReadStart(r.Rule, r.Position)
	if err != nil {
		return "", err
	}
	p, ok := gomokuEngine().PlayWithin(positionOf(state), r.Level, r.Seed, r.Budget)
	if !ok {
		return gomoku.Pass, nil
	}
	return p.String(), nil
}
