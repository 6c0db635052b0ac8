// Package judgetest holds the inputs and the checks that the judges' tests share.
package judgetest

import (
	"slices"
	"strings"

	"sanqi/rules/judge"
)

// Tomek boards, each named for its answer.
const (
	XWon  = "XXXT\n....\nOO..\n....\n"
	Drawn = "XOXT\nXXOO\nOXOX\nXXOO\n"
	OWon  = "XXXO\n..O.\n.O..\nT...\n"
)

// Gomoku boards.
var (
	Four = judge.GomokuInput(judge.GomokuExamples()[0]) // its answer is 1:9,8
	Calm = judge.GomokuInput(judge.GomokuExamples()[1]) // its answer is No
)

// WithRow returns a board's text with the row of an index replaced by others.
func WithRow(board string, i int, rows ...string) string {
	return strings.Join(slices.Replace(strings.Split(board, "\n"), i, i+1, rows...), "\n")
}

// Squeeze returns s without its spaces and line breaks.
func Squeeze(s string) string { return strings.Join(strings.Fields(s), "") }

// Generated is as judge.Generate, but an error ends the test.
func Generated(t interface{ Fatal(...any) }, game judge.Game, n int, seed int64) string {
	text, err := judge.Generate(game, n, seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
