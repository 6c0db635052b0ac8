// Package belief says how likely each piece of a hidden Junqi army is to be of each
// kind, and draws whole armies accordingly.
package belief

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/roster"
)

// Odds holds a number for each kind: how likely it is, or how well it suits a piece.
type Odds = [junqi.Kinds]float64

// A Piece is what is known of one piece.
type Piece struct {
	Kinds junqi.KindSet
	Home  junqi.Place // where it began, or junqi.Places if that was not in its home
}

// An Army is what is thought of all of an army's pieces, its fallen included.
type Army struct {
	// Weights says how well each kind suits each piece, before the counts have their say.
	// They may be scaled by further evidence, but not to zero.
	Weights []Odds

	sets  []junqi.KindSet
	kinds []uint8 // the latest army drawn
}

// New weighs each piece's kinds by the habits of set-up. Some army must fit the pieces.
func New(pieces []Piece) *Army {
	a := &Army{Weights: make([]Odds, len(pieces)), sets: make([]junqi.KindSet, len(pieces))}
	// The habits depend on where the flag is, so whatever is known of a piece also hints at that.
	sides := [2]float64{1, 1}
	for i, p := range pieces {
		a.sets[i] = p.Kinds
		for side := range sides {
			sides[side] *= sum(habitsOf(p, side))
		}
	}
	for i, p := range pieces {
		for side, chance := range sides {
			habits := habitsOf(p, side)
			share := chance / (sides[0] + sides[1]) / sum(habits)
			for k, habit := range habits {
				a.Weights[i][k] += share * habit
			}
		}
	}
	return a
}

// Weighted returns an army with weights that were worked out elsewhere.
func Weighted(sets []junqi.KindSet, weights []Odds) *Army { return &Army{Weights: weights, sets: sets} }

func sum(odds Odds) (total float64) {
	for _, chance := range odds {
		total += chance
	}
	return total
}

// Marginals returns the chance of each kind for each piece. It scales the
// weights by turns so that each piece is one piece and each kind has its count.
func (a *Army) Marginals() []Odds {
	const rounds = 16
	chances := make([]Odds, len(a.Weights))
	var scale Odds
	for k := range scale {
		scale[k] = 1
	}
	for range rounds {
		var counts Odds
		for i := range chances {
			total := 0.0
			for k, w := range &a.Weights[i] {
				chances[i][k] = w * scale[k]
				total += chances[i][k]
			}
			for k := range chances[i] {
				chances[i][k] *= 1 / total
				counts[k] += chances[i][k]
			}
		}
		for k := range junqi.Kinds {
			scale[k] *= float64(k.Count()) / counts[k]
		}
	}
	return chances
}

// Draw returns the kind of each piece in an army that fits the evidence and the counts. It
// makes that from the last by exchanging the kinds of two pieces again and again (Metropolis).
func (a *Army) Draw(random *rand.Rand) []uint8 {
	exchanges := 150
	if a.kinds == nil {
		a.kinds, _ = roster.Assign(a.sets, junqi.Counts())
		exchanges = 1000
	}
	for range exchanges {
		bits := random.Uint64()
		i, j := int(bits&0xffff)*len(a.kinds)>>16, int(bits>>16&0xffff)*len(a.kinds)>>16
		ki, kj := a.kinds[i], a.kinds[j]
		if a.Weights[i][kj]*a.Weights[j][ki] > a.Weights[i][ki]*a.Weights[j][kj]*float64(bits>>32)/(1<<32) {
			a.kinds[i], a.kinds[j] = kj, ki
		}
	}
	return a.kinds
}
