package picture

import (
	"image"
	"slices"

	"sanqi/rules/gomoku"
)

// Find returns the grid of the board in a screenshot, if there is one. The
// board must be upright. [Read] says whether the grid can be trusted.
func Find(img *image.RGBA) (Grid, bool) {
	const rounds = 3
	var best candidate
	whole, least := overview(img), 0.0
	for range rounds {
		meshes := findMeshes(whole, least)
		for _, m := range meshes {
			if best.isWhole() && best.grid.covers(m.middle) && m.cell.X < 1.5*best.grid.cell() {
				continue // it is the same board, with lines between its lines
			}
			if c := newCandidate(img, m); c.merit() > best.merit() {
				best = c
			}
		}
		if best.isWhole() || len(meshes) == 0 {
			break
		}
		least = 1.3 * meshes[0].cell.X // the combs may have taken the gaps between stones for lines
	}
	if best.score == 0 {
		return Grid{}, false
	}
	return best.trim(best.choose()), true
}

// hasRival reports whether the picture shows another board than g.
func hasRival(img *image.RGBA, g Grid) bool {
	rest := overview(img)
	rest.erase(g.bounds(img, 0.5))
	return slices.ContainsFunc(findMeshes(rest, 0), func(m mesh) bool {
		if g.covers(m.middle) || m.cell.X < g.cell()/2.5 {
			return false
		}
		c := newCandidate(img, m)
		if c.wholeness() < 0.55 || g.covers(c.grid.middle()) || slices.ContainsFunc(c.grid.Corners[:], g.covers) {
			return false
		}
		// A table or a text may have many of the lines, but cannot be read as a board.
		return share(c.survey(c.choose()).points, func(p *point) bool { return p.sure }) > 0.85
	})
}

// A candidate is a mesh with two outlines: for play on its lines, and in its cells.
type candidate struct {
	outline        // the better of the two
	lens           lens
	onLines, cells outline
}

func newCandidate(img *image.RGBA, m mesh) candidate {
	l := newLens(img, m.grid(Spot{}))
	c := candidate{lens: l, onLines: m.outline(l), cells: trace(l, m.grid(Spot{0.5, 0.5}), inCells)}
	c.outline = c.onLines
	if c.cells.merit() > c.merit() {
		c.outline = c.cells
	}
	return c
}

func (c candidate) survey(g Grid) *survey { return newSurvey(c.lens.on(g), g.Size) }

// choose reads the board both ways, and returns the grid that leaves less unexplained.
func (c candidate) choose() Grid {
	if min(c.onLines.score, c.cells.score) < c.score/3 {
		return c.grid
	}
	lines, cells := c.onLines.grid, c.cells.grid
	byLines, byCells := c.survey(lines), c.survey(cells)
	if byLines.stones()+byCells.stones() == 0 && byLines.strays() == 0 {
		if !byLines.hasStars() && isUsual(cells.Size) && cells.Size == lines.Size-1 {
			return cells
		}
		return lines
	}
	if byCells.sense() > byLines.sense() {
		return cells
	}
	return lines
}

// trim drops the rows and columns that are only a frame, if the lines end well without them and not with them.
func (c candidate) trim(g Grid) Grid {
	if c.wholeness() > 0.97 || g.Size == gomoku.MinSize {
		return g
	}
	whole := c.survey(g)
	if whole.endsAllRound() {
		return g
	}
	parts := []Grid{g.part(Spot{1, 1}, max(g.Size-2, gomoku.MinSize))}
	for _, corner := range square(2) {
		parts = append(parts, g.part(corner, g.Size-1))
	}
	for _, part := range parts {
		if s := c.survey(part); s.play == onLines && s.stones() == whole.stones() && s.endsAllRound() {
			return part
		}
	}
	return g
}
