package task

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// A Coach makes the tasks job.Review and job.Try for a game.
type Coach struct {
	Rules  game.Definition // reads a request's position as a start
	Oracle coach.Oracle

	// Finish plays a proved line out to its end. It may be nil for an oracle whose
	// lines never stop short.
	Finish func(game.State, coach.Value) coach.Value
	// LookHard values a position by a long search. It may be nil for an oracle that is exact.
	LookHard func(game.State) coach.Value
	// Reviewer goes over games. If it has no Oracle, the one above does so alone.
	Reviewer coach.Reviewer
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

func (c Coach) finish(s game.State, v coach.Value) coach.Value {
	if c.Finish == nil {
		return v
	}
	return c.Finish(s, v)
}

// Review is the Func of job.Review.
func (c Coach) Review(r job.Request, progress func(string)) (string, error) {
	state, moves, err := c.Read(r)
	if err != nil {
		return "", err
	}
	if c.Reviewer.Oracle == nil {
		c.Reviewer.Oracle = c.Oracle
	}
	review, err := c.Reviewer.Review(state, moves, func(done, of int) {
		progress(job.Findings{Reached: 100 * done / of}.String())
	})
	if err != nil {
		return "", err
	}
	// Where a win is first proved or is let go, the page draws it to its end.
	values := review.Values
	for i, move := range moves {
		after, _ := state.Play(move) // the review has played it
		if values[i].WinIn > 0 && values[i+1].WinIn >= 0 {
			values[i] = c.finish(state, values[i])
		}
		if values[i+1].WinIn > 0 && (values[i].WinIn >= 0 || review.Rescues != nil && review.Rescues[i].Line != nil) || values[i].WinIn == 0 {
			values[i+1] = c.finish(after, values[i+1])
		}
		state = after
	}
	return job.Findings{Reached: 100, Values: values, Rescues: review.Rescues}.String(), nil
}

// promising is the Chance from which a move gets a long search before it is
// said not to win.
const promising = 700

// Try is the Func of job.Try.
func (c Coach) Try(r job.Request, _ func(string)) (string, error) {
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
	return job.Findings{Values: []coach.Value{c.finish(state, value)}}.String(), err
}
