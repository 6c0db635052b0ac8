package worker

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

// tomekState reads a board, a space and the mark of the side to move.
func tomekState(r job.Request) (tomek.State, error) {
	b, turn, err := tomek.ParsePosition(r.Position)
	if err != nil {
		return tomek.State{}, err
	}
	return tomek.NewState(b, turn)
}

func tomekMove(r job.Request, _ func(string)) (string, error) {
	state, err := tomekState(r)
	if err != nil {
		return "", err
	}
	p, ok := solver.Choose(state, solver.Level(min(max(r.Level-1, 0), int(solver.Perfect))), r.Seed)
	if !ok {
		return "", errors.New("worker: the game is over")
	}
	return p.String(), nil
}
