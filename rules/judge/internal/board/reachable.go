package board

import "sanqi/rules/judge/internal/input"

// placeOddBoards tries to move each odd board, one of a wrong height, to its
// true place. The cut puts it last among unparted boards for want of a better one.
func (p *parser) placeOddBoards() {
	for i, start := 0, 0; p.grid.Reachable != nil && i < p.rows.Len() && p.Step(0, 1); {
		height := int(p.rows.At(i).height)
		if p.breakAt(i) {
			start = i
		}
		if height != p.grid.Size {
			if height > 0 {
				p.relocate(start, i)
			}
			start = i + max(height, 1)
		}
		i += max(height, 1)
	}
}

// relocate moves the odd board at row odd back to where it belongs among the
// unparted boards from row start on. It does so only on strong evidence: the
// boards stop being reachable at some point, and moving it there mends them all.
func (p *parser) relocate(start, odd int) {
	size, height := p.grid.Size, int(p.rows.At(odd).height)
	to := start
	for to < odd && p.Step(0, 1) && p.reachable(to) {
		to += size
	}
	if odd-to < 2*size || !p.reachableFrom(to+height, odd+height) {
		return
	}
	p.rows.At(to).height = uint8(height)
	for i := to + height; i < odd+height; i += size {
		p.rows.At(i).height = uint8(size)
	}
}

// reachableFrom reports whether the rows from first up to end make whole
// boards that are all reachable.
func (p *parser) reachableFrom(first, end int) bool {
	if (end-first)%p.grid.Size != 0 {
		return false
	}
	for i := first; i < end; i += p.grid.Size {
		if !p.Step(0, 1) || !p.reachable(i) {
			return false
		}
	}
	return true
}

// reachable reports whether the rows from i on make a board that play is known
// to reach. Rows taken from two boards seldom do.
func (p *parser) reachable(i int) bool {
	e := input.Entry{First: uint32(i), Rows: uint8(p.grid.Size)}
	return p.grid.Reachable != nil && p.readable(e) && p.grid.Reachable(p.read(e))
}
