package tomek

import (
	"errors"
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/board"
	"sanqi/rules/judge/internal/direction"
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/tomek"
)

func boardOf(cells []uint8) (b tomek.Board) {
	for i := range b {
		b[i] = tomek.Cell(cells[i])
	}
	return b
}

func judge(cells []uint8, c *input.Case) board.Objection {
	c.Tomek = boardOf(cells)
	verdict, err := c.Tomek.Judge()
	if err == nil {
		c.Answer = verdict.Status.String()
		return board.Objection{Level: input.Warning, Message: c.Tomek.Warning(verdict)}
	}
	c.Answer = input.Invalid
	cause, _ := errors.AsType[*diag.Diagnostic](err) // as all errors of the rules are
	objection := board.Objection{Level: input.Error, Message: cause}
	if c.Tomek.Count(tomek.T) > 1 { // point at the second
		next := slices.Index(c.Tomek[:], tomek.T) + 1
		objection.Cell = next + slices.Index(c.Tomek[next:], tomek.T)
	}
	return objection
}

func reachable(cells []uint8) bool {
	b := boardOf(cells)
	verdict, err := b.Judge()
	return err == nil && b.Warning(verdict) == nil
}

func reason(c input.Case) *diag.Diagnostic {
	verdict, _ := c.Tomek.Judge()
	switch verdict.Status {
	case tomek.Draw:
		return diag.New("judge.why.draw")
	case tomek.Unfinished:
		return diag.New("judge.why.unfinished")
	case tomek.XWon, tomek.OWon:
	}
	line := verdict.Lines[0]
	var name error
	switch direction.Of(line) {
	case direction.Across:
		name = diag.New("judge.line.row", tomek.Size-line[0].Row)
	case direction.Down:
		name = diag.New("judge.line.column", line[0].Col+1)
	case direction.DownRight:
		name = diag.New("judge.line.down-right")
	default:
		name = diag.New("judge.line.down-left")
	}
	winner, _, _ := strings.Cut(c.Answer, " ")
	if throughT(c.Tomek, line) {
		return diag.New("judge.why.line-with-t", winner, name)
	}
	return diag.New("judge.why.line", winner, name)
}

func throughT(b tomek.Board, line tomek.Line) bool {
	for _, p := range line {
		if b.At(p) == tomek.T {
			return true
		}
	}
	return false
}
