package computer

import (
	"slices"

	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

const (
	// checkNodes are what the solver of threats gets against a better move.
	checkNodes = 600_000
	// mostRefuted is how many moves may be refuted before a position is taken to have no hope.
	mostRefuted = 5
	// siftNodes are spent on every move once the best is refuted, to strike out those that lose plainly.
	siftNodes = 1_000
)

// refuteThoroughly is the Refute of a coach.Reviewer.
func refuteThoroughly(s game.State, v coach.Value) coach.Value { return refuted(s, v, checkNodes) }

// refuted returns the value of a move with the win by threats that answers it, or else unchanged.
func refuted(s game.State, v coach.Value, nodes int64) coach.Value {
	after, err := s.Play(v.Move())
	if v.WinIn != 0 || err != nil || after.Result().Over {
		return v
	}
	if win, _ := solveThreats(after, threatQuery(engine.Limits{Nodes: nodes})); win.Line != nil {
		return win.Before(v.Move())
	}
	return v
}

// sound is the Sound of a coach.Reviewer.
func sound(s game.State, playedMove string, best coach.Value, thorough bool) coach.Value {
	nodes := int64(deepProofNodes)
	if thorough {
		nodes = checkNodes
	}
	loss := refuted(s, best, nodes)
	if loss.WinIn == best.WinIn {
		return best
	}
	state := s.(gomoku.State)
	without, v := slices.Concat(barred(state, playedMove), plainlyLosing(state)), best
	for range mostRefuted - 1 {
		p, _ := game.ParsePoint(v.Move())
		without = append(without, p)
		v = bestWithout(state, without, quickNodes)
		if v.Line == nil || v.WinIn < 0 {
			break
		}
		if refuted(s, v, nodes).WinIn >= 0 {
			return v
		}
	}
	return coach.Value{Line: loss.Line} // there may be further moves, so the loss is not proved
}

// plainlyLosing returns the points after which a short search proves a win by threats.
func plainlyLosing(s gomoku.State) (points []game.Point) {
	defences := oracleEngine().Defences(engine.PositionOf(s), engine.DefenceQuery{ThreatQuery: threatQuery(engine.Limits{Nodes: siftNodes})})
	b := s.Board()
	for p := range b.All() {
		if !slices.ContainsFunc(defences, func(d engine.Defence) bool { return d.Move == p }) {
			points = append(points, p)
		}
	}
	return points
}
