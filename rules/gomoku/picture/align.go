package picture

import (
	"cmp"
	"math"
	"slices"
)

// align moves the corners of g, by up to a quarter of a cell, onto the board in the picture.
func align(l lens, g Grid) Grid {
	const rounds, settled = 7, 0.02
	half := float64(g.Size-1) / 2
	for range rounds {
		l = l.on(g)
		var slips [4]Spot
		for i, q := range quarters {
			points := quarter(g.Size, q)
			slips[i] = Spot{l.slip(points, right), l.slip(points, down)}
		}
		moved, furthest := g, 0.0
		for i, q := range quarters {
			// A quarter's slip grows on towards its corner.
			slip := slips[i].times(1.4).step(slips[(i+1)%4].plus(slips[(i+3)%4]), -0.2)
			moved.Corners[i] = g.view().at(Spot{half, half}.step(q, half).plus(slip))
			furthest = max(furthest, slip.length())
		}
		if furthest < settled || !moved.Valid() {
			break
		}
		g = moved
	}
	return g
}

// quarter returns the inner points of one quarter of a board.
func quarter(size int, which Spot) []Spot {
	half := float64(size-1) / 2
	points := square(min(size/2, 6))
	for i, p := range points {
		points[i] = Spot{half + which.X*(half-1-p.X), half + which.Y*(half-1-p.Y)}
	}
	return points
}

// edges say how sharply the light changes at each step across a cell, from one side to the other.
type edges struct {
	steps [finest]float64
	total float64
}

// slip returns how far the picture lies from some points, in one direction.
// Lines, cells and stones are all alike on either side of a point, so it
// looks for their mirror line. Gloss and shadows are not, so it goes by the barest points.
func (l lens) slip(points []Spot, along Spot) float64 {
	all := make([]edges, len(points))
	for i, p := range points {
		all[i] = l.edges(p, along)
	}
	slices.SortFunc(all, func(e, f edges) int { return cmp.Compare(e.total, f.total) })
	var sum [finest]float64
	for _, e := range all {
		if e.total > 1.5*all[len(all)/8].total {
			break
		}
		for i, step := range e.steps {
			sum[i] += step
		}
	}
	return mirrorLine(sum)
}

func (l lens) edges(p, along Spot) edges {
	var e edges
	for _, aside := range []float64{-0.3, 0.05, 0.3} {
		start := p.step(along.turned(), aside).step(along, -0.5-0.5/finest)
		before := l.light(start)
		for i := range e.steps {
			after := l.light(start.step(along, float64(i+1)/finest))
			e.steps[i] += math.Abs(after - before)
			e.total += math.Abs(after - before)
			before = after
		}
	}
	return e
}

// mirrorLine returns the place, within a quarter of a cell of its middle, about which some steps are most alike.
func mirrorLine(steps [finest]float64) float64 {
	mean := 0.0
	for _, step := range steps {
		mean += step / finest
	}
	best, slip := 0.0, 0.0
	for twice := -finest / 2; twice < finest/2; twice++ {
		likeness, place := 0.0, float64(twice)/(2*finest)
		for i, step := range steps {
			likeness += (step - mean) * (steps[(twice-i+2*finest)%finest] - mean)
		}
		likeness *= 1 - 2*math.Abs(place)
		if likeness > best { // in doubt, stay
			best, slip = likeness, place
		}
	}
	return slip
}
