package scan

import (
	"image"
	"math"

	"sanqi/rules/gomoku/picture"
)

// usualSize is the first guess at a board whose grid was not found.
const usualSize = 15

// corners is a grid that the user is laying over a picture.
type corners struct {
	picture.Grid
	pixels   *image.RGBA
	picture  string // as a data URL
	held     int    // the corner that a drag or an arrow key moves
	notFound bool   // the grid began as a guess
}

// middleGrid returns a square grid in the middle of a picture.
func middleGrid(within image.Point) picture.Grid {
	x, y := float64(within.X)/2, float64(within.Y)/2
	reach := 0.8 * min(x, y)
	left, right, top, bottom := x-reach, x+reach, y-reach, y+reach
	return picture.Grid{Size: usualSize, Corners: [4]picture.Spot{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}}
}

// grab takes hold of the corner that is nearest to a spot. So a finger can move it without covering it.
func (c *corners) grab(at picture.Spot) {
	distance := func(i int) float64 { return math.Hypot(c.Corners[i].X-at.X, c.Corners[i].Y-at.Y) }
	for i := range c.Corners {
		if distance(i) < distance(c.held) {
			c.held = i
		}
	}
}

func (c *corners) grabNext() { c.held = (c.held + 1) % len(c.Corners) }

// move shifts the corner that is held, but not out of the picture, nor so that the grid would fold over.
func (c *corners) move(right, down float64) {
	moved := c.Grid
	corner := &moved.Corners[c.held]
	corner.X = min(max(corner.X+right, 0), float64(c.pixels.Rect.Dx()))
	corner.Y = min(max(corner.Y+down, 0), float64(c.pixels.Rect.Dy()))
	if moved.Valid() {
		c.Grid = moved
	}
}

// unit is a length, in the picture's pixels, that is about one pixel on a phone.
func (c *corners) unit() float64 { return float64(max(c.pixels.Rect.Dx(), c.pixels.Rect.Dy())) / 360 }
