package engine

import (
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
	"sanqi/rules/junqi/internal/belief"
)

// believe fills t.odds, and t.beliefs for each army that is hidden.
func (t *thought) believe() {
	for _, a := range t.view.Fates.Seats() {
		pieces := make([]belief.Piece, junqi.Army)
		for i := range pieces {
			piece := int(a)*junqi.Army + i
			p := t.view.Pieces[piece]
			_, home := ground.At(p.Origin).Arm()
			pieces[i] = belief.Piece{Kinds: p.Kinds, Home: home}
			if kind, known := p.Kinds.Single(); known {
				t.odds[piece][kind] = 1
			} else {
				t.inDoubt = t.inDoubt || t.view.Stands(p)
			}
		}
		if !t.view.Sees(a) {
			t.beliefs[a] = belief.New(pieces)
		}
	}
	t.noteProbes()
	t.takeMarginals()
	t.weighClashes()
}

func (t *thought) takeMarginals() {
	for a, b := range t.beliefs {
		if b != nil {
			copy(t.odds[a*junqi.Army:], b.Marginals())
		}
	}
}

// weights returns those of a piece whose army is hidden.
func (t *thought) weights(piece uint8) *belief.Odds {
	return &t.beliefs[armyOf(int(piece))].Weights[piece%junqi.Army]
}

func (t *thought) isKnown(piece uint8) bool {
	_, known := t.view.Pieces[piece].Kinds.Single()
	return known || t.beliefs[armyOf(int(piece))] == nil
}

// noteProbes allows for the habit of keeping a bomb for a piece that has proved strong.
func (t *thought) noteProbes() {
	var fought [allPieces]bool
	for _, c := range t.view.Clashes {
		if !t.isKnown(c.Attacker) && !fought[c.Defender] {
			t.weights(c.Attacker)[junqi.Bomb] *= blindBomb
		}
		fought[c.Attacker], fought[c.Defender] = true, true
	}
}

// weighClashes allows for the collisions of which the viewer saw neither piece. Each kind of
// one piece is weighted by the chance that the other's fits the outcome (belief propagation).
func (t *thought) weighClashes() {
	const rounds, least = 2, 1e-4
	unseen := slices.DeleteFunc(slices.Clone(t.view.Clashes), func(c four.Clash) bool { return t.isKnown(c.Attacker) || t.isKnown(c.Defender) })
	if len(unseen) == 0 {
		return
	}
	// What each clash has so far made of the weights of its attacker and of its defender.
	factors := slices.Repeat([][2]belief.Odds{{evenly(1), evenly(1)}}, len(unseen))
	for range rounds {
		for i, c := range unseen {
			was, fits := factors[i], [2]belief.Odds{evenly(least), evenly(least)}
			for a := range junqi.Kinds {
				for d := range junqi.Kinds {
					if ruling := &t.fights[a][d]; ruling.AttackerFalls == c.AttackerFalls && ruling.DefenderFalls == c.DefenderFalls {
						fits[0][a] += t.odds[c.Defender][d] / was[1][d]
						fits[1][d] += t.odds[c.Attacker][a] / was[0][a]
					}
				}
			}
			for end, piece := range [...]uint8{c.Attacker, c.Defender} {
				top := slices.Max(fits[end][:])
				for k := range junqi.Kinds {
					factors[i][end][k] = max(fits[end][k]/top, least)
					t.weights(piece)[k] *= factors[i][end][k] / was[end][k]
				}
			}
		}
		t.takeMarginals()
	}
}

func evenly(value float64) (odds belief.Odds) {
	for k := range odds {
		odds[k] = value
	}
	return odds
}
