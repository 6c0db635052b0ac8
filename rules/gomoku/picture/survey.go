package picture

import (
	"cmp"
	"slices"

	"sanqi/rules/gomoku"
)

// A survey holds what is measured of a board. It assumes no colours or
// sizes: the board's own lines, stones and bare points are its yardsticks.
type survey struct {
	gauge    // fitted to the width of the lines
	size     int
	points   []*point // in reading order
	play     layout
	ink      ink
	grain    float64 // the weakest edge that is more than the board's texture
	radius   float64 // of a stone
	inside   float64 // the radius of a stone without its outline
	doubtful bool
}

// A point holds what is measured at one point, and then the verdict on it.
type point struct {
	at     Spot
	rays   rays
	round  float64  // the contrast of a whole rim, if there is one
	rim    float64  // the share of a stone's rim that is there
	arms   float64  // the share of its lines that show where a stone would be
	linked bool     // its lines go on to the points round it
	body   []colour // of a stone's outer part, if one were there
	ground colour   // of the bare board nearby
	gaps   []colour // between its lines and the strokes of a cross
	cover  float64  // the share of the body that is not ground

	stone gomoku.Stone
	sure  bool
}

// newSurvey measures a board, and gives a verdict on each point.
func newSurvey(l lens, size int) *survey {
	s := &survey{gauge: l.anyLine(), size: size}
	for _, at := range square(size) {
		s.points = append(s.points, &point{at: at, round: l.roundness(at)})
	}
	s.measureInk()
	for _, p := range s.points {
		p.rays = l.rays(p.at, s.play)
	}
	s.measureGrain()
	s.measureRadius()
	for _, p := range s.points {
		p.rim = p.rays.rim(s.radius, s.grain)
		if s.play == inCells { // only the diagonals are well clear of the lines
			p.rim = min(p.rim, p.rays.diagonal().rim(s.radius, s.grain)+0.1)
		}
		p.gaps = l.colours(p.at, wedges, 0.75*s.radius, 0.88*s.radius)
		p.body = l.colours(p.at, s.inwards(p), 0.65*s.radius, 0.8*s.radius)
	}
	for _, p := range s.points {
		s.measureLines(p)
	}
	s.measureGround()
	if s.play == onLines || !s.readSigns() {
		s.readStones()
	}
	return s
}

// neighbour returns the next point in a direction, or nil beyond the board.
func (s *survey) neighbour(p *point, towards Spot) *point {
	at := p.at.plus(towards)
	if min(at.X, at.Y) < 0 || max(at.X, at.Y) > float64(s.size-1) {
		return nil
	}
	return s.points[int(at.Y)*s.size+int(at.X)]
}

// inwards returns the slants that stay within the outer lines.
func (s *survey) inwards(p *point) []Spot {
	return slices.DeleteFunc(slices.Clone(slants), func(d Spot) bool { return s.play == onLines && s.neighbour(p, d) == nil })
}

// isCorner reports whether two outer lines meet at p.
func (s *survey) isCorner(p *point) bool { return len(s.inwards(p)) <= len(slants)/4 }

func (s *survey) where(test func(*point) bool) []*point {
	return slices.DeleteFunc(slices.Clone(s.points), func(p *point) bool { return !test(p) })
}

func (s *survey) stones() int {
	return len(s.where(func(p *point) bool { return p.stone != gomoku.Empty && p.sure }))
}

// sense says how well the grid explains the picture.
func (s *survey) sense() int {
	explained := s.stones()
	if s.doubtful {
		explained = 0
	}
	return explained - s.strays() - s.unsure()
}

func (s *survey) unsure() int { return len(s.where(func(p *point) bool { return !p.sure })) }

func (p *point) roughness() float64 { return quantile(p.rays, 0.5, ray.strongest) }

func (s *survey) measureGrain() {
	s.grain = min(max(2.2*quantile(s.points, 0.1, (*point).roughness), 6), 20)
	if s.play == inCells { // the lines echo into the cells
		s.grain = max(s.grain, min(s.ink.strength/3, 12))
	}
}

