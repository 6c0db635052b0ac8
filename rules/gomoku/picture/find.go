package picture

import (
	"image"
	"math"

	"sanqi/rules/gomoku"
)

// Find returns the grid of the board in a screenshot, if there is one.
func Find(img *image.RGBA) (Grid, bool) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	cols, rows := make([]float64, w), make([]float64, h)
	for y := 2; y < h-2; y++ {
		for x := 2; x < w-2; x++ {
			here := 2 * light(img, x, y)
			cols[x] += min(30, math.Abs(here-light(img, x-2, y)-light(img, x+2, y)))
			rows[y] += min(30, math.Abs(here-light(img, x, y-2)-light(img, x, y+2)))
		}
	}
	left, right, size := comb(cols, gomoku.MinSize, gomoku.MaxSize)
	top, bottom, _ := comb(rows, size, size)
	g := Grid{size, [4]Spot{{left, top}, {right, top}, {right, bottom}, {left, bottom}}}
	return g, g.Valid()
}

// comb returns the ends and the number of the best evenly spaced peaks.
func comb(profile []float64, least, most int) (first, last float64, count int) {
	best := 0.0
	for pitch := 10.0; pitch < 200; pitch += 0.1 {
		for start := range profile {
			sum, weakest := 0.0, math.Inf(1)
			for n := 1; n <= most && float64(start)+pitch*float64(n-1) < float64(len(profile)); n++ {
				at := float64(start) + pitch*float64(n-1)
				weakest = min(weakest, profile[int(at)]-profile[max(0, int(at-pitch/4))])
				if sum = weakest * float64(n); n >= least && sum > best {
					best, first, last, count = sum, float64(start)+0.5, at+0.5, n
				}
			}
		}
	}
	return first, last, count
}

func light(img *image.RGBA, x, y int) float64 {
	c := img.RGBAAt(img.Rect.Min.X+x, img.Rect.Min.Y+y)
	return 0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B)
}
