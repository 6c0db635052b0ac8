package board

import (
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/scan"
)

// boardFault says why a case is not readable.
func (t *table) boardFault(e input.Entry) input.Finding {
	g, first := t.grid, t.row(e, 0)
	height, even, prose := int(e.Rows), true, false
	var worst *row
	for i := range height {
		row := t.row(e, i)
		even, prose = even && row.width == first.width, prose || row.kind == input.Doubtful
		if row.kind != input.Clean && (worst == nil || row.kind < worst.kind) {
			worst = row
		}
	}
	switch {
	case prose, g.isBoardLine(int(first.width)):
	case even && height > 1 && int(first.width) != g.Size && t.shapeOf(first).badEnd == 0:
		return input.Found(int(first.at), "judge.board-size", height, int(first.width), g.Size)
	case height != g.Size && (worst == nil || height > 1):
		return input.Found(int(first.at), "judge.row-count", height, g.Size)
	}
	return t.rowFault(worst)
}

func (t *table) shapeOf(row *row) shape {
	end, _ := scan.LineEnd(t.text, int(row.at))
	return t.grid.measure(t.text[:end], int(row.at))
}

// rowFault says what is wrong with a row that is not clean.
func (t *table) rowFault(row *row) input.Finding {
	g, s, at := t.grid, t.shapeOf(row), int(row.at)
	if s.badEnd > 0 {
		if r, size := scan.Fold(t.text, s.bad); r == g.Alike && s.badEnd == s.bad+size {
			return input.Found(s.bad, "judge.alike."+t.name)
		}
		return input.Found(s.bad, "judge.bad-cell."+t.name, scan.Quote(t.text[s.bad:s.badEnd]))
	}
	switch area := g.Size * g.Size; {
	case g.isBoardLine(s.width) && s.width%area == 0:
		return input.Found(at, "judge.ragged-line", g.Size)
	case g.isBoardLine(s.width):
		return input.Found(at, "judge.board-line", s.width, area)
	case s.width > g.Size:
		return input.Found(s.over, "judge.long-row", s.width, g.Size)
	}
	return input.Found(s.end, "judge.short-row", s.width, g.Size)
}
