package picture

import (
	"image"
	"math"
)

// Straighten returns the part of a picture that g covers, as seen from above, with half a
// cell around it. Each cell is so many pixels wide. What lies outside the picture is black.
func Straighten(img *image.RGBA, g Grid, cell int) *image.RGBA {
	side, v := g.Size*cell, g.view()
	straight := image.NewRGBA(image.Rect(0, 0, side, side))
	inCells := func(pixel int) float64 { return (float64(pixel)+0.5)/float64(cell) - 0.5 }
	for y := range side {
		for x := range side {
			from := v.at(Spot{inCells(x), inCells(y)})
			colour := img.RGBAAt(img.Rect.Min.X+int(math.Floor(from.X)), img.Rect.Min.Y+int(math.Floor(from.Y)))
			colour.A = 255
			straight.SetRGBA(x, y, colour)
		}
	}
	return straight
}
