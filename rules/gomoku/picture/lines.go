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

// line measures a line that runs from a spot in a direction, at some distances along it.
func (l lens) line(from, along Spot, distances ...float64) contrast {
	const side = 0.17
	mean := func(aside float64) float64 {
		sum, start := 0.0, from.step(along.turned(), aside)
		for _, distance := range distances {
			sum += l.light(start.step(along, distance))
		}
		return sum / float64(len(distances))
	}
	a, b := mean(-side), mean(side)
	c := contrast{step: max(a-b, b-a)}
	for i := -2; i <= 2; i++ { // lines are often moved onto whole pixels
		middle := mean(float64(i) / finest)
		c.darker, c.lighter = max(c.darker, min(a, b)-middle), max(c.lighter, middle-max(a, b))
	}
	return c
}

// link measures the line that leads from p towards the next point, or that parts their cells.
// It stops short of the middle, where a line that only overhangs the board would end.
func (l lens) link(p, towards Spot, play layout) contrast {
	if play == inCells {
		return l.line(p.step(towards, 0.5), towards.turned(), -0.22, 0.22)
	}
	return l.line(p, towards, 0.36, 0.42)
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
