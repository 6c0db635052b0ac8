package tomek

import (
	"slices"

	"sanqi/rules/game"
)

// Definition returns the game. It has no rules to choose from. A start is a
// position, with the side to move only where the counts would give the other,
// or "" for the empty board.
func Definition() game.Definition {
	return game.Definition{
		Name: "tomek", ReadStart: readStart, WriteStart: writeStart, IsSetUp: isSetUp,
		Seating: game.TwoSeats, Secrecy: game.NoSecrets, View: game.WholeState,
	}
}

func readStart(_, position string) (game.State, error) {
	if position == "" {
		return State{}, nil
	}
	b, turn, err := ParsePosition(position)
	if err != nil {
		return nil, err
	}
	return NewState(b, turn)
}

func writeStart(start game.State) (rule, position string) {
	s := start.(State)
	if s.turn != s.board.Turn() {
		return "", s.String() + " " + MarkOf(s.turn).String()
	}
	return "", s.String()
}

// isSetUp allows a usual start its T.
func isSetUp(start game.State) bool {
	s := start.(State)
	return s.turn != game.First || slices.Contains(s.board[:], X) || slices.Contains(s.board[:], O)
}
