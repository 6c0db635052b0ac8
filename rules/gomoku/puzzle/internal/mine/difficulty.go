package main

import (
	"math"
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle/internal/table"
)

// A puzzle's work is measured in bits: one bit is a choice between two moves that look
// alike. It rests on the rules and on exact proofs, and so not on the engine's weights.
const (
	// foresight is the work of seeing one move of one's own and its reply ahead.
	foresight = 0.5
	// hidden is the work of thinking of a move, or of noticing a threat, that shows
	// as no four or open three.
	hidden = 2.0
	// bitsPerStep is the work that adds one to the difficulty.
	bitsPerStep = 1.5
)

func (m *miner) difficulty(r *table.Row) int {
	work := m.attackWork
	if r.Kind == table.Defence {
		work = m.defenceWork
	}
	return min(1+int(work(r)/bitsPerStep), table.Hardest)
}

// attackWork adds up the choices along a solution. At each, it sets the moves that
// suggest themselves against those of them that win as quickly, or one move later.
func (m *miner) attackWork(r *table.Row) float64 {
	pos, left := positionOf(r), r.Length
	work := foresight * float64(r.Length-1)
	if r.Trap {
		work += hidden / 2
	}
	for i := 0; i < len(r.Solution); i += 2 {
		at, move := pos.After(r.Solution[:i]...), r.Solution[i]
		tempting := attacks(at, r.Kind == table.Threats && i < len(r.Solution)-1)
		if hasFour(at) { // the move is forced
			if slices.Contains(attacks(at, false), move) {
				left--
			}
			continue
		}
		winning := 0
		for _, p := range tempting {
			if p == move || m.engine.SolveAfterAttack(at.After(p), engine.ThreatQuery{Limits: engine.Limits{Nodes: proof.Nodes, Depth: left}}).Won {
				winning++
			}
		}
		if winning == 0 {
			work += hidden + math.Log2(float64(len(tempting)+1))
		} else {
			work += math.Log2(float64(len(tempting)) / float64(winning))
		}
		left--
	}
	return work
}

// attacks returns the legal moves that make a four, or also an open three.
func attacks(pos engine.Position, threes bool) (points []game.Point) {
	for p, stone := range pos.Board.All() {
		if stone != gomoku.Empty {
			continue
		}
		after := pos.After(p)
		if !slices.ContainsFunc(after.Board.Threats(pos.Rule), func(t gomoku.Threat) bool {
			return (threes || t.Kind.IsFour()) && slices.Contains(t.Stones, p)
		}) {
			continue
		}
		if _, forbidden := pos.Board.Forbidden(p); !forbidden || pos.Rule != gomoku.Renju || pos.Turn != game.First {
			points = append(points, p)
		}
	}
	return points
}

// defenceWork is that of noticing the threat, of choosing among the moves that seem to
// stop it, and of seeing through the best of the wrong ones.
func (m *miner) defenceWork(r *table.Row) float64 {
	pos, query := positionOf(r), engine.ThreatQuery{Limits: proof, Shortest: true}
	threat := m.engine.SolveVCT(pos.AfterPass(), query).Threats
	tempting := m.engine.Defences(pos, engine.DefenceQuery{ThreatQuery: engine.ThreatQuery{Limits: engine.Limits{Nodes: proof.Nodes, Depth: threat}}})
	deepest := threat
	for _, d := range tempting {
		if d.Move != r.Solution[0] {
			deepest = max(deepest, m.engine.SolveVCT(pos.After(d.Move), query).Threats)
		}
	}
	work := math.Log2(float64(max(len(tempting), 1))) + foresight*float64(threat-1+deepest-1)
	if m.groupOf(r).danger != openThree {
		work += hidden
	}
	return work
}
