// Package rating gives a player a rating and a rank, from results against opponents
// whose strength is known. The method is Mark Glickman's "The Glicko system".
package rating

import "math"

// q turns a difference of ratings into the logarithm of the odds.
const q = math.Ln10 / 400

// An estimate is a strength on Elo's scale, with its standard deviation.
type estimate struct{ points, deviation float64 }

// An encounter is one game of a rating period.
type encounter struct {
	opponent estimate
	score    float64
}

// after returns the estimate at the end of a rating period. It is step 2 of the paper.
func (e estimate) after(period ...encounter) estimate {
	precision, surprise := 1/(e.deviation*e.deviation), 0.0
	for _, game := range period {
		weight := 1 / math.Hypot(1, math.Sqrt(3)*q*game.opponent.deviation/math.Pi)
		expected := Expected(weight * (e.points - game.opponent.points))
		precision += q * q * weight * weight * expected * (1 - expected)
		surprise += weight * (game.score - expected)
	}
	return estimate{e.points + q*surprise/precision, 1 / math.Sqrt(precision)}
}

// rested returns the estimate after some days without a game. It is step 1 of the paper.
func (e estimate) rested(days float64) estimate {
	variance := e.deviation*e.deviation + dailyVariance*max(days, 0)
	return estimate{e.points, min(math.Sqrt(variance), firstDeviation)}
}

// Expected returns the score, from 0 to 1, of a player who leads by some points.
func Expected(lead float64) float64 { return 1 / (1 + math.Exp(-q*lead)) }
