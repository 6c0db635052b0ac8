package board

import (
	"math"

	"sanqi/rules/judge/internal/input"
)

// This file decides which rows make which board. Blank lines may stand
// anywhere or nowhere, and a board may have lost or gained a row, so no rule
// that looks only at the next line can keep the later cases in step. Instead
// the cut that needs the least explaining is found, by dynamic programming.

// What each oddity costs. The hints are so much smaller than the rest that
// they only choose between cuts that are otherwise equally good.
const (
	hint = 1
	unit = 1 << 30

	costOddHeight = 100 * unit // a board with too few or too many rows
	costFarHeight = 20 * unit  // on top of that, by more than a slip
	costSquare    = -10 * unit // instead, a whole board of another size
	costProse     = 50 * unit  // a board that takes in doubtful lines
	costSkip      = 20 * unit  // a doubtful line left out
	costSplit     = 150 * unit // a break inside a board, where breaks part the boards
	costJoined    = 85 * unit  // no break after a board, likewise
)

// A layout is what the rows as a whole say about how to cut them.
type layout struct {
	spacing uint8 // the gap between any two rows; a larger one is a break
	parted  bool  // breaks part the boards
	regular bool  // every size rows are a board, and nothing says otherwise
	firm    int   // rows that are not doubtful
}

// breakAt reports whether a break comes before row i, as one does at either end.
func (p *parser) breakAt(l *layout, i int) bool {
	return i == 0 || i == p.rows.Len() || p.rows.At(i).gap > l.spacing
}

func (p *parser) survey() layout {
	n, size := p.rows.Len(), p.grid.Size
	l := layout{spacing: input.HeadingGap - 1, regular: n%size == 0}
	for i := 1; i < n; i++ {
		l.spacing = min(l.spacing, p.rows.At(i).gap)
	}
	var blocks, exact, near, height int
	for i := 0; i < n && p.Step(0, 1); i++ {
		row := p.rows.At(i)
		if row.kind != input.Doubtful {
			l.firm++
			height++
		}
		if p.breakAt(&l, i) && i%size != 0 || row.kind == input.Doubtful || int(row.width) != size {
			l.regular = false
		}
		if height > 0 && p.breakAt(&l, i+1) {
			blocks, exact, near = blocks+1, exact+oneIf(height == size), near+oneIf(p.grid.isNear(height))
			height = 0
		}
	}
	l.parted = 2*exact > blocks || p.Stated.Given && blocks == p.Stated.N || !p.Stated.Given && near == blocks
	return l
}

// isNear reports whether a block of so many rows looks like one board.
func (g *Grid) isNear(height int) bool { return max(height-g.Size, g.Size-height) <= g.Size/4 }

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// cut sets each row's take. It works from the last row to the first, so that
// the best cut of all that follows a board is known. Of equal cuts it prefers
// the one whose odd board comes last, as in a file that was cut short.
func (p *parser) cut(l *layout) {
	n, size := p.rows.Len(), p.grid.Size
	skipCost := int64(costSkip)
	switch {
	case !p.Stated.Given:
	case l.firm == p.Stated.N*size:
		skipCost = 0
	case n == p.Stated.N*size:
		skipCost = costOddHeight
	}
	var best [64]int64 // best[i%64] is the cost of the rows from i on
	prose := 0         // the rows from i on that are nothing like a board's
	for i := n - 1; i >= 0 && p.Step(n-i, n); i-- {
		first := p.rows.At(i)
		prose = (prose + 1) * oneIf(first.kind == input.Doubtful && int(first.width) != size)
		cost, take := int64(math.MaxInt64), 0
		if prose <= size {
			cost, take = p.bestBoard(l, i, &best)
		}
		if skip := skipCost + best[(i+1)%len(best)]; first.kind == input.Doubtful && skip <= cost {
			cost, take = skip, 0
		}
		best[i%len(best)], first.take = cost, uint8(take)
	}
}

// A span sums up the rows of a board that is being considered.
type span struct {
	first, height int
	breaks        int // inside it
	misfits       int // rows of the wrong width
	prose, uneven bool
}

// bestBoard returns the height of the cheapest board that starts at row i, and
// its cost with that of all that follows.
func (p *parser) bestBoard(l *layout, i int, best *[64]int64) (cost int64, height int) {
	size, width := p.grid.Size, p.rows.At(i).width
	cost = math.MaxInt64
	for s := (span{first: i}); s.height < size+size/2 && i+s.height < p.rows.Len(); {
		row := p.rows.At(i + s.height)
		if s.height > 0 && row.gap > l.spacing {
			if row.gap == wallGap {
				break
			}
			s.breaks++
		}
		s.height++
		s.misfits += oneIf(int(row.width) != size)
		s.prose, s.uneven = s.prose || row.kind == input.Doubtful, s.uneven || row.width != width
		total := p.boardCost(l, &s, int(width)) + best[(i+s.height)%len(best)]
		if total < cost || total == cost && s.height == size {
			cost, height = total, s.height
		}
	}
	return cost, height
}

func (p *parser) boardCost(l *layout, s *span, width int) (cost int64) {
	size, end := p.grid.Size, s.first+s.height
	switch {
	case s.height == size:
		cost = int64(4 * hint * s.misfits) // so that an odd board is put where the odd rows are
	case s.height == width && width > 2 && !s.uneven && !s.prose:
		cost = costSquare
	case l.parted && !p.grid.isNear(s.height):
		cost = costOddHeight + costFarHeight
	case (s.height > size) != (p.Stated.Given && l.firm > p.Stated.N*size):
		cost = costOddHeight + 3*hint // too long though rows are lacking, or the reverse
	default:
		cost = costOddHeight
	}
	if s.prose {
		cost += costProse
	}
	joined := !p.breakAt(l, end) && p.rows.At(end).kind != input.Doubtful
	if !l.parted {
		return cost + int64(2*hint*(s.breaks+oneIf(joined)))
	}
	return cost + costJoined*int64(oneIf(joined)) + costSplit*int64(min(s.breaks, 1))
}
