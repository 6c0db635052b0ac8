package worker

import (
	"errors"
	"sync"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

var gomokuEngine = sync.OnceValue(func() *engine.Engine { return engine.New(0) })

// gomokuPosition reads a request's rule and its position with the side to move.
func gomokuPosition(r job.Request) (engine.Position, error) {
	rule, ok := gomoku.ParseRule(r.Rule)
	if !ok {
		return engine.Position{}, errors.New("worker: no rule " + r.Rule)
	}
	b, turn, err := gomoku.ParsePosition(r.Position)
	return engine.Position{Board: b, Turn: turn, Rule: rule}, err
}

func gomokuMove(r job.Request, _ func(string)) (string, error) {
	pos, err := gomokuPosition(r)
	if err != nil {
		return "", err
	}
	p, ok := gomokuEngine().Play(pos, r.Level, r.Seed)
	if !ok {
		return gomoku.Pass, nil
	}
	return p.String(), nil
}
