// Package computer holds Tomek's tasks in the worker.
package computer

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

var tomekCoach = task.Coach{Rules: tomek.Definition(), Reviewer: coach.Reviewer{Oracle: oracle}, Oracle: oracle, IsQuick: true}

// Tasks is the game's entry in the worker's list.
var Tasks = task.Set{
	job.Move: move, job.Draw: draw, job.Review: tomekCoach.Review, job.ReviewPart: tomekCoach.ReviewPart, job.Try: tomekCoach.Try,
}

func move(r job.Request, _ task.Env) (string, error) {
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

// draw answers for the side that is not to move. It takes a draw if it is lost, or
// if half the board is full and it cannot force a win.
func draw(r job.Request, _ task.Env) (string, error) {
	state, err := tomek.Definition().ReadStart(r.Rule, r.Position)
	if err != nil {
		return "", err
	}
	theirs := solver.Solve(state.(tomek.State)).Outcome
	return job.DrawAnswer(theirs == solver.Win || theirs == solver.Draw && len(state.Moves()) <= tomek.Size*tomek.Size/2), nil
}
