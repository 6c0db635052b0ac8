// Package coach puts what an engine finds in Junqi into terms for a player: the reason for a move
// (why.go), and the review of a game (review.go). It judges a move only by what its army could know.
//
// It does not import the engine, so the page can read its findings without carrying the weights.
package coach

import (
	"math"

	"sanqi/rules/junqi"
)

// Odds holds the chance of each kind for one piece.
type Odds = [junqi.Kinds]float64

// An Oracle is what the coach asks of an engine. A score runs from 0 for a loss to 1 for a win.
type Oracle struct {
	// Odds returns those of each of a view's pieces.
	Odds func(*junqi.View) []Odds
	// Chance returns the score that the first side can expect, with every piece known.
	Chance func(junqi.State) float64
	// Prospects returns the score that the viewer's side can expect after each of some moves.
	Prospects func(view *junqi.View, moves []junqi.Move, seed uint64) []float64
	// Candidates returns up to n of the viewer's moves, the likeliest to be good first.
	Candidates func(view *junqi.View, n int) []junqi.Move
}

// Known returns what an army could know of a state. A record does not say who saw what,
// so there an army is held to know only its own pieces.
func Known(s junqi.State, army junqi.Colour) junqi.View {
	if s.Rules().Mode == junqi.Recorded {
		return s.ViewAs(army, junqi.Hidden)
	}
	return s.View(army)
}

// certain is the percentage of what is proved.
const certain = 100

// percent rounds a chance that is only an estimate, and so is neither 0 nor certain.
func percent(chance float64) int { return min(max(int(math.Round(certain*chance)), 1), certain-1) }

// percentages returns the chance of each kind for a piece: 0 only where it is ruled out, and 100 only where it is proved.
func percentages(p junqi.Piece, odds Odds) (all [junqi.Kinds]int) {
	for k := range junqi.Kinds {
		all[k] = likelihood(p, odds, func(other junqi.Kind) bool { return other == k })
	}
	return all
}

// likelihood returns the percentage with which a piece is of a kind for which something holds.
func likelihood(p junqi.Piece, odds Odds, holds func(junqi.Kind) bool) int {
	chance, always, never := 0.0, true, true
	for k := range p.Kinds.All() {
		if holds(k) {
			chance, never = chance+odds[k], false
		} else {
			always = false
		}
	}
	switch {
	case never:
		return 0
	case always:
		return certain
	}
	return percent(chance)
}
