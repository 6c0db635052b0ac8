package computer

import (
	"strconv"

	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// threatQuery lets the solver of threats be interrupted.
func threatQuery(limits engine.Limits) engine.ThreatQuery {
	return engine.ThreatQuery{Limits: limits, Pulse: func(int64) { task.Breathe() }}
}

// pulse lets a helper's search be interrupted, and tells its task the nodes so far.
func pulse(env task.Env) func(nodes int64) {
	return func(nodes int64) {
		env.Progress(strconv.FormatInt(nodes, 10))
		task.Breathe()
	}
}

// solveThreats returns the win by threats, or else the zero Value and whether a limit was reached.
func solveThreats(s game.State, q engine.ThreatQuery) (v coach.Value, unknown bool) {
	win := oracleEngine().SolveVCT(engine.PositionOf(s), q)
	if !win.Won {
		return v, win.Unknown
	}
	return coach.Value{Chance: coach.Certain, WinIn: win.WinIn, Line: game.PointNames(win.Line)}, false
}
