package board

import (
	"strings"

	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/paged"
	"sanqi/rules/judge/internal/scan"
)

// A row is a line that may belong to a board, or one row of a board that was
// written on one line.
type row struct {
	at     uint32
	width  uint8 // at most 255
	kind   input.Kind
	gap    uint8 // as input.Reader.Gap gives it, or wallGap
	height uint8 // the rows in the board that would start here; 0 to skip it
}

// wallGap is the gap before and after a board on one line. No board spans it.
const wallGap = input.HeadingGap + 1

// A parser gathers the rows of an input, and at its end makes boards of them.
type parser struct {
	*input.Reader
	*table
	layout layout     // known once all rows are in
	line   shape      // the current one
	walled bool       // the last line held a whole board
	judged input.Case // room for the case that is being judged
}

// NewParser implements input.Syntax.
func (g *Grid) NewParser(r *input.Reader) input.Parser {
	r.Stage(0.475) // the rest goes to making boards of the rows
	return &parser{Reader: r, table: &table{grid: g, name: r.Format.Name, text: r.Text()}}
}

func (p *parser) Measure(text string, from int) input.Kind {
	p.line = p.grid.measure(text, from)
	return p.line.kind
}

func (p *parser) Skip(text string, from int) bool {
	if p.Format.Counted && (p.countLine(text, from) || p.countBeforeBoards(text, from)) {
		return true
	}
	isProse := p.line.kind == input.Doubtful && p.Outside() && p.line.width != p.grid.Size && scan.IsWord(text[from:])
	if isProse {
		p.SkipLine(input.Warning, from)
	}
	return isProse
}

// countLine takes a number above the first board as the count of cases.
func (p *parser) countLine(text string, at int) bool {
	n, ok := scan.LoneNumber(text[at:])
	if zeros := n == 0 && scan.After(text, at, "00") >= 0; !ok || zeros || p.CleanLines() > 0 || p.rows.Len() >= p.grid.Size {
		return false
	}
	if p.Stated.Given {
		p.SkipLine(input.Warning, p.Stated.At)
	}
	for i := range p.rows.Len() { // a heading that looked a little like a row
		p.SkipLine(input.Warning, int(p.rows.At(i).at))
	}
	p.rows = paged.List[row]{}
	p.SetCount(n, at)
	return true
}

// countBeforeBoards reads a first line that holds the count of cases and then
// whole boards, as a sample does that has lost its line breaks.
func (p *parser) countBeforeBoards(text string, at int) bool {
	n, end := scan.Number(text, at)
	if n == 0 || p.rows.Len() > 0 || p.Stated.Given || p.grid.measure(text, end).boards == 0 {
		return false
	}
	p.SetCount(n, at)
	p.Line(end, len(text))
	return true
}

func (p *parser) Add(text string) {
	s := &p.line
	if s.boards > 0 {
		p.addBoardLine()
		return
	}
	// Among the rows, a line of the right length is one too, unless it is a rule.
	if line := text[s.at:s.end]; s.kind == input.Doubtful && !p.Outside() && s.width == p.grid.Size &&
		strings.Trim(line, "-=_*~#") != "" && !scan.IsCount(line) {
		s.kind = input.Damaged
	}
	gap, wholeBoard := p.Gap(), s.kind == input.Damaged && p.grid.isBoardLine(s.width)
	if p.walled || wholeBoard {
		gap = wallGap
	}
	p.rows.Add(row{at: uint32(s.at), width: uint8(min(s.width, 255)), kind: s.kind, gap: gap})
	p.walled = wholeBoard
}

// addBoardLine adds the rows of a clean line that holds whole boards.
func (p *parser) addBoardLine() {
	size := p.grid.Size
	if p.line.joined && p.Admit(input.Warning) {
		p.Keep(input.Warning, 0, input.Found(p.line.at, "judge.joined-rows", p.line.boards*size))
	}
	for i, at := 0, p.line.at; i < p.line.boards*size && p.Step(at, len(p.text)); i++ {
		next := row{at: uint32(at), width: uint8(size), kind: input.Clean}
		if i%size == 0 {
			next.gap = wallGap
		}
		p.rows.Add(next)
		at = p.grid.fill(p.cells[:size], p.text, at)
	}
	p.walled = true
}
