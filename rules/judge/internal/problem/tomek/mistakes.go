package tomek

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/judge/internal/direction"
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/output"
	"sanqi/rules/tomek"
)

// facts is what the mistakes are tested on: a case, and the wrong answer given.
type facts struct {
	board tomek.Board
	tomek.Verdict
	got tomek.Status
}

func (f *facts) gather(c *input.Case, got string) {
	f.board = c.Tomek
	f.Verdict, _ = c.Tomek.Judge()
	for f.got = tomek.Unfinished; f.got < tomek.Draw && f.got.String() != got; {
		f.got++
	}
}

// onlyLines reports whether there is a winner whose lines all run in one of the directions.
func (f *facts) onlyLines(directions ...game.Point) bool {
	return f.Lines != nil && !slices.ContainsFunc(f.Lines, func(l tomek.Line) bool {
		return !slices.Contains(directions, direction.Of(l))
	})
}

func (f *facts) needsT() bool {
	return f.Lines != nil && !slices.ContainsFunc(f.Lines, func(l tomek.Line) bool { return !throughT(f.board, l) })
}

func (f *facts) gotWin() bool { return f.got == tomek.XWon || f.got == tomek.OWon }

// strayT reports whether the player who was said to win would do so if the T
// stood on another square.
func (f *facts) strayT() bool {
	t := slices.Index(f.board[:], tomek.T)
	for i := range f.board {
		moved := f.board
		if t >= 0 && f.gotWin() {
			moved[t], moved[i] = tomek.Empty, tomek.T
			if v, err := moved.Judge(); err == nil && v.Status == f.got {
				return true
			}
		}
	}
	return false
}

var mistakes = []output.Mistake[facts]{
	{Code: "judge.cause.winners", Fits: func(f *facts) bool { return f.Lines != nil && f.gotWin() }},
	{Code: "judge.cause.diagonal-t", Fits: func(f *facts) bool { return f.needsT() && f.onlyLines(direction.DownRight, direction.DownLeft) }},
	{Code: "judge.cause.t", Fits: (*facts).needsT},
	{Code: "judge.cause.down-left", Fits: func(f *facts) bool { return !f.gotWin() && f.onlyLines(direction.DownLeft) }},
	{Code: "judge.cause.down-right", Fits: func(f *facts) bool { return !f.gotWin() && f.onlyLines(direction.DownRight) }},
	{Code: "judge.cause.diagonals", Fits: func(f *facts) bool { return !f.gotWin() && f.onlyLines(direction.DownRight, direction.DownLeft) }},
	{Code: "judge.cause.columns", Fits: func(f *facts) bool { return !f.gotWin() && f.onlyLines(direction.Down) }},
	{Code: "judge.cause.rows", Fits: func(f *facts) bool { return !f.gotWin() && f.onlyLines(direction.Across) }},
	{Code: "judge.cause.full-board", Fits: func(f *facts) bool {
		return f.Lines != nil && f.got == tomek.Draw && f.board.Count(tomek.Empty) == 0
	}},
	{Code: "judge.cause.early-draw", Fits: func(f *facts) bool { return f.Status == tomek.Unfinished && f.got == tomek.Draw }},
	{Code: "judge.cause.no-draw", Fits: func(f *facts) bool { return f.Status == tomek.Draw && f.got == tomek.Unfinished }},
	{Code: "judge.cause.stray-t", Fits: func(f *facts) bool { return f.Lines == nil && f.strayT() }},
}

func newDiagnoser() output.Diagnoser { return output.NewDiagnoser(mistakes, (*facts).gather) }
