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
	Rules: gomoku.Definition(), Oracle: oracle, Reviewer: reviewer,
	LookHard: func(s game.State) coach.Value { return lookHard(s, longNodes) },
}

// Tasks is the game's entry in the worker's list.
var Tasks = task.Set{
	job.Move: move, job.Draw: draw, job.Try: gomokuCoach.Try, job.Attack: judgeAttack, job.Refute: refute,
	job.Review: gomokuCoach.Review, job.ReviewPart: gomokuCoach.ReviewPart,
	job.Analyse: analyse, deepenPart: deepen, challengePart: deepen, solvePart: solve, weighPart: weigh,
	job.Defend: defend, defendPart: tryShare, lostPart: isLost,
}

func move(r job.Request, _ task.Env) (string, error) {
	state, err := reached(r)
	if err != nil {
		return "", err
	}
	return gomokuEngine().Move(state, r.Level, r.Seed, r.Budget), nil
}

// reached returns the position after any moves of a request. It has some while an opening rule lasts.
func reached(r job.Request) (gomoku.State, error) {
	state, moves, err := gomokuCoach.Read(r)
	for i := 0; i < len(moves) && err == nil; i++ {
		state, err = state.Play(moves[i])
	}
	if err != nil {
		return gomoku.State{}, err
	}
	return state.(gomoku.State), nil
}
