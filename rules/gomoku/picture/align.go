package picture

import "math"

// align moves the corners of g, by up to a quarter of a cell, onto the board in the picture.
//
// Lines, cells and stones are all the same on either side of a point. So each
// quarter of the board is folded into one cell, and its mirror line is found.
func align(l lens, g Grid) Grid {
	last := float64(g.Size - 1)
	for range 4 {
		l = l.on(g)
		var slips [4]Spot
		for i, q := range quarters {
			middle := Spot{last / 2, last / 2}.step(q, last/4)
			slips[i] = Spot{l.slip(middle, right, g.Size/2), l.slip(middle, down, g.Size/2)}
		}
		moved, furthest := g, 0.0
		for i, q := range quarters {
			// The slips hold for the middles of the quarters, and grow on towards the corners.
			beside := slips[(i+1)%4].plus(slips[(i+3)%4])
			slip := slips[i].times(2.25).step(beside, -0.75).step(slips[(i+2)%4], 0.25)
			moved.Corners[i] = g.view().at(Spot{last / 2, last / 2}.step(q, last/2).plus(slip))
			furthest = max(furthest, slip.length())
		}
		if furthest < 0.025 || !moved.Valid() {
			break
		}
		g = moved
	}
	return g
}

// slip returns how far the picture lies from the grid in one direction, in a square of cells round a spot.
func (l lens) slip(middle, along Spot, cells int) float64 {
	const rowsPerCell = 3
	start := middle.step(Spot{1, 1}, -float64(cells)/2)
	first := int(math.Round(start.dot(along) * finest))
	across := Spot{along.Y, along.X}
	var edges [finest]float64
	for row := range cells * rowsPerCell {
		origin := across.times(start.dot(across) + (float64(row)+0.5)/rowsPerCell)
		before := l.light(origin.step(along, (float64(first)-0.5)/finest))
		for i := first; i < first+cells*finest; i++ {
			after := l.light(origin.step(along, (float64(i)+0.5)/finest))
			edges[(i+finest)%finest] += min(math.Abs(after-before), 20)
			before = after
		}
	}
	best, slip := 0.0, 0
	for twice := -finest / 2; twice < finest/2; twice++ {
		likeness := 0.0
		for i, edge := range edges {
			likeness += edge * edges[(twice-i+2*finest)%finest]
		}
		if likeness > best {
			best, slip = likeness, twice
		}
	}
	return float64(slip) / (2 * finest)
}
