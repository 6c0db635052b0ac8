package puzzles

import (
	"time"

	"sanqi/rules/gomoku/puzzle"
	"sanqi/rules/rating"
)

// A puzzle is rated by its difficulty. A user who is one step above it solves it two times in three.
const easiestRating, ratingStep = 680, 120

func ratingOf(difficulty int) int { return easiestRating + ratingStep*(difficulty-1) }

// A firstTry is all that counts of a puzzle towards the rating. To solve it later
// shows only that its answer is remembered.
type firstTry struct {
	At     int64  `json:"at"` // Unix milliseconds
	Result string `json:"result"`
}

// The results of a first try.
const (
	passed = "passed"
	failed = "failed" // by a wrong move, or any hint
	void   = "void"   // by a move that was refused, but may well win
)

func (f firstTry) earlier(other firstTry) firstTry {
	if f.Result == "" || other.Result != "" && other.At < f.At {
		return other
	}
	return f
}

// noteFirstTry does nothing if the puzzle has been tried before.
func (p progress) noteFirstTry(id, result string, now time.Time) {
	if r := p[id]; r.First.Result == "" {
		r.First = firstTry{now.UnixMilli(), result}
		p[id] = r
	}
}

// standing returns the user's rating. It follows from the records alone, so an import or
// another tab cannot put it out of step. Mistakes from games have no difficulty, and do not count.
func (p progress) standing(now time.Time) rating.Standing {
	var results []rating.Result
	for _, z := range puzzle.Collection() {
		first := p[z.ID].First
		result := rating.Result{At: time.UnixMilli(first.At), Opponent: ratingOf(z.Difficulty)}
		switch first.Result {
		case passed:
			result.Score = 1
			results = append(results, result)
		case failed:
			results = append(results, result)
		}
	}
	return rating.Of(results, now)
}

// suitedDifficulty returns the one that is a step below the user's rating. It runs ahead
// by the trend, so that a strong player is soon placed and a bad run soon ends.
func (p progress) suitedDifficulty(now time.Time) int {
	s := p.standing(now)
	steps := (s.Points() + s.Trend() - easiestRating + ratingStep/2) / ratingStep
	return min(max(steps, 1), puzzle.Hardest)
}
