package judge

import (
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/input"
)

var games = [...]Game{Tomek, Gomoku, Junqi}

const maxNotes = input.MaxNotes

func squeeze(s string) string { return strings.Join(strings.Fields(s), "") }

func judgePoint(row, column int) game.Point {
	return game.Point{Col: column - 1, Row: gomoku.JudgeSize - row}
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
