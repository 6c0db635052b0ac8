package picture

import (
	"image"
	"math"
)

// finest is the most pixels that a lens gives to a cell, so that a step of
// 1/finest cells misses no line.
const finest = 40

// A lens shows a picture in the board's own terms: its spots are counted in
// cells, right and down from the top left point.
type lens struct {
	raster *raster
	view   view
}

// newLens shows g, and over two cells all round it.
func newLens(img *image.RGBA, g Grid) lens {
	return lens{raster: newRaster(img, g.bounds(img, 2.5), 1+int(within(g.cell()/finest, 100)))}.on(g)
}

// on returns a lens for a grid that lies near the present one.
func (l lens) on(g Grid) lens {
	for i, c := range g.Corners {
		g.Corners[i] = l.raster.place(c)
	}
	return lens{l.raster, g.view()}
}

func (l lens) colour(s Spot) colour { return l.raster.colourAt(l.view.at(s)) }
func (l lens) light(s Spot) float64 { return l.colour(s).light }

// shows reports whether s is in the picture.
func (l lens) shows(s Spot) bool { return l.raster.holds(l.view.at(s)) }

// colours returns the colours at some distances from a centre, in some directions.
func (l lens) colours(centre Spot, directions []Spot, distances ...float64) []colour {
	colours := make([]colour, 0, len(directions)*len(distances))
	for _, distance := range distances {
		for _, d := range directions {
			colours = append(colours, l.colour(centre.step(d, distance)))
		}
	}
	return colours
}

// The directions in which a point is looked at.
var (
	right, down = Spot{1, 0}, Spot{0, 1}

	axes      = []Spot{right, down, {-1, 0}, {0, -1}}
	diagonals = inEachQuarter(45)
	slants    = inEachQuarter(33, 45, 57) // these miss the lines, and the stones next door
	spokes    = inEachQuarter(45, 17, 73) // these tell a circle from a square
	wedges    = inEachQuarter(20, 70)     // these miss the lines, and the strokes of a cross
	allRound  = inEachQuarter(0, 18, 36, 54, 72)
)

func inEachQuarter(degrees ...float64) []Spot {
	var directions []Spot
	for quarter := range 4 {
		for _, angle := range degrees {
			sin, cos := math.Sincos((float64(quarter)*90 + angle) * math.Pi / 180)
			directions = append(directions, Spot{cos, sin})
		}
	}
	return directions
}

// square returns the points of a board in reading order.
func square(size int) []Spot {
	points := make([]Spot, size*size)
	for i := range points {
		points[i] = Spot{float64(i % size), float64(i / size)}
	}
	return points
}
