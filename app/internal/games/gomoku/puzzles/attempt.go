package puzzles

import (
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/study"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle"
)

// An attempt is one go at a puzzle. Its study holds only moves that win. A
// defence is taken as a win in one move.
type attempt struct {
	moves  *study.Study
	win    coach.Value // a win from the position on the board, or the one just completed
	wrong  coach.Value // the move that was last refused, while its refutation is shown
	solved bool
	atOnce bool          // the puzzle asks for a five
	taken  []coach.Value // of the user's moves so far
}

func newAttempt(p *puzzle.Puzzle) attempt {
	a := attempt{moves: study.New(gomoku.Definition(), p.Start), win: winBy(p.Solution...)}
	if after, _ := p.Start.Play(p.Solution[0]); p.Kind != puzzle.Defence && after.Result().Over {
		a.atOnce, a.win.WinIn = true, 1
	}
	return a
}

// winBy returns the value of a solution.
func winBy(solution ...string) coach.Value {
	return coach.Value{Chance: coach.Certain, WinIn: len(solution) + 2, Line: solution}
}

func (a *attempt) state() gomoku.State { return look.State(a.moves.Current()) }

// take is given the value of the user's move. If the move still wins it is
// played, with the defender's reply unless that would be in vain.
func (a *attempt) take(v coach.Value) (wins bool) {
	a.wrong = v
	if v.WinIn <= 0 || a.atOnce && v.WinIn > 1 {
		return false
	}
	a.wrong, a.win, a.taken = coach.Value{}, v, append(a.taken, v)
	_ = a.moves.Play(v.Move()) // a value's line is legal
	a.solved = v.WinIn <= 3 || len(v.Line) < 3
	if !a.solved {
		_ = a.moves.Play(v.Line[1])
		a.win.WinIn, a.win.Line = v.WinIn-2, v.Line[2:]
	}
	return true
}

// retake plays moves that were taken before, for as long as they are legal.
func (a *attempt) retake(taken []coach.Value) {
	for _, v := range taken {
		if _, err := a.state().Play(v.Move()); err != nil || v.WinIn <= 0 || a.solved {
			return
		}
		a.take(v)
	}
}

// mayWin reports whether the move that was refused wins all the same, or may well.
func (a *attempt) mayWin() bool {
	const strong = 900
	return a.wrong.WinIn >= 0 && a.wrong.Chance >= strong
}
