package picture

import (
	"math"
	"slices"
)

// A colour is a lightness from 0 to 255, and how far it leans to red and to
// blue. The leanings count for less, since a JPEG keeps less of them.
type colour struct{ light, red, blue float64 }

func (c colour) distance(d colour) float64 {
	light, red, blue := c.light-d.light, c.red-d.red, c.blue-d.blue
	return math.Sqrt(light*light + red*red + blue*blue)
}

// tint is the distance of c from grey.
func (c colour) tint() float64 { return c.distance(colour{light: c.light}) }

func (c colour) times(gain float64) colour {
	return colour{c.light * gain, c.red * gain, c.blue * gain}
}

// medianColour returns the colour that most of some colours have, whatever the rest are.
func medianColour(colours []colour) colour {
	return colour{
		quantile(colours, 0.5, func(c colour) float64 { return c.light }),
		quantile(colours, 0.5, func(c colour) float64 { return c.red }),
		quantile(colours, 0.5, func(c colour) float64 { return c.blue }),
	}
}

// shareNear returns the share of colours that are within reach of c.
func shareNear(colours []colour, c colour, reach float64) float64 {
	return share(colours, func(d colour) bool { return c.distance(d) < reach })
}

// quantile returns the measure below which a share of items lie, or 0 if there are none.
func quantile[T any](items []T, share float64, measure func(T) float64) float64 {
	values := make([]float64, len(items))
	for i, item := range items {
		values[i] = measure(item)
	}
	return rank(values, share)
}

// rank sorts values, and returns the one below which a share of them lie, or 0 if there are none.
func rank(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)))]
}

// share returns the share of items that pass a test, or 0 if there are none.
func share[T any](items []T, test func(T) bool) float64 {
	passed := 0.0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return passed / float64(max(len(items), 1))
}
