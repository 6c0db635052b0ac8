// Package chance turns a score of the search into the share of the points to expect.
package chance

import "math"

// A Curve holds the logarithm of the odds of winning at the scores −1000, −800 and so on up to 1000.
// It runs straight between those, and on beyond its ends.
type Curve [11]float64

const lowest, step = -1000, 200

// Fitted is what "tune chance" fits to the engine's own games.
var Fitted = Curve{-5.14, -4.55, -2.72, -1.88, -0.96, -0.03, 0.58, 1.40, 2.05, 3.95, 4.34}

// Place returns the entry of a Curve below a score, and how far the score is on the way to the next.
func Place(score int) (entry int, way float64) {
	entry = min(max((score-lowest)/step, 0), len(Curve{})-2)
	return entry, float64(score-lowest)/step - float64(entry)
}

// At returns the share of the points, from 0 to 1, at a score.
func (c *Curve) At(score int) float64 {
	entry, way := Place(score)
	return 1 / (1 + math.Exp(-c[entry]*(1-way)-c[entry+1]*way))
}