// measureInk looks for lines through the points without a stone, and for lines between them.
// It keeps the narrowest gauge that spans them, which a stone's gloss will not deceive.
func (s *survey) measureInk() {
	least := max(quantile(s.points, 0.08, func(p *point) float64 { return p.round }), faintestRim)
	bare := s.where(func(p *point) bool { return p.round <= least })
	for _, side := range []float64{0.08, 0.12, 0.17} {
		g := gauge{s.lens, []float64{side}}
		var through, between []contrast
		for _, p := range bare {
			for _, d := range axes[:2] {
				through = append(through, g.link(p.at, d, onLines))
				between = append(between, g.link(p.at, d, inCells))
			}
		}
		play, ink := onLines, inkOf(through)
		if other := inkOf(between); other.strength > 2*ink.strength {
			play, ink = inCells, other
		}
		if ink.strength > 1.35*s.ink.strength {
			s.gauge, s.play, s.ink = g, play, ink
		}
	}
}

// measureRadius goes by small circles only if they cannot be star points, or are all that there is.
func (s *survey) measureRadius() {
	var large, small []float64
	var balance Spot // of the small ones, about the middle
	roundest := slices.MaxFunc(s.points, func(p, q *point) int { return cmp.Compare(p.round, q.round) })
	for _, p := range s.points {
		isFilled := shareNear(s.colours(p.at, slants, 0.25), medianColour(s.colours(p.at, diagonals, 0.65)), 35) < 0.2
		if s.isCorner(p) || p.round < roundest.round/4 && !isFilled { // a frame or blurred lines can look like a rim
			continue
		}
		if radius, round := p.rays.circle(s.grain); round && radius >= 0.3 {
			large = append(large, radius)
		} else if round {
			small = append(small, radius)
			balance = balance.plus(p.at).step(Spot{1, 1}, -float64(s.size-1)/2)
		}
	}
	switch {
	case len(small) > 9+len(large):
		large = nil
	case len(small) >= 4 && balance == Spot{}:
		small = []float64{0.48} // look well outside them
	}
	s.radius = min(cmp.Or(rank(large, 0.4), rank(small, 0.5), 0.4), 0.5)
	s.inside = s.radius
}

func (s *survey) measureLines(p *point) {
	var ways, arms, links float64
	for _, d := range axes {
		next := s.neighbour(p, d)
		if next == nil {
			continue
		}
		ways++
		g, drawn := s.gauge, s.ink.drew
		isOuter := s.neighbour(p, d.turned()) == nil || s.neighbour(p, d.turned().times(-1)) == nil
		if isOuter && p.rim < 0.9 && p.round < s.grain {
			g, drawn = s.anyLine(), s.ink.bounds
		}
		showsAt := func(part float64) bool { return drawn(g.line(p.at, d, part*s.radius)) }
		if showsAt(0.78) && (showsAt(0.55) || p.rim < 0.4) { // a star point may reach that far
			arms++
		}
		if next.rim >= 0.75 || drawn(s.anyLine().link(p.at, d, s.play)) {
			links++
		}
	}
	p.linked = links >= 0.66*ways
	if s.play == onLines {
		p.arms = arms / ways
	}
}

// measureGround takes the board's colour from the nearest bare points, since the light may be uneven.
func (s *survey) measureGround() {
	bare := s.where(func(p *point) bool {
		return p.arms == 1 && p.round < s.grain || p.rim < 0.5 && (p.arms > 0.6 || s.play == inCells && p.linked)
	})
	colours := make([]colour, len(bare))
	for i, p := range bare {
		colours[i] = medianColour(p.body)
	}
	for _, p := range s.points {
		var near []colour
		for reach := 2.3; len(near) < min(len(bare), 7); reach *= 1.5 {
			near = near[:0]
			for i, other := range bare {
				if other.at.minus(p.at).length() < reach {
					near = append(near, colours[i])
				}
			}
		}
		if len(near) == 0 { // the board is full
			near = s.colours(p.at, diagonals, 0.62)
		}
		p.ground = medianColour(near)
		p.cover = 1 - shareNear(p.body, p.ground, max(1.5*s.grain, 14))
	}
}
