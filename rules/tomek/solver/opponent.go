package solver

import (
	"math/rand/v2"
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

// A Level is a strength of the computer opponent.
type Level uint8

// The levels. Each but the last plays at random among the moves that look best
// as far as it sees.
const (
	Easy    Level = iota // completes its own line, but does not see the opponent's
	Medium               // also blocks a line, but does not see a double threat coming
	Hard                 // sees four moves ahead: makes and prevents double threats
	Perfect              // never errs, and leaves the opponent most ways to
)

// horizons holds the number of moves that each level sees ahead.
var horizons = [...]int{Easy: 1, Medium: 2, Hard: 4, Perfect: squares}

// Choose returns the level's move in s, or false if the game is over. The move
// depends only on the arguments, so one seed can serve a whole game.
func Choose(s tomek.State, level Level, seed uint64) (game.Point, bool) {
	if s.Result().Over {
		return game.Point{}, false
	}
	p := positionOf(s)
	choices := slices.Collect(each(p.choices(level)))
	random := rand.NewPCG(seed, uint64(p.empty)<<squares|uint64(p.mine))
	return pointOf(choices[random.Uint64()%uint64(len(choices))]), true
}

// choices returns the squares that the level holds to be equally best.
func (p position) choices(level Level) set {
	best, top := highest(p.empty, func(square set) int {
		s := p.try(square, -infinity, infinity)
		if p.value(s).Moves > horizons[level] {
			return 0
		}
		return s
	})
	if level == Perfect && top <= 0 { // a lost opponent has nothing left to spoil
		best, _ = highest(best, func(square set) int { return p.after(square).mistakes(-top) })
	}
	return best
}

// mistakes counts the moves that spoil the outcome of p, whose score is s: those
// that lose a drawn game, or fail to win a won one.
func (p position) mistakes(s score) int {
	enough := min(s, 1)
	n := 0
	for square := range each(p.empty) {
		if p.try(square, enough-1, enough) < enough {
			n++
		}
	}
	return n
}

// highest returns the squares with the highest rating, and that rating.
func highest(among set, rate func(square set) int) (best set, top int) {
	for square := range each(among) {
		switch rating := rate(square); {
		case best == 0 || rating > top:
			best, top = square, rating
		case rating == top:
			best |= square
		}
	}
	return best, top
}
