package board

import (
	"math"

	"sanqi/rules/judge/internal/input"
)

// To cut the rows is to decide which of them make which board. Blank lines may
// stand anywhere or nowhere, and a board may have lost or gained a row, so no
// rule that looks only at the next few lines keeps the later cases in step.
//
// Instead, cost.go prices each mistake that a cut supposes the writer to have
// made, and the cheapest cut is taken. Take Tomek boards parted by blank lines,
// and among them a block of 3 rows and then one of 5:
//
//	3 and 5 rows   two boards of a wrong height               100 + 100
//	4 and 4 rows   a break inside a board, and none after it  150 + 85
//
// The first is cheaper, so both cases are invalid. Were the blocks of 3 and 1,
// they would be read as one board with a stray blank line, for 150.

// cut sets the height of each row: that of the board that starts there in the
// cheapest cut of the rows from there on. It works from the last row to the
// first, so that it knows the cost of whatever follows a board.
func (p *parser) cut() {
	n, size, skipCost := p.rows.Len(), p.grid.Size, p.skipCost()
	var rest restCosts
	proseRun := 0 // the rows from i on that are nothing like a board's
	for i := n - 1; i >= 0 && p.Step(n-i, n); i-- {
		if p.endsSoundBoard(i) { // no cheap cut goes through it, which spares a search
			after := *rest.from(i + 1)
			for range size - 1 {
				*rest.from(i), p.rows.At(i).height = after+costBreakInside+costNoBreak+costWrongHeight, 1
				i--
			}
			*rest.from(i), p.rows.At(i).height, proseRun = after, uint8(size), 0
			continue
		}
		row := p.rows.At(i)
		proseRun++
		if row.kind != input.Doubtful || int(row.width) == size {
			proseRun = 0
		}
		best := choice{cost: math.MaxInt64}
		if proseRun <= size { // or else the row is skipped, which spares a search
			best = p.cheapestBoard(i, &rest)
		}
		if skip := (choice{cost: skipCost + *rest.from(i + 1)}); row.kind == input.Doubtful && skip.cost <= best.cost {
			best = skip
		}
		*rest.from(i), row.height = best.cost, uint8(best.height)
	}
}

// endsSoundBoard reports whether a row is the last of a board's worth of clean
// ones that stand apart, in an input whose boards are parted.
func (p *parser) endsSoundBoard(last int) bool {
	first := last + 1 - p.grid.Size
	if !p.layout.parted || first < 0 || !p.breakAt(last+1) {
		return false
	}
	for i := first; i <= last; i++ {
		if p.rows.At(i).kind != input.Clean || p.breakAt(i) != (i == first) {
			return false
		}
	}
	return true
}

// A choice is a way to begin a cut at some row.
type choice struct {
	height int  // of the board that starts there; 0 to skip the row
	cost   cost // of that and of all that follows
}

// restCosts holds the cost of the cheapest cut from a row to the end. It keeps
// only the latest, which are more than the tallest board reaches over.
type restCosts [64]cost

func (r *restCosts) from(row int) *cost { return &r[uint(row)%uint(len(r))] }

// cheapestBoard tries a board of each height at row first, up to one and a
// half times the right one. Of equal choices it takes the right height, so an
// odd board comes as late as it can, as in a file that was cut short.
func (p *parser) cheapestBoard(first int, rest *restCosts) choice {
	size := p.grid.Size
	best := choice{cost: math.MaxInt64}
	c := candidate{width: p.rows.At(first).width}
	for end := first + 1; end <= min(first+size+size/2, p.rows.Len()); end++ {
		row := p.rows.At(end - 1)
		if c.height > 0 && row.gap > p.layout.spacing {
			if row.gap == wallGap {
				break
			}
			c.breaks++
		}
		c.add(row, size)
		c.joined = !p.breakAt(end) && p.rows.At(end).kind != input.Doubtful
		total := p.shapeCost(&c) + p.breakCost(&c) + *rest.from(end)
		if total < best.cost || total == best.cost && c.height == size {
			best = choice{c.height, total}
		}
	}
	return best
}

// A candidate sums up some rows that are being tried as a board.
type candidate struct {
	height  int
	width   uint8 // of its first row
	uneven  bool  // its rows differ in width
	misfits int   // its rows that are not as wide as the problem's
	prose   bool  // it has a doubtful row
	breaks  int   // those inside it
	joined  bool  // a firm row follows it with no break between
}

func (c *candidate) add(r *row, size int) {
	c.height++
	c.uneven = c.uneven || r.width != c.width
	c.prose = c.prose || r.kind == input.Doubtful
	if int(r.width) != size {
		c.misfits++
	}
}
