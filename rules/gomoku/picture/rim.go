package picture

import (
	"math"
	"slices"
)

// A ray runs out from a point, through every place where a stone's rim may be.
const (
	rayStart = 0.2
	rayStep  = 1.0 / finest
	raySteps = 16
)

// A ray holds how sharply the colour changes at each of its steps.
type ray [raySteps]float64

func radiusAt(step int) float64 { return rayStart + rayStep*float64(step) }

func (l lens) ray(p, direction Spot, play layout) ray {
	const span = 3 // steps, over which a blurred rim still shows
	reach := math.Inf(1)
	if play == inCells {
		blur := max(0.09, 2/l.view.right.length()) // of the lines
		reach = (0.5 - blur) / max(math.Abs(direction.X), math.Abs(direction.Y))
	}
	var colours [raySteps + span]colour
	for i := range colours {
		colours[i] = l.colour(p.step(direction, min(radiusAt(i)-rayStep*span/2, reach)))
	}
	var r ray
	for i := range r {
		r[i] = colours[i].distance(colours[i+span])
	}
	return r
}

func (r ray) strongest() float64 { return slices.Max(r[:]) }

// outermost returns the radius of the last strong edge. Those before it are a number or a mark.
func (r ray) outermost(least float64) float64 {
	least = max(least, r.strongest()/3)
	step := raySteps - 1
	for step > 0 && (r[step] < least || r[step-1] > r[step]) {
		step--
	}
	return radiusAt(step)
}

// meets reports whether r has an edge near a radius.
func (r ray) meets(radius, least float64) bool {
	for step, edge := range r {
		if edge >= least && math.Abs(radiusAt(step)-radius) < 0.09 {
			return true
		}
	}
	return false
}

// rays are those of one point, along the slants.
type rays []ray

func (l lens) rays(p Spot, play layout) rays {
	all := make(rays, len(slants))
	for i, d := range slants {
		all[i] = l.ray(p, d, play)
	}
	return all
}

// diagonal returns the middle ray of each quarter.
func (all rays) diagonal() rays { return rays{all[1], all[4], all[7], all[10]} }

// rim returns the share of a circle along which there is an edge.
func (all rays) rim(radius, least float64) float64 {
	return share(all, func(r ray) bool { return r.meets(radius, least) })
}

// circle returns the radius of what the rays start in, and whether that is round.
func (all rays) circle(least float64) (radius float64, round bool) {
	radius = quantile(all, 0.5, func(r ray) float64 { return r.outermost(least) })
	return radius, radius > 0.23 && all.rim(radius, least) >= 0.75
}

// faintestRim is the least contrast by which a stone is noticed before the board is known.
const faintestRim = 10

// roundness returns the contrast of a stone's rim round p, or 0 unless it is nearly whole.
func (l lens) roundness(p Spot) float64 {
	const first, last = 2, 13 // steps, from more than a star point to less than a cell
	var weakest, nextWeakest ray
	for step := range weakest {
		weakest[step], nextWeakest[step] = math.Inf(1), math.Inf(1)
	}
	for _, d := range spokes {
		r := l.ray(p, d, onLines)
		for step := range r {
			edge := slices.Max(r[max(step-1, 0):min(step+2, raySteps)])
			nextWeakest[step] = min(nextWeakest[step], max(weakest[step], edge))
			weakest[step] = min(weakest[step], edge)
		}
		if slices.Max(nextWeakest[first:last]) < faintestRim {
			return 0
		}
	}
	return slices.Max(nextWeakest[first:last])
}
