package task

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// A Coach makes the tasks job.Review, job.ReviewPart and job.Try for a game.
type Coach struct {
	Rules    game.Definition // reads a request's position as a start
	Reviewer coach.Reviewer

	// Oracle values a move that is tried.
	Oracle coach.Oracle
	// LookHard values a position by a long search. It may be nil for an oracle that is exact.
	LookHard func(game.State) coach.Value
	// IsQuick is set where a review takes less time than starting a helper.
	IsQuick bool
}

// Read returns the position and the moves that a request is about.
func (c Coach) Read(r job.Request) (game.State, []string, error) {
	position, moves := r.Subject()
	state, err := c.Rules.ReadStart(r.Rule, position)
	for _, move := range r.LeadIn() {
		if err == nil {
			state, err = state.Play(move)
		}
	}
	return state, moves, err
}

// promising is the Chance from which a move gets a long search before it is
// said not to win.
const promising = 700

// Try is the Func of job.Try.
func (c Coach) Try(r job.Request, _ Env) (string, error) {
	state, moves, err := c.Read(r)
	if err != nil {
		return "", err
	}
	if len(moves) != 1 {
		return "", errors.New("worker: try takes one move")
	}
	value, err := c.Oracle.Move(state, moves[0])
	if err == nil && value.WinIn == 0 {
		value = c.Reviewer.Decide(state, value)
	}
	if err == nil && c.LookHard != nil && value.WinIn == 0 && value.Chance >= promising && len(value.Line) > 1 {
		after, _ := state.Play(value.Move()) // the oracle has played it
		value = c.LookHard(after).Before(value.Move())
	}
	return job.Findings{Values: []coach.Value{c.Reviewer.Finished(state, value)}}.String(), err
}
