package engine

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/model"
	"sanqi/rules/gomoku/engine/internal/threats"
)

// A Solution is the answer to whether a position is won by continuous fours.
type Solution struct {
	// Line is the win, or nil: each four and its forced reply, and last a
	// four that cannot be stopped, because it leaves two points for five or
	// its block is forbidden. If five can be made at once, it is that move.
	Line []game.Point
	// Unknown is set if a limit was reached first. With neither a Line nor
	// Unknown, there is no such win.
	Unknown bool
}

// SolveVCF looks for a victory by continuous fours for the side to move. The
// win is a shortest one, unless finding that would take over half the nodes.
func (e *Engine) SolveVCF(pos Position, limits Limits) Solution {
	limits.Depth = 0
	if !e.startThreats(&pos, pos.Turn, ThreatQuery{Limits: limits}) {
		return Solution{}
	}
	r := e.solver.SolveFours()
	return Solution{Line: e.points(r.Line), Unknown: r.Unknown}
}

// A ThreatQuery says what the solver of threats is to look for.
type ThreatQuery struct {
	// Limits.Depth, unless 0, is the most threats that a win may take.
	Limits
	// Shortest spends what is left of the limits on the win with the fewest
	// threats, and on the defence that holds out longest.
	Shortest bool
	// Pulse, unless nil, is called with the number of nodes so far after every 65,536 of them.
	Pulse func(nodes int64)
}

// A ThreatWin is the answer to a ThreatQuery.
type ThreatWin struct {
	Solution
	// Won is set if the attacker's win is proved.
	Won bool
	// Threats is the most moves that the attacker still needs against any
	// defence, up to the four that cannot be stopped. Fours count; a forced
	// block that is no four does not. A threat that is ignored must be carried
	// out by fours within this number too.
	Threats int
	// WinIn is the most moves of both sides up to the five. It allows for
	// every idle four of the defender's, which the Line leaves out.
	WinIn int
	// Shortest is set if no win takes fewer Threats, and each move of the Line
	// is the quickest attack or the longest resistance.
	Shortest bool
	// Nodes is the number of moves that the search made.
	Nodes int64
}

// SolveVCT looks for a win by threats for the side to move: each of its moves
// makes a four or leaves a win by fours threatened, even one that has to block
// a four. A Line is proved against every defence. It shows a stubborn one, and
// ends as a line of SolveVCF does.
func (e *Engine) SolveVCT(pos Position, q ThreatQuery) ThreatWin {
	if !e.startThreats(&pos, pos.Turn, q) {
		return ThreatWin{}
	}
	return e.solveThreats(q)
}

// SolveAfterAttack judges an attacking move by the position after it, in which the
// defender is to move. The move has Won if it made a four or a threat against
// which every defence loses to a win by threats. The Line then begins with the
// most stubborn defence, and is empty if the move was a four that cannot be
// stopped. As ever, a five that is on the board already goes unnoticed.
func (e *Engine) SolveAfterAttack(pos Position, q ThreatQuery) ThreatWin {
	if !e.startThreats(&pos, pos.Turn.Other(), q) {
		return ThreatWin{}
	}
	return e.solveThreats(q)
}

func (q ThreatQuery) most() int {
	if q.Depth <= 0 {
		return threats.Endless
	}
	return min(q.Depth, threats.Endless)
}

func (e *Engine) startThreats(pos *Position, attacker game.Side, q ThreatQuery) bool {
	if !e.load(pos) {
		return false
	}
	if e.solver == nil {
		e.solver = threats.New(e.hashBytes)
	}
	q.Depth = 0
	limits := q.inner()
	e.solver.Load(&e.searcher.Field, model.Shipped(), attacker&1, budget.Limits{Nodes: limits.Nodes, Time: limits.Time, Pulse: q.Pulse})
	return true
}

// tidyNodes is what is spent on a shorter win when the shortest was not asked for.
const tidyNodes = 20_000

func (e *Engine) solveThreats(q ThreatQuery) ThreatWin {
	polish := int64(tidyNodes)
	if q.Shortest {
		polish = 1 << 60
	}
	r := e.solver.Solve(q.most(), polish)
	return ThreatWin{
		Solution: Solution{Line: e.points(r.Line), Unknown: r.Unknown},
		Won:      r.Won, Threats: r.Length, WinIn: r.Moves, Shortest: r.Shortest, Nodes: e.solver.Nodes,
	}
}
