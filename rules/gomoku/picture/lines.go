package picture

// A layout says where a board's points are, among its lines.
type layout int

const (
	onLines layout = iota
	inCells
)

// A contrast says how much darker, and how much lighter, a line is than both its sides,
// and how much those differ.
type contrast struct{ darker, lighter, step float64 }

// A gauge measures lines against the board at some distances, in cells, to either side of them.
type gauge struct {
	lens
	sides []float64
}

// anyLine suits thin and thick lines, and one with a frame close beside it.
func (l lens) anyLine() gauge { return gauge{l, []float64{0.13, 0.27}} }

// line measures a line that runs from a spot in a direction, at some distances along it.
func (g gauge) line(from, along Spot, distances ...float64) contrast {
	mean := func(aside float64) float64 {
		sum, start := 0.0, from.step(along.turned(), aside)
		for _, distance := range distances {
			sum += g.light(start.step(along, distance))
		}
		return sum / float64(len(distances))
	}
	extremes := func(sign float64, asides ...float64) (darkest, lightest float64) {
		darkest = 255
		for _, aside := range asides {
			light := mean(sign * aside)
			darkest, lightest = min(darkest, light), max(lightest, light)
		}
		return darkest, lightest
	}
	darkA, lightA := extremes(-1, g.sides...)
	darkB, lightB := extremes(1, g.sides...)
	dark, light := extremes(1.0/finest, -2, -1, 0, 1, 2) // lines are often moved onto whole pixels
	return contrast{
		darker:  max(min(lightA, lightB)-dark, 0),
		lighter: max(light-max(darkA, darkB), 0),
		step:    max(darkA-lightB, darkB-lightA, 0),
	}
}

// link measures the line that leads from p towards the next point, or that parts their cells.
// It stops short of the middle, where a line that only overhangs the board would end.
func (g gauge) link(p, towards Spot, play layout) contrast {
	if play == inCells {
		return g.line(p.step(towards, 0.5), towards.turned(), -0.3, 0.3)
	}
	return g.line(p, towards, 0.36, 0.42)
}

// An ink is what a board's lines are drawn in.
type ink struct {
	isLight  bool
	strength float64
}

// inkOf takes lines of which many may be hidden.
func inkOf(lines []contrast) ink {
	dark := quantile(lines, 0.7, func(c contrast) float64 { return c.darker })
	light := quantile(lines, 0.7, func(c contrast) float64 { return c.lighter })
	return ink{light > dark, max(dark, light)}
}

// drew reports whether there is a line in this ink.
func (k ink) drew(c contrast) bool {
	const faintest = 3
	if k.isLight {
		return c.lighter > max(0.25*k.strength, faintest)
	}
	return c.darker > max(0.25*k.strength, faintest)
}

// bounds reports whether there is an outer line, which may be one with a frame.
func (k ink) bounds(c contrast) bool { return k.drew(c) || c.step > max(0.4*k.strength, 12) }
