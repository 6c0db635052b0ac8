package computer

import (
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku"
)

// The computer plays an opening out, takes a draw later if it stands worse, and in a
// long game unless it stands better. Before that it takes one only if it is lost.
const (
	openingStones = 20
	longStones    = 50

	worse  = coach.Certain * 35 / 100
	better = coach.Certain * 60 / 100
)

// draw answers for the side that is not to move.
func draw(r job.Request, _ task.Env) (string, error) {
	state, err := reached(r)
	if err != nil {
		return "", err
	}
	if len(state.Steps()) > 0 {
		return job.DrawAnswer(false), nil
	}
	b, theirs := state.Board(), bestMove(state, "", quickNodes)
	stones, chance := b.Count(gomoku.Black)+b.Count(gomoku.White), coach.Certain-theirs.Chance
	if theirs.Line == nil { // they can only pass
		chance = coach.Certain
	}
	return job.DrawAnswer(theirs.WinIn > 0 || stones >= openingStones && chance < worse || stones >= longStones && chance < better), nil
}
