// Package computer holds Junqi's tasks in the worker.
package computer

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
)

// The games' entries in the worker's list.
var (
	TwoArmies  = tasksOn(junqi.Two)
	FourArmies = tasksOn(junqi.Four)
)

// tasksOn returns the tasks for a board. All but the review are told only the view of the army that is asked.
func tasksOn(board *junqi.Board) task.Set {
	withView := func(answer func(*junqi.View, job.Request) (string, error)) task.Func {
		return func(r job.Request, _ task.Env) (string, error) {
			view, err := board.ParseView(r.Position)
			if err != nil {
				return "", err
			}
			return answer(&view, r)
		}
	}
	return task.Set{
		job.Move: withView(chooseMove), job.Draw: withView(draw),
		job.Hint: withView(hint), job.Estimate: withView(estimate), job.Review: review(board), job.Try: try(board),
	}
}

var errNoMove = errors.New("worker: that army has no move")

func chooseMove(view *junqi.View, r job.Request) (string, error) {
	level := engine.Easy + engine.Player(min(max(r.Level-1, 0), int(engine.Expert-engine.Easy)))
	move, ok := level.Choose(view, r.Seed)
	if !ok {
		return "", errNoMove
	}
	return move.String(), nil
}

func draw(view *junqi.View, _ job.Request) (string, error) {
	return job.DrawAnswer(engine.TakesDraw(view)), nil
}
