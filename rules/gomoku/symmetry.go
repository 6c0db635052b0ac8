package gomoku

import (
	"slices"

	"sanqi/rules/game"
)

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

// A Shape is equal for stones that stand alike among themselves, however they are turned,
// mirrored or shifted.
type Shape string

// ShapeWith returns the shape of the stones once another is on the empty point p.
func (b *Board) ShapeWith(p game.Point, stone Stone) Shape {
	with := *b
	with.Set(p, stone)
	var points []game.Point
	for q, there := range with.All() {
		if there != Empty {
			points = append(points, q)
		}
	}
	var forms []Shape
	for s := range Symmetries {
		forms = append(forms, with.inCorner(points, s))
	}
	return slices.Min(forms)
}

// RepeatedOffers returns the empty points on which a black stone makes the same shape as on an
// earlier one in reading order. It passes over the points that are left out.
func (b *Board) RepeatedOffers(leftOut []game.Point) (repeated []game.Point) {
	seen := map[Shape]bool{}
	for p, stone := range b.All() {
		if stone != Empty || slices.Contains(leftOut, p) {
			continue
		}
		shape := b.ShapeWith(p, Black)
		if seen[shape] {
			repeated = append(repeated, p)
		}
		seen[shape] = true
	}
	return repeated
}

// inCorner lists the stones on some points as they stand when s is applied, and they are pushed into the corner.
func (b *Board) inCorner(points []game.Point, s Symmetry) Shape {
	corner := game.Point{Col: b.size, Row: b.size}
	for _, p := range points {
		q := s.Apply(p, b.size)
		corner = game.Point{Col: min(corner.Col, q.Col), Row: min(corner.Row, q.Row)}
	}
	var codes []rune
	for _, p := range points {
		q := s.Apply(p, b.size).Step(corner, -1)
		codes = append(codes, rune((q.Row*MaxSize+q.Col)<<2|int(b.At(p))))
	}
	slices.Sort(codes)
	return Shape(codes)
}
