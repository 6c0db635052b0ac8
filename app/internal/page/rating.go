package page

import (
	"slices"
	"time"

	"sanqi/app/internal/saved"
	"sanqi/rules/rating"
)

var outcomeScores = [...]float64{saved.Won: 1, saved.Drawn: 0.5, saved.Lost: 0}

// Rates reports whether a game counts towards the user's rating at this one.
func (g *Game) Rates(played saved.Counted) bool {
	return played.Game == g.Rules.Name && !played.Helped && len(g.Computer.Ratings) > 0
}

// Standing rates the user by those of some games, newest first, that it Rates.
func (g *Game) Standing(games []saved.Counted, now time.Time) rating.Standing {
	var results []rating.Result
	for _, played := range slices.Backward(games) {
		if g.Rates(played) {
			results = append(results, rating.Result{At: played.Ended, Opponent: g.opposition(played.Score), Score: outcomeScores[played.Outcome]})
		}
	}
	return rating.Of(results, now)
}

// opposition returns the rating with which the user would have had an even game. A team is
// as strong as the mean of its players, so the user must make up for what a partner lacks.
func (g *Game) opposition(s saved.Score) int {
	opponent := nearest(g.Computer.Ratings, s.Level)
	if s.Partner == 0 {
		return opponent
	}
	return 2*opponent - nearest(g.Computer.Ratings, s.Partner)
}

// EvenLevel returns the level that would give the most even game, or 0 if the user has no rating yet.
func (g *Game) EvenLevel(s rating.Standing) int {
	if !s.Rated() {
		return 0
	}
	return s.Nearest(g.Computer.Ratings) + 1
}
