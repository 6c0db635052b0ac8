package picture

import (
	"math"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A Spot is a place in a picture, in pixels from its top left corner. The
// middle of the first pixel is {0.5, 0.5}.
type Spot struct{ X, Y float64 }

func (s Spot) minus(t Spot) Spot    { return Spot{s.X - t.X, s.Y - t.Y} }
func (s Spot) cross(t Spot) float64 { return s.X*t.Y - s.Y*t.X }
func (s Spot) length() float64      { return math.Sqrt(s.X*s.X + s.Y*s.Y) }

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
	return g.view().at(float64(p.Col), float64(g.Size-1-p.Row))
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

// at returns the spot that is x cells right of the top left point, and y cells below it.
func (v view) at(x, y float64) Spot {
	depth := 1 + v.tilt.X*x + v.tilt.Y*y
	return Spot{
		(v.origin.X + v.right.X*x + v.down.X*y) / depth,
		(v.origin.Y + v.right.Y*x + v.down.Y*y) / depth,
	}
}
