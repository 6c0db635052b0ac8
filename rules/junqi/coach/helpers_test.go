package coach

import (
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// position returns a game for two with Red to move, given pieces such as "Aa6 gb7". Unless
// they include flags, those stand on b1 and d12.
func position(t *testing.T, mode junqi.Mode, pieces string) junqi.State {
	t.Helper()
	if !strings.Contains(pieces, "Z") {
		pieces += " Zb1"
	}
	if !strings.Contains(pieces, "z") {
		pieces += " zd12"
	}
	rows := []byte(strings.Repeat("...../", 12))
	for piece := range strings.FieldsSeq(pieces) {
		p, _ := game.ParsePoint(piece[1:])
		rows[(11-p.Row)*6+p.Col] = piece[0]
	}
	state, err := junqi.Two.ParseStart(mode.String(), string(rows[:len(rows)-1])+" red")
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func move(text string) junqi.Move {
	m, _ := junqi.ParseMove(text)
	return m
}

// evenOdds makes every kind that a piece can be as likely as the others.
func evenOdds(view *junqi.View) []Odds {
	odds := make([]Odds, len(view.Pieces))
	for piece, p := range view.Pieces {
		kinds := slices.Collect(p.Kinds.All())
		for _, k := range kinds {
			odds[piece][k] = 1 / float64(len(kinds))
		}
	}
	return odds
}

// scoring returns an oracle with evenOdds, for which every move scores a half unless it is listed.
// Its chance follows the number of pieces.
func scoring(scores map[string]float64) Oracle {
	score := func(m junqi.Move) float64 {
		if listed, ok := scores[m.String()]; ok {
			return listed
		}
		return 0.5
	}
	return Oracle{
		Odds: evenOdds,
		Chance: func(s junqi.State) float64 {
			chance := 0.5
			for _, p := range s.Revealed(junqi.Nobody).Pieces {
				if p.Stands {
					chance += [...]float64{0.1, -0.1}[s.Side(p.Colour)]
				}
			}
			return min(max(chance, 0), 1)
		},
		Prospects: func(_ *junqi.View, moves []junqi.Move, _ uint64) (all []float64) {
			for _, m := range moves {
				all = append(all, score(m))
			}
			return all
		},
		Candidates: func(view *junqi.View, n int) []junqi.Move {
			moves := view.Moves()
			slices.SortStableFunc(moves, func(a, b junqi.Move) int { return int(1000 * (score(b) - score(a))) })
			return moves[:min(n, len(moves))]
		},
	}
}

// believing returns an oracle that gives the piece on a point some chance of a kind, and the rest to a captain.
func (o Oracle) believing(at string, kind junqi.Kind, chance float64) Oracle {
	o.Odds = func(view *junqi.View) []Odds {
		odds := evenOdds(view)
		for piece, p := range view.Pieces {
			if p.Stands && p.At.String() == at {
				odds[piece] = Odds{}
				odds[piece][junqi.Captain], odds[piece][kind] = 1-chance, chance
			}
		}
		return odds
	}
	return o
}
