package gomoku

import (
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Examples returns the three boards of the problem's statement.
func Examples() []gomoku.Board {
	return []gomoku.Board{
		stones("k13 h12 l12 f11 k11 l11 i10 k10 j9 k9 f8 k8 l7", "j12 k12 g11 h11 i11 j11 h10 j10 g9 h9 h8 k7 m6"),
		stones("i12 i11 j11", "h12 h11 i10"),
		stones("s19 r18 q17 p16 i12 i11 j11", "h12 h11 i10"),
	}
}

// stones returns a board with stones on two lists of points.
func stones(black, white string) gomoku.Board {
	board := gomoku.NewBoard(gomoku.JudgeSize)
	for stone, points := range map[gomoku.Stone]string{gomoku.Black: black, gomoku.White: white} {
		for name := range strings.FieldsSeq(points) {
			p, _ := game.ParsePoint(name)
			board.Set(p, stone)
		}
	}
	return board
}
