package picture

import (
	"slices"

	"sanqi/rules/gomoku"
)

// isWhole reports whether the survey's grid is a board, and all of it.
func (s *survey) isWhole() bool {
	stones := s.stones()
	// An empty board of 16 lines may be one of 15 cells. Only the well-known sizes need no star points.
	isKnown := slices.Contains([]int{9, 13, 15, 19}, s.size) || s.hasStars()
	if stones == 0 && (s.play == inCells || !isKnown) {
		return false
	}
	return s.endsAllRound() && s.strays() <= stones/4 && !s.isChequered()
}

// hasStars reports whether the four usual points near the corners have dots.
func (s *survey) hasStars() bool {
	nook := func(p *point) float64 {
		return medianColour(s.colours(p.at, diagonals, 0.07, 0.1, 0.13)).distance(p.ground)
	}
	plain := quantile(s.points, 0.8, nook)
	return slices.ContainsFunc([]int{2, 3}, func(near int) bool {
		far := s.size - 1 - near
		stars := []int{near*s.size + near, near*s.size + far, far*s.size + near, far*s.size + far}
		return share(stars, func(i int) bool { return nook(s.points[i]) > plain+s.grain }) == 1
	})
}

// isChequered reports whether the points are the corners of light and dark squares, as in chess.
func (s *survey) isChequered() bool {
	return s.play == onLines && share(s.points, func(p *point) bool {
		c := s.colours(p.at, diagonals, 0.3)
		return c[0].distance(c[1]) > 8+3*max(c[0].distance(c[2]), c[1].distance(c[3]))
	}) > 0.2
}

// An end says how the lines end at one side of the board.
type end struct {
	overhang float64 // how far they run on past the last line that crosses them
	cut      bool    // by the edge of the picture
	hidden   bool    // by stones, so that the overhang is not known
	unlined  bool    // the outer line may be only the board's edge, to which the lines run on
	loose    bool    // the outer line is a frame, which the other lines do not reach
	stones   bool    // stand beyond it
}

// endsAllRound reports whether the lines end in the picture, and alike on all four sides.
func (s *survey) endsAllRound() bool {
	var ends [4]end
	for i, d := range axes {
		ends[i] = s.end(d)
	}
	isHalfACell := share(ends[:], func(e end) bool { return e.overhang > 0.4 && e.overhang < 0.56 }) == 1
	for i, e := range ends {
		// A picture of the board alone may end at its outer lines, or where they all overhang by half a cell.
		isTight := ends[(i+2)%4].cut && (e.overhang == 0 && isUsual(s.size) || isHalfACell)
		longer := func(other end) bool { return !e.hidden && other.overhang > e.overhang+0.3 }
		isFramed := isUsual(s.size) && ends[(i+2)%4].unlined
		if e.stones || e.loose || e.unlined && !isFramed || e.overhang > 0.75 || e.cut && !isTight || slices.ContainsFunc(ends[:], longer) {
			return false
		}
	}
	return true
}

func (s *survey) end(outwards Spot) end {
	var e end
	var overhangs []float64
	side := s.where(func(p *point) bool { return s.neighbour(p, outwards) == nil })
	for _, p := range side {
		beyond := p.at.plus(outwards)
		e.stones = e.stones || s.shows(beyond) && s.isLikeAStone(beyond)
		if p.stone == gomoku.Empty || s.play == inCells {
			overhangs = append(overhangs, s.overhang(s.lineEnd(p, outwards), outwards))
		}
	}
	e.overhang, e.hidden = rank(overhangs, 0.25), len(overhangs) < 3
	pastFrame := gauge{s.lens, []float64{0.13, 0.27, 0.42}}
	e.unlined = s.play == onLines && share(side, func(p *point) bool {
		outer := pastFrame.link(p.at, outwards.turned(), onLines)
		return p.stone == gomoku.Empty && (!s.ink.drew(outer) || outer.step > 40)
	}) > 0.6
	e.loose = s.play == onLines && s.isLoose(side, outwards)
	room := max(e.overhang+0.12, 0.22)
	e.cut = share(side, func(p *point) bool { return !s.shows(s.lineEnd(p, outwards).step(outwards, room)) }) > 0.3
	return e
}

// isLoose reports whether most of the bare lines that lead to a side have a gap, as between coordinates and the board.
func (s *survey) isLoose(side []*point, outwards Spot) bool {
	bare := slices.DeleteFunc(slices.Clone(side), func(p *point) bool {
		return p.stone != gomoku.Empty || s.neighbour(p, outwards.times(-1)).stone != gomoku.Empty
	})
	return len(bare) >= 3 && share(bare, func(p *point) bool {
		isGap := func(cells float64) bool { return !s.ink.drew(s.anyLine().line(p.at, outwards, -cells)) }
		return slices.ContainsFunc([]float64{0.25, 0.35, 0.45, 0.55, 0.65, 0.75}, isGap)
	}) > 0.6
}

// lineEnd returns where the line through p, or beside it, meets the outer line.
func (s *survey) lineEnd(p *point, outwards Spot) Spot {
	if s.play == inCells {
		return p.at.step(outwards, 0.5).step(outwards.turned(), 0.5)
	}
	return p.at
}

// overhang follows a line out from a spot, for up to a cell.
func (s *survey) overhang(from, outwards Spot) float64 {
	length := 0.0
	for next := 0.18; next < 0.9 && s.shows(from.step(outwards, next)) && s.ink.drew(s.line(from, outwards, next)); next += 0.06 {
		length = next
	}
	return length
}

func (s *survey) isLikeAStone(at Spot) bool {
	rays := s.rays(at, s.play)
	body := s.colours(at, allRound, 0.75*s.radius)
	radius, round := rays.circle(2 * s.grain)
	return round && max(radius-s.radius, s.radius-radius) < 0.05 && rays.rim(radius, 2*s.grain) == 1 &&
		shareNear(body, medianColour(body), 25) > 0.9
}

// strays counts the things that lie between four empty points. If there are
// many, the pieces are there, and the grid is half a cell off.
func (s *survey) strays() int {
	return len(s.where(func(p *point) bool {
		for _, d := range []Spot{{}, right, down, {1, 1}} {
			if corner := s.neighbour(p, d); corner == nil || corner.stone != gomoku.Empty {
				return false
			}
		}
		middle := p.at.plus(Spot{0.5, 0.5})
		if s.play == inCells {
			return shareNear(s.colours(middle, diagonals, 0.22), p.ground, 40) == 0
		}
		return shareNear(s.colours(middle, slants, 0.08, 0.16, 0.24, 0.32, 0.4), p.ground, 40+s.grain) < 0.85
	}))
}
