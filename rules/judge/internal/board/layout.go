package board

import "sanqi/rules/judge/internal/input"

// A layout is what the rows as a whole say about where their boards begin.
//
// A break is a gap between two rows that is larger than the smallest, so that
// a file with a blank line after every row has none. A block is the rows from
// one break to the next.
type layout struct {
	spacing uint8 // the smallest gap between two rows
	parted  bool  // the writer meant each block as a board
	regular bool  // the rows fall into whole boards, and nothing says otherwise
	firm    int   // the number of rows that are not doubtful
}

// breakAt reports whether a break comes before row i, as one does at either end.
func (p *parser) breakAt(i int) bool {
	return i == 0 || i == p.rows.Len() || p.rows.At(i).gap > p.layout.spacing
}

// survey sets the layout.
func (p *parser) survey() {
	n, size, l := p.rows.Len(), p.grid.Size, &p.layout
	*l = layout{spacing: input.HeadingGap - 1, regular: n%size == 0}
	for i := 1; i < n; i++ {
		l.spacing = min(l.spacing, p.rows.At(i).gap)
	}
	var blocks blockTally
	height := 0 // of the block so far, in firm rows
	for i := 0; i < n && p.Step(0, 1); i++ {
		row := p.rows.At(i)
		if row.kind != input.Doubtful {
			l.firm++
			height++
		}
		if p.breakAt(i) && i%size != 0 || row.kind == input.Doubtful || int(row.width) != size {
			l.regular = false
		}
		if height > 0 && p.breakAt(i+1) {
			blocks.add(p.grid, height)
			height = 0
		}
	}
	l.parted = blocks.areBoards(p.Stated)
}

// A blockTally counts blocks: all of them, those of exactly a board's height,
// and those of about that.
type blockTally struct{ all, exact, near int }

func (t *blockTally) add(g *Grid, height int) {
	t.all++
	if height == g.Size {
		t.exact++
	}
	if g.isNear(height) {
		t.near++
	}
}

// areBoards reports whether each block was meant as a board.
func (t *blockTally) areBoards(count input.StatedCount) bool {
	switch {
	case 2*t.exact > t.all:
		return true
	case count.Given:
		return t.all == count.N
	}
	return t.near == t.all
}

// isNear reports whether so many rows look like one board.
func (g *Grid) isNear(height int) bool { return max(height-g.Size, g.Size-height) <= g.Size/4 }
