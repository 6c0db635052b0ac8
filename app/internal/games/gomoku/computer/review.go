package computer

import (
	"slices"

	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// A review gives the solver of threats so many nodes for each position, and at a deep look.
const (
	quickProofNodes = 2_000
	deepProofNodes  = 20_000
)

// foursNodes bounds the search for a win by fours after a move that may hold off a loss.
const foursNodes = 50_000

// The lengths of wins, in threats up to the four that cannot be stopped.
const (
	byOneFour      = 1 // an open four, or two at once
	byDoubleThreat = 2
	byShortAttack  = 3
)

var reviewer = coach.Reviewer{Oracle: reviewOracle, Prove: prove, Refute: refuteThoroughly, Sound: sound, Rescue: rescue, Finish: finishProof}

// reviewOracle is the oracle, but it recommends no move that an opening rule refuses.
func reviewOracle(s game.State, except string, deep bool) coach.Value {
	state := s.(gomoku.State)
	if coach.Confined(s) {
		return bestWithout(state, barred(state, except), deepNodes)
	}
	return oracle(state.Free(), except, deep)
}

// barred returns the point of a move, and those that an opening rule keeps the next stone from.
func barred(s gomoku.State, move string) (points []game.Point) {
	b := s.Board()
	for p := range b.All() {
		if p.String() == move || coach.Confined(s) && !s.Steps()[0].Allows(p, b.Size()) {
			points = append(points, p)
		}
	}
	return points
}

// bestWithout returns the search's best move apart from some points, or the zero Value.
func bestWithout(s gomoku.State, without []game.Point, nodes int64) coach.Value {
	for _, r := range oracleEngine().Analyse(engine.PositionOf(s), engine.Query{Limits: engine.Limits{Nodes: nodes}, Without: without}) {
		return valueOf(r)
	}
	return coach.Value{}
}

// prove is the Prove of a coach.Reviewer.
func prove(s game.State, move string, deep bool) coach.Value {
	q := engine.ThreatQuery{Limits: engine.Limits{Nodes: quickProofNodes}}
	if deep {
		q.Nodes = deepProofNodes
	}
	line := game.PointNames(oracleEngine().SolveVCT(engine.PositionOf(s), q).Line)
	if line == nil {
		return coach.Value{}
	}
	if after, err := s.Play(move); err == nil && move != line[0] && move != gomoku.Pass {
		if rest := oracleEngine().SolveAfterAttack(engine.PositionOf(after), q); rest.Won {
			line = append([]string{move}, game.PointNames(rest.Line)...)
		}
	}
	return coach.Value{Chance: coach.Certain, WinIn: len(line) + 2, Line: line}
}

// finishProof is finish, which turns to the solver of threats where the search loses the thread.
func finishProof(s game.State, v coach.Value) coach.Value {
	v = finish(s, v)
	if v.WinIn == 0 || len(v.Line) == 0 || ends(s, v.Line) {
		return v
	}
	if v.WinIn < 0 {
		return finishProof(played(s.(gomoku.State), v.Move()), coach.Value{Chance: coach.Certain, WinIn: -v.WinIn - 1, Line: v.Line[1:]}).Before(v.Move())
	}
	q := engine.ThreatQuery{Limits: engine.Limits{Nodes: deepNodes}}
	if rest := oracleEngine().SolveAfterAttack(engine.PositionOf(played(s.(gomoku.State), v.Move())), q); rest.Won {
		v.Line = append(v.Line[:1:1], game.PointNames(rest.Line)...)
		return finish(s, v)
	}
	return coach.Reviewer{Oracle: reviewOracle}.ExtendLine(s, v) // the win needs a quiet move, so its line is only the play to expect
}

// ends reports whether a line plays the game out.
func ends(s game.State, line []string) bool {
	for _, move := range line {
		if after, err := s.Play(move); err == nil {
			s = after
		}
	}
	return s.Result().Over
}

// rescue is the Rescue of a coach.Reviewer. A loss is plain if it comes by fours or by one
// double threat. Blocking a three or a four holds it off whatever follows later, and the
// slower the loss, the more a move must achieve to count as holding it off.
func rescue(s game.State, bad, best coach.Value) coach.Value {
	state := s.(gomoku.State).Free()
	after := played(state, bad.Move())
	var holds func(coach.Value) bool
	switch {
	case after.Result().Over:
		return coach.Value{}
	case winsWithin(after, byOneFour):
		holds = func(v coach.Value) bool { return !winsWithin(atRest(state, v.Move()), byOneFour) }
	case winsWithin(after, byDoubleThreat):
		holds = func(v coach.Value) bool {
			next := atRest(state, v.Move())
			return v.WinIn == 0 || !winsWithin(next, byShortAttack) && !winsByFours(next)
		}
	case best.WinIn >= 0 && winsByFours(after):
		holds = func(v coach.Value) bool { return v.WinIn == 0 }
	default:
		return coach.Value{}
	}
	for _, v := range plainestFirst(state, best) {
		if v.Line != nil && v.Move() != bad.Move() && (v.WinIn > 0 || holds(v)) {
			return v
		}
	}
	return coach.Value{}
}

// plainestFirst returns the best move and, if that is a four, the best that is none. A
// search that sees a loss coming spends its fours first, which teaches nothing.
func plainestFirst(s gomoku.State, best coach.Value) []coach.Value {
	fours := coach.Fours(s)
	if p, _ := game.ParsePoint(best.Move()); best.WinIn > 0 || !slices.Contains(fours, p) {
		return []coach.Value{best}
	}
	const nearly = 50
	plain := bestWithout(s, fours, quickNodes)
	if plain.WinIn == 0 && best.WinIn < 0 { // this shorter search has missed the loss
		plain.Chance, plain.WinIn = best.Chance, best.WinIn
	}
	if best.WinIn == 0 && (plain.WinIn < 0 || plain.Chance < best.Chance-nearly) {
		return []coach.Value{best, plain}
	}
	return []coach.Value{plain, best}
}

// atRest returns the position after a defender's move, with the attacker to move. If the
// move is a four, the attacker blocks it and is then given another move.
func atRest(s gomoku.State, move string) gomoku.State {
	after := played(s, move)
	if fives := fivesOf(after, s.Turn()); len(fives) == 1 && len(fivesOf(after, after.Turn())) == 0 {
		if blocked, err := after.Play(fives[0].String()); err == nil && !blocked.Result().Over {
			return passed(blocked.(gomoku.State))
		}
	}
	return after
}

// winsWithin reports whether the side to move is proved to win with at most so many threats.
func winsWithin(s gomoku.State, threats int) bool {
	return !s.Result().Over && oracleEngine().SolveVCT(engine.PositionOf(s), engine.ThreatQuery{Limits: engine.Limits{Nodes: deepProofNodes, Depth: threats}}).Won
}

// winsByFours reports whether the side to move is proved to win by fours.
func winsByFours(s gomoku.State) bool { return byFours(s, foursNodes).Line != nil }

// fivesOf returns the points at which a side would make five.
func fivesOf(s gomoku.State, side game.Side) (points []game.Point) {
	b := s.Board()
	for _, t := range b.Threats(s.Rule()) {
		for _, p := range t.Completes {
			if t.Kind.IsFour() && t.Stone.Side() == side && !slices.Contains(points, p) {
				points = append(points, p)
			}
		}
	}
	return points
}
