package judge

import (
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/direction"
	"sanqi/rules/judge/internal/scan"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

// A Case is one board or collision of a batch, with its answer.
type Case struct {
	Game   Game
	Number int    // from 1
	Answer string // the judge's exact answer, without Tomek's "Case #1: ", or Invalid
	Offset int    // the byte of the text at which the case starts
	Note   *Note  // why it is Invalid, or what is odd about it; otherwise nil

	// Readable says that the fields for the case's game are set. A readable
	// Tomek board can still be Invalid, as when both players have a line.
	Readable           bool
	Tomek              tomek.Board
	Gomoku             gomoku.Board
	Attacker, Defender junqi.Kind
}

// Case returns the case with index i, from 0 to Len()-1.
func (b *Batch) Case(i int) *Case {
	c := new(Case)
	if level, f := b.load(i, c); f.message != nil {
		note := b.placed(level, c.Number, f)
		c.Note = &note
	}
	return c
}

// load reads a case from the text again, and returns what there is to note about it.
func (b *Batch) load(i int, c *Case) (Level, finding) {
	e := *b.cases.At(i)
	c.Game, c.Number, c.Answer = b.game, i+1, b.Answer(i)
	if b.game != Junqi {
		if c.Offset, c.Readable = int(b.row(e, 0).at), b.readable(e); !c.Readable {
			return Error, b.boardFault(e)
		}
		return b.judgeBoard(e, c)
	}
	end, _ := scan.LineEnd(b.text, int(e.first))
	p := readPair(b.text[:end], int(e.first))
	c.Offset, c.Readable, c.Attacker, c.Defender = p.at, p.kind == clean, p.pieces[0], p.pieces[1]
	if p.level() == Remark {
		return Remark, finding{}
	}
	return p.level(), p.finding(b.text[:end], c.Number)
}

// String returns a readable case as the problem writes it, with no count line.
// It returns "" for any other.
func (c *Case) String() string {
	switch {
	case !c.Readable:
		return ""
	case c.Game == Tomek:
		return string(appendTomek(nil, c.Tomek))
	case c.Game == Gomoku:
		return GomokuInput(c.Gomoku)
	}
	return string(appendJunqi(nil, c.Attacker, c.Defender))
}

// Reason says why the case has its answer, counting rows and columns from 1
// at the top left as the input does.
func (c *Case) Reason() *diag.Diagnostic {
	switch {
	case c.Answer == Invalid:
		return c.Note.Message
	case c.Game == Tomek:
		return c.tomekReason()
	case c.Game == Gomoku:
		return c.gomokuReason()
	}
	codes := [...]string{
		junqi.ImmobileRule: "judge.why.immobile", junqi.FlagRule: "judge.why.flag", junqi.BombRule: "judge.why.bomb",
		junqi.MineRule: "judge.why.mine", junqi.RankRule: "judge.why.rank",
	}
	rule := junqi.Fight(c.Attacker, c.Defender).Rule
	return diag.New(codes[rule], diag.Term("piece."+c.Attacker.String()), diag.Term("piece."+c.Defender.String()))
}

func (c *Case) tomekReason() *diag.Diagnostic {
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

func (c *Case) gomokuReason() *diag.Diagnostic {
	fours := c.Gomoku.Danger().Fours
	if len(fours) == 0 {
		return diag.New("judge.why.no-four")
	}
	four := fours[0]
	return diag.New("judge.why.four", rowColumn(four.Points[0]), rowColumn(four.Points[3]), rowColumn(four.Ends[0]))
}

func throughT(board tomek.Board, line tomek.Line) bool {
	for _, p := range line {
		if board.At(p) == tomek.T {
			return true
		}
	}
	return false
}

// judgePoint returns the point that the Gomoku problem calls row,column.
func judgePoint(row, column int) game.Point {
	return game.Point{Col: column - 1, Row: gomoku.JudgeSize - row}
}

// rowColumn is the inverse of judgePoint, as in "9,8".
func rowColumn(p game.Point) string {
	return strconv.Itoa(gomoku.JudgeSize-p.Row) + "," + strconv.Itoa(p.Col+1)
}
