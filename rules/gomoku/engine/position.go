package engine

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A Position is any arrangement of stones, with the side to move and the
// rule. The counts need not balance. The engine does not ask whether the game
// is over: it plays on past a five that is already there.
type Position struct {
	Board gomoku.Board
	Turn  game.Side
	Rule  gomoku.Rule
}

// PositionOf returns the position of a game, which must be a gomoku.State.
func PositionOf(s game.State) Position {
	state := s.(gomoku.State)
	return Position{Board: state.Board(), Turn: state.Turn(), Rule: state.Rule()}
}

// After returns the position after some moves, which it does not check.
func (pos Position) After(moves ...game.Point) Position {
	for _, p := range moves {
		pos.Board.Set(p, gomoku.StoneOf(pos.Turn))
		pos.Turn = pos.Turn.Other()
	}
	return pos
}

// AfterPass returns the same stones with the other side to move.
func (pos Position) AfterPass() Position {
	pos.Turn = pos.Turn.Other()
	return pos
}
