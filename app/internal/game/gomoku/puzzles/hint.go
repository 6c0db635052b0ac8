package puzzles

import (
	"slices"

	"sanqi/app/internal/game/gomoku/look"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// The steps of a hint. Only the last counts as a miss.
const (
	hintFours = iota + 1 // every point that makes a four
	hintRow              // the stones that the move joins
	hintMove
)

// drawHint marks the board, and returns the words that go with the marks.
func (s *Screen) drawHint(v *board.View) string {
	move, _ := game.ParsePoint(s.win.Move())
	deed := coach.Describe(s.state(), s.win.Move())
	fours := coach.Fours(s.state())
	switch {
	case s.hints == hintMove:
		v.Mark(board.Hint, s.L.T("board.hint"), move)
		return s.L.T("coach.deed", s.win.Move(), advice.Show(s.L, v, deed))
	case s.hints == hintRow && len(deed.Rows) > 0:
		v.Mark(look.Answer, s.L.T("board.hint"), slices.DeleteFunc(deed.Rows[0], func(p game.Point) bool { return p == move })...)
		return s.L.T("puzzle.hint-row")
	case slices.Contains(fours, move):
		v.Mark(look.OpenEnd, s.L.T("board.hint"), fours...)
		return s.L.T("puzzle.hint-fours")
	}
	return s.L.T("puzzle.hint-quiet")
}
