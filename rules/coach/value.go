// Package coach reviews a game of Tomek or Gomoku, and gives reasons for moves
// that rest on the rows of the position. It has no engine of its own: an
// Oracle tells it what moves are worth.
package coach

import "sanqi/rules/game"

// Certain is the Chance of a game that is won.
const Certain = 1000

// Percent rounds a Chance, but never to a certainty.
func Percent(chance int) int { return min(max((chance+5)/10, 1), 99) }

// A Value is what a position, or one move in it, holds for the side to move.
type Value struct {
	// Chance is the share of the points to expect, from 0 to Certain.
	Chance int
	// WinIn is n if that side can force a win within n moves, counting both
	// sides', -n if the other side can, and 0 if nothing is proved or the game
	// is over.
	WinIn int
	// Line is the move and the play expected after it. It is empty only if the
	// game is over or there is no move.
	Line []string
}

// Move returns the first move of the line, or "".
func (v Value) Move() string {
	if len(v.Line) == 0 {
		return ""
	}
	return v.Line[0]
}

// ChanceOf returns the Chance of a side, given the side to move.
func (v Value) ChanceOf(side, toMove game.Side) int {
	if side == toMove {
		return v.Chance
	}
	return Certain - v.Chance
}

// Better reports whether v is worth more than w. The winner hurries and the
// loser delays.
func (v Value) Better(w Value) bool { return v.rank() > w.rank() }

// Compare puts the better of two values first.
func (v Value) Compare(w Value) int { return w.rank() - v.rank() }

func (v Value) rank() int {
	const far = 1 << 20
	switch {
	case v.WinIn > 0:
		return far - v.WinIn
	case v.WinIn < 0:
		return -far - v.WinIn
	}
	return v.Chance
}

// Before returns the value of the move that leads to v's position, for the
// side that makes it.
func (v Value) Before(move string) Value {
	before := Value{Chance: Certain - v.Chance, Line: append([]string{move}, v.Line...)}
	switch {
	case v.WinIn > 0:
		before.WinIn = -v.WinIn - 1
	case v.WinIn < 0 || v.Chance == 0 && len(v.Line) == 0:
		before.WinIn = -v.WinIn + 1
	}
	return before
}

// An Oracle returns the best move of a game that goes on, other than except,
// which may be "". With no such move worth a thought, the Line is empty. A deep
// answer takes longer and is more often right.
type Oracle func(s game.State, except string, deep bool) Value

// Position returns the value of s, whether or not the game is over.
func (o Oracle) Position(s game.State, deep bool) Value {
	switch result := s.Result(); {
	case result.Over && !result.Drawn && result.Winner == s.Turn():
		return Value{Chance: Certain}
	case result.Over && !result.Drawn:
		return Value{}
	case !result.Over:
		if v := o(s, "", deep); len(v.Line) > 0 {
			return v
		}
	}
	return Value{Chance: Certain / 2}
}

// Move returns the deep value of a move in s, or says why it is illegal.
func (o Oracle) Move(s game.State, move string) (Value, error) {
	after, err := s.Play(move)
	if err != nil {
		return Value{}, err
	}
	return o.Position(after, true).Before(move), nil
}
