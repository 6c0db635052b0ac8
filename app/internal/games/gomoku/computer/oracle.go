package computer

import (
	"math"
	"sync"

	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// The oracle counts nodes, so that a review is the same on every device.
const (
	quickNodes = 15_000
	deepNodes  = 90_000
	longNodes  = 500_000
)

// oracleEngine is apart from gomokuEngine, because an analysis consults the
// oracle in the middle of its own search.
var oracleEngine = sync.OnceValue(func() *engine.Engine { return engine.New(0) })

func oracle(s game.State, except string, deep bool) coach.Value {
	if !deep {
		return bestMove(s, except, quickNodes)
	}
	if except != "" {
		return bestMove(s, except, deepNodes)
	}
	return lookHard(s, deepNodes)
}

// lookHard also searches from the other side when the move is forced. A win is
// found far sooner at the root than behind a reply.
func lookHard(s game.State, nodes int64) coach.Value {
	best := bestMove(s, "", nodes)
	if best.WinIn == 0 && best.Line != nil && bestMove(s, best.Move(), 1).Line == nil {
		if after, err := s.Play(best.Move()); err == nil {
			if next := bestMove(after, "", nodes); next.WinIn > 0 {
				return next.Before(best.Move())
			}
		}
	}
	return best
}

// bestMove asks both the search and the solver.
func bestMove(s game.State, except string, nodes int64) coach.Value {
	q := engine.Query{Limits: engine.Limits{Nodes: nodes}}
	if p, ok := game.ParsePoint(except); ok {
		q.Without = []game.Point{p}
	}
	best := byFours(s, nodes)
	if best.Move() == except {
		best = coach.Value{}
	}
	for _, r := range oracleEngine().Analyse(engine.PositionOf(s), q) {
		if v := valueOf(r); best.Line == nil || v.Better(best) {
			best = v
		}
	}
	return best
}

func valueOf(r engine.Result) coach.Value {
	v := coach.Value{Chance: unproved(r.Chance()), WinIn: r.WinIn, Line: game.PointNames(r.Line)}
	if r.WinIn > 0 {
		v.Chance = coach.Certain
	} else if r.WinIn < 0 {
		v.Chance = 0
	}
	return v
}

// unproved returns a share of the points as a Chance that is no certainty.
func unproved(share float64) int {
	return min(max(int(math.Round(share*coach.Certain)), 1), coach.Certain-1)
}

// byFours returns the win by continuous fours, which the exhaustive solver
// finds where the search may not, or else the zero Value.
func byFours(s game.State, nodes int64) coach.Value {
	line := game.PointNames(oracleEngine().SolveVCF(engine.PositionOf(s), engine.Limits{Nodes: nodes}).Line)
	if line == nil {
		return coach.Value{}
	}
	v := coach.Value{Chance: coach.Certain, WinIn: len(line) + 2, Line: line}
	if after, err := s.Play(v.Move()); err == nil && after.Result().Over {
		v.WinIn = 1
	}
	return v
}

// finish plays a proved line out to its five, which the search's own line may
// stop short of. It leaves v alone if further searches lose the thread.
func finish(s game.State, v coach.Value) coach.Value {
	if v.WinIn == 0 {
		return v
	}
	sign, winner := 1, s.Turn()
	if v.WinIn < 0 {
		sign, winner = -1, winner.Other()
	}
	const detour = 10 // moves by which those searches may miss the quickest win
	var line []string
	for ahead := v.Line; !s.Result().Over; ahead = ahead[1:] {
		if len(ahead) == 0 {
			next := bestMove(s, "", deepNodes)
			if next.WinIn == 0 || len(line) > sign*v.WinIn+detour {
				return v
			}
			ahead = next.Line
		}
		after, err := s.Play(ahead[0])
		if err != nil {
			return v
		}
		s, line = after, append(line, ahead[0])
	}
	if result := s.Result(); !result.Drawn && result.Winner == winner {
		v.Line, v.WinIn = line, sign*max(sign*v.WinIn, len(line))
	}
	return v
}
