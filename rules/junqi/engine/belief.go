package engine

import (
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/belief"
)

// believe fills in the odds of each piece, and the beliefs from which those of the hidden ones come.
func (a *analysis) believe() {
	for piece, p := range a.view.Pieces {
		if kind, known := p.Kinds.Single(); known {
			a.odds[piece][kind] = 1
		} else if p.Stands && !p.FaceDown {
			a.inDoubt = true
		}
	}
	if !a.inDoubt {
		return
	}
	for _, c := range a.view.Seats() {
		if !a.view.Sees(c) {
			a.beliefs[c] = a.newBelief(c)
		}
	}
	a.noteProbes()
	a.takeMarginals()
	a.weighClashes()
}

// colourOf returns the army of a piece, except in flip play.
func colourOf(piece int) junqi.Colour { return junqi.Colour(piece / junqi.ArmySize) }

func firstPiece(c junqi.Colour) int { return int(c) * junqi.ArmySize }

func (a *analysis) newBelief(c junqi.Colour) *belief.Army {
	pieces := make([]belief.Piece, junqi.ArmySize)
	for i, p := range a.view.Pieces[firstPiece(c):][:junqi.ArmySize] {
		pieces[i] = belief.Piece{Kinds: p.Kinds, Home: a.board.Place(c, a.board.Square(p.Origin))}
	}
	return belief.New(pieces)
}

func (a *analysis) takeMarginals() {
	for c, b := range a.beliefs {
		if b != nil {
			copy(a.odds[firstPiece(junqi.Colour(c)):], b.Marginals())
		}
	}
}

// suitability returns the weights of a piece whose army is hidden.
func (a *analysis) suitability(piece uint8) *byKind {
	return &a.beliefs[colourOf(int(piece))].Weights[piece%junqi.ArmySize]
}

func (a *analysis) isKnown(piece uint8) bool {
	_, known := a.view.Pieces[piece].Kinds.Single()
	return known || a.beliefs[colourOf(int(piece))] == nil
}

// noteProbes allows for the habit of keeping a bomb for a piece that has proved strong.
func (a *analysis) noteProbes() {
	var fought [junqi.MaxPieces]bool
	for _, c := range a.view.Clashes {
		if !a.isKnown(c.Attacker) && !fought[c.Defender] {
			a.suitability(c.Attacker)[junqi.Bomb] *= a.blindBomb
		}
		fought[c.Attacker], fought[c.Defender] = true, true
	}
}

// weighClashes allows for the collisions of which the viewer saw neither piece. Each kind of
// one piece is weighted by the chance that the other's fits the outcome (belief propagation).
func (a *analysis) weighClashes() {
	const rounds, least = 2, 1e-4
	unseen := slices.DeleteFunc(slices.Clone(a.view.Clashes), func(c junqi.Clash) bool { return a.isKnown(c.Attacker) || a.isKnown(c.Defender) })
	if len(unseen) == 0 {
		return
	}
	// What each clash has so far made of the weights of its attacker and of its defender.
	factors := slices.Repeat([][2]byKind{{evenly(1), evenly(1)}}, len(unseen))
	for range rounds {
		for i, c := range unseen {
			was, fits := factors[i], [2]byKind{evenly(least), evenly(least)}
			for attacker := range junqi.Kinds {
				for defender := range junqi.Kinds {
					if c.Fits(a.fights[attacker][defender]) {
						fits[0][attacker] += a.odds[c.Defender][defender] / was[1][defender]
						fits[1][defender] += a.odds[c.Attacker][attacker] / was[0][attacker]
					}
				}
			}
			for end, piece := range [...]uint8{c.Attacker, c.Defender} {
				top := slices.Max(fits[end][:])
				for k := range junqi.Kinds {
					factors[i][end][k] = max(fits[end][k]/top, least)
					a.suitability(piece)[k] *= factors[i][end][k] / was[end][k]
				}
			}
		}
		a.takeMarginals()
	}
}

func evenly(value float64) (odds byKind) {
	for k := range odds {
		odds[k] = value
	}
	return odds
}
