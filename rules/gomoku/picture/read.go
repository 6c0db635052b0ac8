package picture

import (
	"image"

	"sanqi/rules/gomoku"
)

// Read says what stands on each point of g, whose corners may be a fifth of a
// cell off. A grid that is not valid gives an empty and doubtful board, of the
// nearest size that the rules take.
func Read(img *image.RGBA, g Grid) Reading {
	r := Reading{Grid: g, Board: gomoku.NewBoard(min(max(g.Size, gomoku.MinSize), gomoku.MaxSize)), Doubtful: true}
	if !g.Valid() {
		return r
	}
	l := newLens(img, g)
	r.Grid = align(l, g)
	s := newSurvey(l.on(r.Grid), g.Size)
	if s.unsure() > 0 { // glossy stones may have drawn a good grid aside
		if unmoved := newSurvey(l, g.Size); unmoved.unsure() < s.unsure()/2 {
			r.Grid, s = g, unmoved
		}
	}
	for _, p := range s.points {
		point := r.Grid.point(p.at)
		r.Board.Set(point, p.stone)
		if !p.sure || !s.shows(p.at) {
			r.Unsure = append(r.Unsure, point)
		}
	}
	r.Doubtful = s.doubtful || !s.isWhole() || hasRival(img, r.Grid)
	return r
}
