package rating

import (
	"math"
	"slices"
	"time"
)

// Start is the rating of a player with no results.
const Start = 800

const (
	lowest = 100 // no rating falls below this

	// One result moves a rating by less than q × firstDeviation², which is less than a rank is wide.
	firstDeviation    = 225
	settledDeviation  = 125 // above this a rating is provisional
	leastDeviation    = 60  // keeps a rating moving after many results
	opponentDeviation = 60
	dailyVariance     = 64 // two years without a result lead from leastDeviation back to firstDeviation
)

// TrendLength is how many of the latest results the trend covers.
const TrendLength = 5

// A Result is one game, or one try at a puzzle.
type Result struct {
	At       time.Time
	Opponent int     // the opponent's rating
	Score    float64 // 1 for a win, 0.5 for a draw and 0 for a loss
}

// A Standing is what a player's results add up to. The zero value is that of a player with none.
type Standing struct {
	// History is the rating after each result, oldest first.
	History []int
	// Settled says that the rating is no longer provisional: there are enough recent results against near equals.
	Settled bool
}

// Of rates results, which may come in any order. Each is a rating period of its own.
func Of(results []Result, now time.Time) Standing {
	if len(results) == 0 {
		return Standing{}
	}
	results = slices.Clone(results)
	slices.SortStableFunc(results, func(a, b Result) int { return a.At.Compare(b.At) })
	var s Standing
	player, last := estimate{Start, firstDeviation}, results[0].At
	for _, r := range results {
		opponent := estimate{float64(r.Opponent), opponentDeviation}
		player = player.rested(daysBetween(last, r.At)).after(encounter{opponent, r.Score})
		player = estimate{max(player.points, lowest), max(player.deviation, leastDeviation)}
		last = r.At
		s.History = append(s.History, int(math.Round(player.points)))
	}
	s.Settled = player.rested(daysBetween(last, now)).deviation <= settledDeviation
	return s
}

func daysBetween(from, to time.Time) float64 { return to.Sub(from).Hours() / 24 }

// Rated reports whether there is any result.
func (s Standing) Rated() bool { return len(s.History) > 0 }

// Points returns the rating.
func (s Standing) Points() int { return s.Before(0) }

// Before returns the rating as it was before the last n results.
func (s Standing) Before(n int) int {
	if n >= len(s.History) {
		return Start
	}
	return s.History[len(s.History)-1-n]
}

// Trend returns the points that the last TrendLength results have gained.
func (s Standing) Trend() int { return s.Points() - s.Before(TrendLength) }

// Rank returns the rank of the rating.
func (s Standing) Rank() Rank { return RankOf(s.Points()) }

// Nearest returns the index of the opponent who would give the most even game. Of two, it is the first.
func (s Standing) Nearest(opponents []int) (index int) {
	gap := func(i int) int { return max(opponents[i]-s.Points(), s.Points()-opponents[i]) }
	for i := range opponents {
		if gap(i) < gap(index) {
			index = i
		}
	}
	return index
}
