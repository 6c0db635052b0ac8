package judge

import (
	"sanqi/rules/gomoku"
	gomokuproblem "sanqi/rules/judge/internal/problem/gomoku"
	tomekproblem "sanqi/rules/judge/internal/problem/tomek"
	"sanqi/rules/tomek"
)

// Sample returns the problem's own sample input.
func Sample(game Game) string { return game.problem().Sample() }

// TomekExamples returns the six boards of the problem's sample.
func TomekExamples() []tomek.Board { return tomekproblem.Examples() }

// GomokuExamples returns the three boards of the problem's statement.
func GomokuExamples() []gomoku.Board { return gomokuproblem.Examples() }

// TomekInput writes boards as the problem's input: their number, then four
// rows and a blank line for each.
func TomekInput(boards ...tomek.Board) string { return tomekproblem.Input(boards...) }

// GomokuInput writes boards as the problem's input: rows of 0, 1 (white) and
// 2 (black), with a blank line between boards. Only a board of
// gomoku.JudgeSize can be read back.
func GomokuInput(boards ...gomoku.Board) string { return gomokuproblem.Input(boards...) }
