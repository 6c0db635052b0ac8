package main

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle/internal/table"
)

var (
	// quickLook is for every position of a game.
	quickLook = engine.Limits{Nodes: 3_000, Depth: longest}
	// proof is for those that may be puzzles. It is well below what the tests and the
	// page allow, since other weights put the solver's work in another order.
	proof = engine.Limits{Nodes: 60_000}
	// eachDefence is for each of the moves in a position that may have only one.
	eachDefence = engine.Limits{Nodes: 8_000}
)

// fairChance is the least winning chance that counts as a game still open.
const fairChance = 0.25

// examine returns the puzzle in a position, or nil if it holds none that is wanted.
func (m *miner) examine(pos engine.Position, moves []game.Point) *table.Row {
	wants := func(kind int) bool {
		return m.wanted(func(g group) bool {
			return g.kind == kind && g.rule == pos.Rule && (!g.trap || pos.Turn == game.Second)
		}) > 0
	}
	if byFours := m.engine.SolveVCF(pos, proof); byFours.Line != nil || byFours.Unknown || hasFour(pos) {
		return nil
	}
	if r := (&table.Row{Kind: table.Defence, Rule: pos.Rule, Length: 1, Game: moves}); wants(table.Defence) && m.isDefence(r) {
		return r
	}
	if r := (&table.Row{Kind: table.Threats, Rule: pos.Rule, Game: moves}); wants(table.Threats) && m.isWin(r) {
		return r
	}
	return nil
}

// hasFour reports whether a four is on the board, which would make the first move obvious.
func hasFour(pos engine.Position) bool {
	return slices.ContainsFunc(pos.Board.Threats(pos.Rule), func(t gomoku.Threat) bool { return t.Kind.IsFour() })
}

// isWin completes a row whose position has no win by fours, and reports whether it is a
// win by threats that is wanted. The cheap tests come first.
func (m *miner) isWin(r *table.Row) bool {
	pos := positionOf(r)
	win := m.engine.SolveVCT(pos, engine.ThreatQuery{Limits: quickLook})
	fits := func() bool {
		r.Solution, r.Length, r.Trap = win.Line, win.Threats, endsInTrap(pos, win.Line)
		return m.room[m.groupOf(r)] > 0 && len(r.Game) <= 20+4*r.Length
	}
	if !win.Won || !fits() || m.seen[shape(r)] || !isOpen(m.engine.Search(pos.AfterPass(), engine.Limits{Nodes: 5_000})) {
		return false // if a move can be wasted, nearly any would win
	}
	win = m.engine.SolveVCT(pos, engine.ThreatQuery{Limits: proof, Shortest: true})
	return win.Won && win.Shortest && fits() && (!r.Trap || m.needsTrap(pos, r.Length))
}

// endsInTrap reports whether the last four has just one point for five, which
// can then only be a forbidden one.
func endsInTrap(pos engine.Position, line []game.Point) bool {
	end := pos.After(line...)
	return pos.Rule == gomoku.Renju && len(gomoku.MustBlock(end.Board.Threats(pos.Rule), end.Turn)) == 1
}

// needsTrap reports whether a win is slower or gone without forbidden points.
func (m *miner) needsTrap(pos engine.Position, length int) bool {
	pos.Rule = gomoku.Freestyle
	other := m.engine.SolveVCT(pos, engine.ThreatQuery{Limits: engine.Limits{Nodes: proof.Nodes, Depth: length}})
	return other.Line == nil && !other.Unknown
}

// isOpen reports whether a search leaves the side to move a fair chance.
func isOpen(r engine.Result) bool { return r.WinIn >= 0 && r.Chance() > fairChance }

// isDefence completes a row, and reports whether its position has just one defence and is wanted.
func (m *miner) isDefence(r *table.Row) bool {
	pos := positionOf(r)
	if m.room[m.groupOf(r)] <= 0 || m.engine.SolveVCT(pos.AfterPass(), engine.ThreatQuery{Limits: quickLook}).Line == nil || m.seen[shape(r)] {
		return false
	}
	// Most positions are lost anyhow, or are ruled out by the search's second choice.
	best := m.engine.Analyse(pos, engine.Query{Limits: engine.Limits{Nodes: 1_500}, Moves: 2})
	if len(best) == 0 || !isOpen(best[0]) || len(best) > 1 && m.engine.SolveVCT(pos.After(best[1].Move), engine.ThreatQuery{Limits: eachDefence}).Line == nil {
		return false
	}
	defences := m.engine.Defences(pos, engine.DefenceQuery{ThreatQuery: engine.ThreatQuery{Limits: eachDefence}})
	if len(defences) != 1 {
		return false
	}
	after := pos.After(defences[0].Move)
	if left := m.engine.SolveVCT(after, engine.ThreatQuery{Limits: proof}); left.Line != nil || left.Unknown || hasFour(after) {
		return false
	}
	threat := m.engine.SolveVCT(pos.AfterPass(), engine.ThreatQuery{Limits: proof, Shortest: true})
	r.Solution, r.Threat = []game.Point{defences[0].Move}, threat.Line
	reply := m.engine.Search(after, proof) // the defence must do more than put off the loss
	return threat.Shortest && reply.WinIn == 0 && reply.Chance() < 1-fairChance
}
