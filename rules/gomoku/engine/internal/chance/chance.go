// Package chance turns a score of the search into the share of the points to expect.
package chance

import "math"

// A Curve is a logistic curve that flattens as the board fills, since a lead then more often ends in a draw.
type Curve struct {
	// Even is the score at which both sides can expect as much.
	Even float64
	// Slopes holds what a Unit of score adds to the logarithm of the odds of winning: on an empty
	// board, on one that is a tenth full, and so on. The slope runs straight between those, and ends with the last.
	Slopes [7]float64
}

// Unit is the score for which a slope is given.
const Unit = 200

// LeastSlope keeps a higher score the more hopeful, even where all of the engine's games were drawn.
const LeastSlope = 0.05

// Fitted is what "tune chance" fits to the engine's own games.
var Fitted = Curve{Even: 32.84, Slopes: [...]float64{1.53, 0.73, 0.80, 0.68, 0.57, 0.10, 0.05}}

// Place returns the slope below a share of the board that is filled, and how far that is on the way to the next.
func Place(filled float64) (slope int, way float64) {
	tenths := min(filled*10, float64(len(Curve{}.Slopes)-1))
	slope = min(int(tenths), len(Curve{}.Slopes)-2)
	return slope, tenths - float64(slope)
}

// Slope returns the slope on a board of which some share is filled.
func (c *Curve) Slope(filled float64) float64 {
	i, way := Place(filled)
	return c.Slopes[i]*(1-way) + c.Slopes[i+1]*way
}

// At returns the share of the points, from 0 to 1, at a score.
func (c *Curve) At(score int, filled float64) float64 {
	return 1 / (1 + math.Exp(-c.Slope(filled)*(float64(score)-c.Even)/Unit))
}
