package judge

import (
	"errors"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/scan"
	"sanqi/rules/tomek"
)

// boards makes cases of the rows and judges them.
func (r *reader) boards() {
	n, size := r.rows.Len(), r.grid.size
	r.Stage(0.7)
	l := r.survey()
	// Stray blank lines are the likelier story if all the boards make sense.
	even := l.regular || r.reachableFrom(0, n)
	if !even {
		r.cut(&l)
		r.Stage(0.7)
		r.placeOddBoards(&l)
	}
	r.Stage(1)
	for i := 0; i < n && r.Step(i, n); {
		row := r.rows.At(i)
		if even {
			row.take = uint8(size)
		}
		if row.take == 0 {
			r.skipLine(Warning, int(row.at))
			i++
			continue
		}
		r.flushSkipped()
		e := entry{first: uint32(i), rows: row.take}
		r.addBoard(e)
		if !l.regular {
			r.doubtCut(&l, e)
		}
		i += int(e.rows)
	}
	r.flushSkipped()
}

// placeOddBoards gives relocate each odd Tomek board that the cut placed at
// the end of a run only for want of a better place.
func (r *reader) placeOddBoards(l *layout) {
	for i, start := 0, 0; r.game == Tomek && i < r.rows.Len() && r.Step(0, 1); {
		take := int(r.rows.At(i).take)
		if r.breakAt(l, i) {
			start = i
		}
		if take != r.grid.size {
			if take > 0 {
				r.relocate(start, i)
			}
			start = i + max(take, 1)
		}
		i += max(take, 1)
	}
}

// doubtCut warns of a case whose rows might have been grouped otherwise.
func (r *reader) doubtCut(l *layout, e entry) {
	first, end, size := int(e.first), int(e.first)+int(e.rows), r.grid.size
	split, misfit := false, false
	for i := first; i < end; i++ {
		split = split || i > first && r.breakAt(l, i)
		misfit = misfit || int(r.rows.At(i).width) != size
	}
	at, apart := int(r.rows.At(first).at), r.breakAt(l, first) && r.breakAt(l, end)
	switch odd := int(e.rows) != size; {
	case odd && !misfit && !apart:
		r.note(Warning, r.Len(), found(at, "judge.unparted"))
	case !odd && l.parted && split && !apart:
		r.note(Warning, r.Len(), found(at, "judge.straddles", size))
	}
}

func (r *reader) addBoard(e entry) {
	if !r.readable(e) {
		r.addCase(e, Invalid)
		if r.admit(Error) {
			r.keep(Error, r.Len(), r.boardFault(e))
		}
		return
	}
	var c Case
	level, f := r.judgeBoard(e, &c)
	r.addCase(e, c.Answer)
	if f.message != nil {
		r.note(level, r.Len(), f)
	}
}

func (b *Batch) row(e entry, i int) *row { return b.rows.At(int(e.first) + i) }

// readable reports whether e is a whole board of clean rows.
func (b *Batch) readable(e entry) bool {
	for i := range int(e.rows) {
		if b.row(e, i).kind != clean {
			return false
		}
	}
	return int(e.rows) == gridOf(b.game).size
}

// judgeBoard fills in the board and the answer of a readable case, and returns
// what is wrong or odd about it.
func (b *Batch) judgeBoard(e entry, c *Case) (Level, finding) {
	if b.game == Gomoku {
		c.Gomoku = b.gomokuBoard(e)
		danger := c.Gomoku.Danger()
		c.Answer = danger.String()
		if danger.Five == nil {
			return Remark, finding{}
		}
		first := danger.Five[0]
		return Warning, finding{b.cellOffset(e, gomoku.JudgeSize-1-first.Row, first.Col), danger.Warning()}
	}
	c.Tomek = b.tomekBoard(e)
	at := int(b.row(e, 0).at)
	verdict, err := c.Tomek.Judge()
	if err == nil {
		c.Answer = verdict.Status.String()
		return Warning, finding{at, c.Tomek.Warning(verdict)}
	}
	c.Answer = Invalid
	if c.Tomek.Count(tomek.T) > 1 {
		next := slices.Index(c.Tomek[:], tomek.T) + 1
		second := next + slices.Index(c.Tomek[next:], tomek.T)
		at = b.cellOffset(e, second/tomek.Size, second%tomek.Size)
	}
	cause, _ := errors.AsType[*diag.Diagnostic](err) // as all errors of the rules are
	return Error, finding{at, cause}
}

func (b *Batch) tomekBoard(e entry) (board tomek.Board) {
	var cells [tomek.Size]uint8
	for i := range tomek.Size {
		tomekGrid.fill(cells[:], b.text, int(b.row(e, i).at))
		for j, cell := range cells {
			board[i*tomek.Size+j] = tomek.Cell(cell)
		}
	}
	return board
}

func (b *Batch) gomokuBoard(e entry) gomoku.Board {
	board := gomoku.NewBoard(gomoku.JudgeSize)
	var cells [gomoku.JudgeSize]uint8
	for i := range gomoku.JudgeSize {
		gomokuGrid.fill(cells[:], b.text, int(b.row(e, i).at))
		for j, cell := range cells {
			board.Set(judgePoint(i+1, j+1), gomoku.Stone(cell))
		}
	}
	return board
}

// cellOffset returns where a cell of a readable board is written.
func (b *Batch) cellOffset(e entry, row, column int) int {
	var cells [gomoku.JudgeSize]uint8
	return gridOf(b.game).fill(cells[:column], b.text, int(b.row(e, row).at))
}

// boardFault says why a case is not readable.
func (b *Batch) boardFault(e entry) finding {
	g, first := gridOf(b.game), b.row(e, 0)
	height, even, prose := int(e.rows), true, false
	var worst *row
	for i := range height {
		row := b.row(e, i)
		even, prose = even && row.width == first.width, prose || row.kind == doubtful
		if row.kind != clean && (worst == nil || row.kind < worst.kind) {
			worst = row
		}
	}
	switch {
	case prose, g.isBoardLine(int(first.width)):
	case even && height > 1 && int(first.width) != g.size && b.shapeOf(first).badEnd == 0:
		return found(int(first.at), "judge.board-size", height, int(first.width), g.size)
	case height != g.size && (worst == nil || height > 1):
		return found(int(first.at), "judge.row-count", height, g.size)
	}
	return b.rowFault(worst)
}

func (b *Batch) shapeOf(row *row) shape {
	end, _ := scan.LineEnd(b.text, int(row.at))
	return gridOf(b.game).measure(b.text[:end], int(row.at))
}

// rowFault says what is wrong with a row that is not clean.
func (b *Batch) rowFault(row *row) finding {
	g, s, at := gridOf(b.game), b.shapeOf(row), int(row.at)
	if s.badEnd > 0 {
		if r, size := scan.Fold(b.text, s.bad); r == g.alike && s.badEnd == s.bad+size {
			return found(s.bad, "judge.alike."+string(g.game))
		}
		return found(s.bad, "judge.bad-cell."+string(g.game), scan.Quote(b.text[s.bad:s.badEnd]))
	}
	switch area := g.size * g.size; {
	case g.isBoardLine(s.width) && s.width%area == 0:
		return found(at, "judge.ragged-line", g.size)
	case g.isBoardLine(s.width):
		return found(at, "judge.board-line", s.width, area)
	case s.width > g.size:
		return found(s.over, "judge.long-row", s.width, g.size)
	}
	return found(s.end, "judge.short-row", s.width, g.size)
}
