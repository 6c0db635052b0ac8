package board

// A cost says how unlikely a writer's mistakes are. It is counted in points,
// whose fractions choose between cuts that are otherwise equally good.
type cost int64

const point cost = 1 << 30

// What each mistake costs. A sound board costs nothing.
const (
	costWrongHeight = 100 * point // a board with too few or too many rows
	costFarHeight   = 20 * point  // on top of that, a parted board whose height is not even near
	costOtherSize   = -10 * point // instead, a square of another size, which is seldom chance
	costProse       = 50 * point  // a board that takes in doubtful lines
	costSkip        = 20 * point  // a doubtful line that is left out
	costBreakInside = 150 * point // breaks inside a board, where the boards are parted
	costNoBreak     = 85 * point  // no break after a board, likewise
)

// The fractions that settle ties, the weightiest first.
const (
	tieMisfit     cost = 4 // a row of the wrong width in a board of the right height
	tieWrongWay   cost = 3 // a board too tall though rows are lacking, or the reverse
	tieStrayBreak cost = 2 // a break inside a board or none after it, where the boards are not parted
)

// shapeCost returns what a board costs for its height and its rows.
func (p *parser) shapeCost(c *candidate) cost {
	var total cost
	switch size := p.grid.Size; {
	case c.height == size:
		total = tieMisfit * cost(c.misfits) // so that an odd board is put where the odd rows are
	case c.height == int(c.width) && c.width > 2 && !c.uneven && !c.prose:
		total = costOtherSize
	case p.layout.parted && !p.grid.isNear(c.height):
		total = costWrongHeight + costFarHeight
	case (c.height > size) != p.hasSpareRows():
		total = costWrongHeight + tieWrongWay
	default:
		total = costWrongHeight
	}
	if c.prose {
		total += costProse
	}
	return total
}

// hasSpareRows reports whether there are more rows than the stated count needs.
// Without a count, a lost row is taken to be likelier than an extra one.
func (p *parser) hasSpareRows() bool {
	return p.Stated.Given && p.layout.firm > p.Stated.N*p.grid.Size
}

// breakCost returns what a board costs for the breaks in it and after it.
func (p *parser) breakCost(c *candidate) cost {
	inside, noneAfter := tieStrayBreak*cost(c.breaks), tieStrayBreak
	if p.layout.parted {
		inside, noneAfter = costBreakInside*cost(min(c.breaks, 1)), costNoBreak
	}
	if c.joined {
		return inside + noneAfter
	}
	return inside
}

// skipCost returns what it costs to leave out a doubtful line. A stated count
// may show whether such lines are rows.
func (p *parser) skipCost() cost {
	switch needed := p.Stated.N * p.grid.Size; {
	case p.Stated.Given && needed == p.layout.firm: // none of them is
		return 0
	case p.Stated.Given && needed == p.rows.Len(): // they all are
		return costWrongHeight
	}
	return costSkip
}
