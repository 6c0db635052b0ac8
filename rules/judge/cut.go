package judge

import "math"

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
func (r *reader) breakAt(l *layout, i int) bool {
	return i == 0 || i == r.rows.Len() || r.rows.At(i).gap > l.spacing
}

func (r *reader) survey() layout {
	n, size := r.rows.Len(), r.grid.size
	l := layout{spacing: headingGap - 1, regular: n%size == 0}
	for i := 1; i < n; i++ {
		l.spacing = min(l.spacing, r.rows.At(i).gap)
	}
	var blocks, exact, near, height int
	for i := 0; i < n && r.Step(0, 1); i++ {
		row := r.rows.At(i)
		if row.kind != doubtful {
			l.firm++
			height++
		}
		if r.breakAt(&l, i) && i%size != 0 || row.kind == doubtful || int(row.width) != size {
			l.regular = false
		}
		if height > 0 && r.breakAt(&l, i+1) {
			blocks, exact, near = blocks+1, exact+oneIf(height == size), near+oneIf(r.grid.isNear(height))
			height = 0
		}
	}
	l.parted = 2*exact > blocks || r.count.stated && blocks == r.count.n || !r.count.stated && near == blocks
	return l
}

// isNear reports whether a block of so many rows looks like one board.
func (g *grid) isNear(height int) bool { return max(height-g.size, g.size-height) <= g.size/4 }

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// cut sets each row's take. It works from the last row to the first, so that
// the best cut of all that follows a board is known. Of equal cuts it prefers
// the one whose odd board comes last, as in a file that was cut short.
func (r *reader) cut(l *layout) {
	n, size := r.rows.Len(), r.grid.size
	skipCost := int64(costSkip)
	switch {
	case !r.count.stated:
	case l.firm == r.count.n*size:
		skipCost = 0
	case n == r.count.n*size:
		skipCost = costOddHeight
	}
	var best [64]int64 // best[i%64] is the cost of the rows from i on
	prose := 0         // the rows from i on that are nothing like a board's
	for i := n - 1; i >= 0 && r.Step(n-i, n); i-- {
		first := r.rows.At(i)
		prose = (prose + 1) * oneIf(first.kind == doubtful && int(first.width) != size)
		cost, take := int64(math.MaxInt64), 0
		if prose <= size {
			cost, take = r.bestBoard(l, i, &best)
		}
		if skip := skipCost + best[(i+1)%len(best)]; first.kind == doubtful && skip <= cost {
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
func (r *reader) bestBoard(l *layout, i int, best *[64]int64) (cost int64, height int) {
	size, width := r.grid.size, r.rows.At(i).width
	cost = math.MaxInt64
	for s := (span{first: i}); s.height < size+size/2 && i+s.height < r.rows.Len(); {
		row := r.rows.At(i + s.height)
		if s.height > 0 && row.gap > l.spacing {
			if row.gap == wallGap {
				break
			}
			s.breaks++
		}
		s.height++
		s.misfits += oneIf(int(row.width) != size)
		s.prose, s.uneven = s.prose || row.kind == doubtful, s.uneven || row.width != width
		total := r.boardCost(l, &s, int(width)) + best[(i+s.height)%len(best)]
		if total < cost || total == cost && s.height == size {
			cost, height = total, s.height
		}
	}
	return cost, height
}

func (r *reader) boardCost(l *layout, s *span, width int) (cost int64) {
	size, end := r.grid.size, s.first+s.height
	switch {
	case s.height == size:
		cost = int64(4 * hint * s.misfits) // so that an odd board is put where the odd rows are
	case s.height == width && width > 2 && !s.uneven && !s.prose:
		cost = costSquare
	case l.parted && !r.grid.isNear(s.height):
		cost = costOddHeight + costFarHeight
	case (s.height > size) != (r.count.stated && l.firm > r.count.n*size):
		cost = costOddHeight + 3*hint // too long though rows are lacking, or the reverse
	default:
		cost = costOddHeight
	}
	if s.prose {
		cost += costProse
	}
	joined := !r.breakAt(l, end) && r.rows.At(end).kind != doubtful
	if !l.parted {
		return cost + int64(2*hint*(s.breaks+oneIf(joined)))
	}
	return cost + costJoined*int64(oneIf(joined)) + costSplit*int64(min(s.breaks, 1))
}

// reachableFrom reports whether the rows from first up to end make whole
// boards that are all reachable.
func (r *reader) reachableFrom(first, end int) bool {
	if (end-first)%r.grid.size != 0 {
		return false
	}
	for i := first; i < end; i += r.grid.size {
		if !r.Step(0, 1) || !r.reachable(i) {
			return false
		}
	}
	return true
}

// reachable reports whether the rows from i on make a Tomek board that play
// can reach. Rows taken from two boards seldom do.
func (r *reader) reachable(i int) bool {
	e := entry{first: uint32(i), rows: uint8(r.grid.size)}
	if r.game != Tomek || !r.readable(e) {
		return false
	}
	board := r.tomekBoard(e)
	verdict, err := board.Judge()
	return err == nil && board.Warning(verdict) == nil
}

// relocate moves the odd board at row odd back to where it belongs among the
// unparted boards from row start on. It does so only on strong evidence: the
// boards stop being reachable at some point, and moving it there mends them all.
func (r *reader) relocate(start, odd int) {
	size, height := r.grid.size, int(r.rows.At(odd).take)
	to := start
	for to < odd && r.Step(0, 1) && r.reachable(to) {
		to += size
	}
	if odd-to < 2*size || !r.reachableFrom(to+height, odd+height) {
		return
	}
	r.rows.At(to).take = uint8(height)
	for i := to + height; i < odd+height; i += size {
		r.rows.At(i).take = uint8(size)
	}
}
