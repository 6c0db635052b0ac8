package board

import (
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/paged"
)

// A table holds the rows of an input. It outlives the parser, so that any case
// can be read again.
type table struct {
	grid  *Grid
	name  string // the problem's
	text  string
	rows  paged.List[row]
	cells [maxSize * maxSize]uint8 // room for the board that is being read
}

// load is an input.Loader.
func (t *table) load(e input.Entry, c *input.Case) (input.Level, input.Finding) {
	c.Offset, c.Readable = int(t.row(e, 0).at), t.readable(e)
	if !c.Readable {
		return input.Error, t.boardFault(e)
	}
	return t.judge(e, c)
}

func (t *table) row(e input.Entry, i int) *row { return t.rows.At(int(e.First) + i) }

// readable reports whether e is a whole board of clean rows.
func (t *table) readable(e input.Entry) bool {
	for i := range int(e.Rows) {
		if t.row(e, i).kind != input.Clean {
			return false
		}
	}
	return int(e.Rows) == t.grid.Size
}

// judge fills in the board and the answer of a readable case, and returns what
// is wrong or odd about it.
func (t *table) judge(e input.Entry, c *input.Case) (input.Level, input.Finding) {
	objection := t.grid.Judge(t.read(e), c)
	if objection.Message == nil {
		return input.Remark, input.Finding{}
	}
	return objection.Level, input.Finding{At: t.cellOffset(e, objection.Cell), Message: objection.Message}
}

// read returns the cells of a readable board. They are good until the next is read.
func (t *table) read(e input.Entry) []uint8 {
	size := t.grid.Size
	for i := range size {
		t.grid.fill(t.cells[i*size:][:size], t.text, int(t.row(e, i).at))
	}
	return t.cells[:size*size]
}

// cellOffset returns where a cell of a readable board is written.
func (t *table) cellOffset(e input.Entry, cell int) int {
	row, column := cell/t.grid.Size, cell%t.grid.Size
	return t.grid.fill(t.cells[:column], t.text, int(t.row(e, row).at))
}
