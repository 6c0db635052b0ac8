// Package tabletest holds a game for tests, with any number of seats and any secrecy.
package tabletest

import (
	"fmt"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Length is the number of moves after which the first side has won.
const Length = 12

// A State is a position of a game that is nothing but turns. The even seats play
// for the first side and the odd ones for the second. The move "a1" passes the
// turn on, "b1" keeps it, and "c1" passes it on after swapping every seat's side.
// Only that last move reveals anything.
type State struct {
	Secret     string // its whole start
	seats, ply int
	toAct      game.Seat
	swapped    bool
	last       string
}

// A View says for whom it was made, so that a test can tell if the wrong seat is shown it.
type View struct {
	For game.Seat
	Ply int
}

// Rules returns the game for some number of seats.
func Rules(seats int, secrecy game.Secrecy) game.Definition {
	return game.Definition{
		Name: "turns",
		ReadStart: func(_, position string) (game.State, error) {
			if position == "bad" {
				return nil, diag.New("game.no-such-point", position)
			}
			return State{Secret: position, seats: seats}, nil
		},
		WriteStart: func(s game.State) (rule, position string) { return "", s.(State).Secret },
		Seating:    func(s game.State) game.Seating { return s.(State).seating() },
		Secrecy:    func(game.State) game.Secrecy { return secrecy },
		View:       func(s game.State, seat game.Seat) game.View { return View{seat, s.(State).ply} },
		WriteView:  func(v game.View) string { return fmt.Sprint(int(v.(View).For), v.(View).Ply) },
		ReadView: func(text string) (game.View, error) {
			var v View
			_, err := fmt.Sscan(text, &v.For, &v.Ply)
			return v, err
		},
		Reveals: func(s game.State) bool { return s.(State).last == "c1" },
	}
}

func (s State) seating() game.Seating {
	seating := game.Seating{ToAct: s.toAct}
	for seat := range s.seats {
		side := game.Side(seat % 2)
		if s.swapped {
			side = side.Other()
		}
		seating.Sides = append(seating.Sides, side)
	}
	return seating
}

// Turn implements game.State.
func (s State) Turn() game.Side { return s.seating().Sides[s.toAct] }

// String implements game.State.
func (s State) String() string { return s.Secret }

// Result implements game.State.
func (s State) Result() game.Result {
	if s.ply == Length {
		return game.Result{Over: true, Reason: "result.line"}
	}
	return game.Result{}
}

// Moves implements game.State.
func (s State) Moves() []string {
	if s.Result().Over {
		return nil
	}
	return []string{"a1", "b1", "c1"}
}

// Play implements game.State.
func (s State) Play(move string) (game.State, error) {
	if !slices.Contains(s.Moves(), move) {
		return nil, diag.New("game.no-such-point", move)
	}
	s.ply++
	if move != "b1" {
		s.toAct = (s.toAct + 1) % game.Seat(s.seats)
	}
	s.swapped, s.last = s.swapped != (move == "c1"), move
	return s, nil
}
