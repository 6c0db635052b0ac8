package gomoku

import "sanqi/rules/game"

// A Symmetry is one of the eight ways to turn or mirror a board. The zero
// Symmetry leaves it as it is, and "for s := range Symmetries" gives them all.
type Symmetry uint8

// The symmetries that have a name, and the number of all of them.
const (
	MirrorLeftRight Symmetry = 1
	MirrorUpDown    Symmetry = 2
	TurnClockwise            = swapAxes | MirrorUpDown

	Symmetries Symmetry = 8

	swapAxes Symmetry = 4 // done before the mirrors
)

// Apply returns the point to which s takes p on a board of some size.
func (s Symmetry) Apply(p game.Point, size int) game.Point {
	if s&swapAxes != 0 {
		p.Col, p.Row = p.Row, p.Col
	}
	if s&MirrorLeftRight != 0 {
		p.Col = size - 1 - p.Col
	}
	if s&MirrorUpDown != 0 {
		p.Row = size - 1 - p.Row
	}
	return p
}

// Transformed returns b turned or mirrored by s.
func (b *Board) Transformed(s Symmetry) Board {
	turned := Board{size: b.size}
	for p, stone := range b.All() {
		turned.Set(s.Apply(p, b.size), stone)
	}
	return turned
}

// Alike reports whether a stone on the empty point p and one on q give positions
// that are the same when turned or mirrored.
func (b *Board) Alike(p, q game.Point, stone Stone) bool {
	withP, withQ := *b, *b
	withP.Set(p, stone)
	withQ.Set(q, stone)
	for s := range Symmetries {
		if withQ.At(s.Apply(p, b.size)) == stone && withP.Transformed(s) == withQ {
			return true
		}
	}
	return false
}
