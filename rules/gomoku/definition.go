package gomoku

import (
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Definition returns the game. A start is a position with its side to move, or
// the size of an empty board, or "" for the rule's usual size. The rule "" is
// Freestyle.
func Definition() game.Definition {
	return game.Definition{
		Name: "gomoku", ReadStart: readStart, WriteStart: writeStart, IsSetUp: isSetUp,
		Seating: game.TwoSeats, Secrecy: game.NoSecrets, View: game.WholeState,
	}
}

// UsualSize returns the size of the board on which r is usually played.
func (r Rule) UsualSize() int {
	if r == Renju {
		return 15
	}
	return 19
}

func readStart(ruleName, position string) (game.State, error) {
	rule, ok := ParseRule(ruleName)
	if !ok && ruleName != "" {
		return nil, diag.New("gomoku.unknown-rule", ruleName)
	}
	size, err := strconv.Atoi(position)
	switch {
	case position == "":
		size = rule.UsualSize()
	case err != nil:
		b, turn, err := ParsePosition(position)
		if err != nil {
			return nil, err
		}
		return NewState(b, turn, rule)
	case size < MinSize || size > MaxSize:
		return nil, diag.New("gomoku.size", size, MinSize, MaxSize)
	}
	return NewState(NewBoard(size), game.First, rule)
}

func writeStart(start game.State) (rule, position string) {
	s := start.(State)
	if !isSetUp(s) {
		return s.rule.String(), strconv.Itoa(s.board.Size())
	}
	return s.rule.String(), s.String()
}

func isSetUp(start game.State) bool {
	s := start.(State)
	return s.board != NewBoard(s.board.Size()) || s.turn != game.First
}
