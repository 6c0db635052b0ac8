package computer

import (
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// threatQuery lets the solver of threats be interrupted.
func threatQuery(limits engine.Limits) engine.ThreatQuery {
	return engine.ThreatQuery{Limits: limits, Pulse: func(int64) { task.Breathe() }}
}

// solveThreats returns the win by threats, or else the zero Value and whether a limit was reached.
func solveThreats(s game.State, limits engine.Limits) (v coach.Value, unknown bool) {
	win := oracleEngine().SolveVCT(engine.PositionOf(s), threatQuery(limits))
	if !win.Won {
		return v, win.Unknown
	}
	return coach.Value{Chance: coach.Certain, WinIn: win.WinIn, Line: game.PointNames(win.Line)}, false
}
