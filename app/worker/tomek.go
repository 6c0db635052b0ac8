package worker

import (
	"errors"
	"strings"

	"sanqi/app/internal/job"
	"sanqi/rules/game"
	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

// tomekState reads a board, a space and the mark of the side to move.
func tomekState(r job.Request) (tomek.State, error) {
	rows, mark, _ := strings.Cut(r.Position, " ")
	b, err := tomek.ParseBoard(rows)
	if err != nil {
		return tomek.State{}, err
	}
	turn := game.First
	if mark == tomek.O.String() {
		turn = game.Second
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
