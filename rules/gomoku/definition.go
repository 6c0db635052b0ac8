package gomoku

import (
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Definition returns the game. A start is a position with its side to move, or
// the size of an empty board, or "" for the rule's usual size. The rule "" is
// Freestyle. On an empty board, a dot and an Opening may follow the rule, as in
// "renju.soosyrv-8".
func Definition() game.Definition {
	return game.Definition{
		Name: "gomoku", ReadStart: readStart, WriteStart: writeStart, IsSetUp: isSetUp,
		Seating: seating, Secrecy: game.NoSecrets, View: game.WholeState,
	}
}

// UsualSize returns the size of the board on which r is usually played.
func (r Rule) UsualSize() int {
	if r == Renju {
		return 15
	}
	return 19
}

func ruleText(rule Rule, opening Opening) string {
	if opening == FreeOpening {
		return rule.String()
	}
	return rule.String() + "." + opening.String()
}

func readStart(text, position string) (game.State, error) {
	ruleName, openingName, hasOpening := strings.Cut(text, ".")
	rule, isRule := ParseRule(ruleName)
	opening, isOpening := ParseOpening(openingName)
	if !isRule && text != "" || hasOpening && !isOpening {
		return nil, diag.New("gomoku.unknown-rule", text)
	}
	size, err := strconv.Atoi(position)
	switch {
	case position == "":
		size = rule.UsualSize()
	case err != nil && opening != FreeOpening:
		return nil, diag.New("opening.set-up")
	case err != nil:
		b, turn, err := ParsePosition(position)
		if err != nil {
			return nil, err
		}
		return NewState(b, turn, rule)
	case size < MinSize || size > MaxSize:
		return nil, diag.New("gomoku.size", size, MinSize, MaxSize)
	}
	return NewGame(size, rule, opening), nil
}

func writeStart(start game.State) (rule, position string) {
	s := start.(State)
	if !isSetUp(s) {
		return ruleText(s.rule, s.Opening()), strconv.Itoa(s.board.Size())
	}
	return s.rule.String(), s.String()
}

func isSetUp(start game.State) bool {
	s := start.(State)
	return s.board != NewBoard(s.board.Size()) || s.turn != game.First
}
