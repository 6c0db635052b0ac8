package gomoku

import (
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/board"
	"sanqi/rules/judge/internal/input"
)

func judge(cells []uint8, c *input.Case) board.Objection {
	const size = gomoku.JudgeSize
	c.Gomoku = gomoku.NewBoard(size)
	for row := range size {
		for column, cell := range cells[row*size:][:size] {
			c.Gomoku.Set(judgePoint(row+1, column+1), gomoku.Stone(cell))
		}
	}
	danger := c.Gomoku.Danger()
	c.Answer = danger.String()
	if danger.Five == nil {
		return board.Objection{}
	}
	first := danger.Five[0]
	return board.Objection{Level: input.Warning, Message: danger.Warning(), Cell: (size-1-first.Row)*size + first.Col}
}

func reason(c input.Case) *diag.Diagnostic {
	fours := c.Gomoku.Danger().Fours
	if len(fours) == 0 {
		return diag.New("judge.why.no-four")
	}
	four := fours[0]
	return diag.New("judge.why.four", rowColumn(four.Points[0]), rowColumn(four.Points[3]), rowColumn(four.Ends[0]))
}

// judgePoint returns the point that the problem calls row,column.
func judgePoint(row, column int) game.Point {
	return game.Point{Col: column - 1, Row: gomoku.JudgeSize - row}
}

// rowColumn is the inverse of judgePoint, as in "9,8".
func rowColumn(p game.Point) string {
	return strconv.Itoa(gomoku.JudgeSize-p.Row) + "," + strconv.Itoa(p.Col+1)
}
