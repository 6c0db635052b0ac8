// Package computer holds Tomek's tasks in the worker.
package computer

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

var tomekCoach = task.Coach{Rules: tomek.Definition(), Oracle: oracle}

// Tasks is the game's entry in the worker's list.
var Tasks = task.Set{job.Move: move, job.Review: tomekCoach.Review, job.Try: tomekCoach.Try}

func move(r job.Request, _ func(string)) (string, error) {
	state, err := tomek.Definition().ReadStart(r.Rule, r.Position)
	if err != nil {
		return "", err
	}
	p, ok := solver.Choose(state.(tomek.State), solver.Level(min(max(r.Level-1, 0), int(solver.Perfect))), r.Seed)
	if !ok {
		return "", errors.New("worker: the game is over")
	}
	return p.String(), nil
}
