package picture

import (
	"image"

	"sanqi/rules/gomoku"
)

// Read says what stands on each point of g. A grid that is not valid gives an
// empty and doubtful board, of the nearest size that the rules take.
func Read(img *image.RGBA, g Grid) Reading {
	r := Reading{Grid: g, Board: gomoku.NewBoard(min(max(g.Size, gomoku.MinSize), gomoku.MaxSize)), Doubtful: true}
	if !g.Valid() {
		return r
	}
	v := g.view()
	around := func(x, y, reach float64) (sum float64) {
		for _, d := range []Spot{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			s := v.at(x+d.X*reach, y+d.Y*reach)
			sum += light(img, int(s.X), int(s.Y))
		}
		return sum / 4
	}
	for p := range r.Board.All() {
		x, y := float64(p.Col), float64(g.Size-1-p.Row)
		switch lead := around(x, y, 0.2) - around(x, y, 0.45); {
		case lead < -40:
			r.Board.Set(p, gomoku.Black)
		case lead > 25:
			r.Board.Set(p, gomoku.White)
		case lead < -15 || lead > 10:
			r.Unsure = append(r.Unsure, p)
		}
	}
	return r
}
