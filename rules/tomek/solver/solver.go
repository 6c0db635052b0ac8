// Package solver finds the exact value of any Tic-Tac-Toe-Tomek position, and
// plays the game at levels from beatable to perfect. It searches afresh on
// every call and keeps nothing, so it is safe for concurrent use.
package solver

import (
	"strconv"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

// An Outcome is how a game ends for one player. A greater one is better.
type Outcome int8

// The outcomes.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// String returns "loss", "draw" or "win".
func (o Outcome) String() string { return [...]string{"loss", "draw", "win"}[o-Loss] }

// A Value is what a position holds for the side to move when the winner
// hurries and the loser delays.
type Value struct {
	Outcome Outcome
	Moves   int // of both sides, up to and with the winning one; 0 for a draw
}

// String returns "win N", "loss N" or "draw".
func (v Value) String() string {
	if v.Outcome == Draw {
		return v.Outcome.String()
	}
	return v.Outcome.String() + " " + strconv.Itoa(v.Moves)
}

// Solve returns the value of s. A game that is already won is a win or a loss
// in 0 moves.
func Solve(s tomek.State) Value {
	switch result := s.Result(); {
	case result.Drawn:
		return Value{}
	case result.Over && result.Winner == s.Turn():
		return Value{Outcome: Win}
	case result.Over:
		return Value{Outcome: Loss}
	}
	p := positionOf(s)
	return p.value(p.search(-infinity, infinity))
}

// An Option is an empty square and its Value for the side that plays it now.
// The count of moves includes that one: completing a line is a win in 1.
type Option struct {
	Point game.Point
	Value Value
}

// Options returns every empty square of s in reading order, or none once the
// game is over.
func Options(s tomek.State) []Option {
	if s.Result().Over {
		return nil
	}
	p := positionOf(s)
	var options []Option
	for square := range each(p.empty) {
		options = append(options, Option{Point: pointOf(square), Value: p.value(p.try(square, -infinity, infinity))})
	}
	return options
}
