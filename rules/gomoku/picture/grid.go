package picture

import (
	"image"
	"math"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A Spot is a place in a picture, in pixels from its top left corner. The
// middle of the first pixel is {0.5, 0.5}.
type Spot struct{ X, Y float64 }

func (s Spot) plus(t Spot) Spot                  { return Spot{s.X + t.X, s.Y + t.Y} }
func (s Spot) minus(t Spot) Spot                 { return Spot{s.X - t.X, s.Y - t.Y} }
func (s Spot) times(n float64) Spot              { return Spot{s.X * n, s.Y * n} }
func (s Spot) step(towards Spot, n float64) Spot { return s.plus(towards.times(n)) }
func (s Spot) turned() Spot                      { return Spot{-s.Y, s.X} }
func (s Spot) dot(t Spot) float64                { return s.X*t.X + s.Y*t.Y }
func (s Spot) cross(t Spot) float64              { return s.X*t.Y - s.Y*t.X }
func (s Spot) length() float64                   { return math.Sqrt(s.dot(s)) }

// A Grid says where a board's points lie in a picture. It may be seen in
// perspective.
type Grid struct {
	Size    int
	Corners [4]Spot // the outer points: top left, top right, bottom right, bottom left
}

// Valid reports whether g has a size that the rules take, and corners that go
// clockwise round a convex shape.
func (g Grid) Valid() bool {
	for i, a := range g.Corners {
		b, c := g.Corners[(i+1)%4], g.Corners[(i+2)%4]
		if turn := b.minus(a).cross(c.minus(b)); !(turn > 0) || math.IsInf(turn, 0) {
			return false
		}
	}
	return g.Size >= gomoku.MinSize && g.Size <= gomoku.MaxSize
}

// At returns where p lies. The point a1 is at the bottom left.
func (g Grid) At(p game.Point) Spot {
	return g.view().at(Spot{float64(p.Col), float64(g.Size - 1 - p.Row)})
}

// point returns the point that is some cells right of the top left one, and below it.
func (g Grid) point(cells Spot) game.Point {
	return game.Point{Col: int(cells.X), Row: g.Size - 1 - int(cells.Y)}
}

// quarters lead from the middle of a square to its corners, in a grid's order.
var quarters = [4]Spot{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}

// part returns the square of g's points that has a top left point and a size.
func (g Grid) part(corner Spot, size int) Grid {
	half := float64(size-1) / 2
	part := Grid{Size: size}
	for i, q := range quarters {
		part.Corners[i] = g.view().at(corner.plus(Spot{half, half}).step(q, half))
	}
	return part
}

// cell returns about how many pixels wide a cell is.
func (g Grid) cell() float64 {
	diagonals := g.Corners[0].minus(g.Corners[2]).length() + g.Corners[1].minus(g.Corners[3]).length()
	return diagonals / (2 * math.Sqrt2 * float64(g.Size-1))
}

// bounds returns the part of a picture that holds g and some cells round it.
func (g Grid) bounds(img *image.RGBA, cells float64) image.Rectangle {
	margin, size := cells*g.cell(), img.Rect.Size()
	pixel := func(s Spot) image.Point {
		return image.Pt(int(within(s.X, float64(size.X))), int(within(s.Y, float64(size.Y))))
	}
	var all image.Rectangle
	for _, c := range g.Corners {
		from, to := pixel(c.minus(Spot{margin, margin})), pixel(c.plus(Spot{margin, margin}))
		all = all.Union(image.Rect(from.X, from.Y, to.X+1, to.Y+1))
	}
	return all
}

func (g Grid) middle() Spot { return g.Corners[0].plus(g.Corners[2]).times(0.5) }

// covers reports whether s lies between g's corners.
func (g Grid) covers(s Spot) bool {
	for i, a := range g.Corners {
		if g.Corners[(i+1)%4].minus(a).cross(s.minus(a)) < 0 {
			return false
		}
	}
	return true
}

// A view is the perspective that takes a board to its picture.
type view struct {
	origin, right, down Spot
	tilt                Spot // how fast the board recedes along each of the two
}

func (g Grid) view() view {
	a, b, c, d := g.Corners[0], g.Corners[1], g.Corners[2], g.Corners[3]
	var tilt Spot
	if area := b.minus(c).cross(d.minus(c)); area != 0 {
		skew := a.minus(b).minus(d.minus(c))
		tilt = Spot{skew.cross(d.minus(c)) / area, b.minus(c).cross(skew) / area}
	}
	cells := float64(max(g.Size-1, 1))
	towards := func(end Spot, tilt float64) Spot {
		return Spot{(end.X*(1+tilt) - a.X) / cells, (end.Y*(1+tilt) - a.Y) / cells}
	}
	return view{a, towards(b, tilt.X), towards(d, tilt.Y), Spot{tilt.X / cells, tilt.Y / cells}}
}

// at returns the spot that is some cells right of the top left point, and below it.
func (v view) at(cells Spot) Spot {
	return v.origin.step(v.right, cells.X).step(v.down, cells.Y).times(1 / (1 + v.tilt.dot(cells)))
}

func isUsual(size int) bool { return size == 15 || size == 19 }
