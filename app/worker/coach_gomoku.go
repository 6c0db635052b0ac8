package worker

import (
	"errors"
	"math"
	"slices"
	"time"

	"sanqi/app/internal/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// The coach counts nodes, so that a review is the same on every device. Only an
// analysis, which the user watches and can stop, goes by the clock.
const (
	quickNodes   = 15_000
	deepNodes    = 90_000
	analysisTime = 30 * time.Second
	shownMoves   = 3
)

func positionOf(s game.State) engine.Position {
	state := s.(gomoku.State)
	return engine.Position{Board: state.Board(), Turn: state.Turn(), Rule: state.Rule()}
}

func gomokuOracle(s game.State, except string, deep bool) coach.Value {
	q := engine.Query{Limits: engine.Limits{Nodes: quickNodes}}
	if deep {
		q.Nodes = deepNodes
	}
	if p, ok := game.ParsePoint(except); ok {
		q.Except = &p
	}
	best := byFours(s, q.Nodes)
	if best.Move() == except {
		best = coach.Value{}
	}
	for _, r := range gomokuEngine().Analyse(positionOf(s), q) {
		if v := valueOf(r); best.Line == nil || v.Better(best) {
			best = v
		}
	}
	if deep && except == "" && best.WinIn == 0 && best.Line != nil {
		// The search may overlook a long run of fours after its move. That
		// settles the position if the move was forced.
		if after, err := s.Play(best.Move()); err == nil && facesFour(s) {
			if win := byFours(after, deepNodes); win.Line != nil {
				best = win.Before(best.Move())
			}
		}
	}
	if deep {
		return finish(s, best)
	}
	return best
}

func facesFour(s game.State) bool {
	pos := positionOf(s)
	return slices.ContainsFunc(pos.Board.Threats(pos.Rule), func(t gomoku.Threat) bool { return t.Kind.IsFour() && t.Stone.Side() != pos.Turn })
}

func valueOf(r engine.Result) coach.Value {
	v := coach.Value{Chance: int(math.Round(r.Chance() * coach.Certain)), WinIn: r.WinIn}
	if r.WinIn == 0 {
		v.Chance = min(max(v.Chance, 1), coach.Certain-1)
	}
	for _, p := range r.Line {
		v.Line = append(v.Line, p.String())
	}
	return v
}

// byFours returns the win by continuous fours, which the exhaustive solver
// finds where the search may not, or else the zero Value.
func byFours(s game.State, nodes int64) (v coach.Value) {
	for _, p := range gomokuEngine().SolveVCF(positionOf(s), engine.Limits{Nodes: nodes}).Line {
		v.Line = append(v.Line, p.String())
	}
	if v.Line != nil {
		v.Chance, v.WinIn = coach.Certain, len(v.Line)+2
		if after, err := s.Play(v.Move()); err == nil && after.Result().Over {
			v.WinIn = 1
		}
	}
	return v
}

// finish plays a proved line out to its five. It leaves the line alone if the
// quick searches that it uses lose the thread.
func finish(s game.State, v coach.Value) coach.Value {
	sign, bound := 1, v.WinIn
	if v.WinIn < 0 {
		sign, bound = -1, -v.WinIn
	}
	const detour = 4 // moves by which those searches may miss the quickest win
	var line []string
	for ahead := v.Line; bound > 0 && !s.Result().Over && len(line) < bound+detour; ahead = ahead[1:] {
		if len(ahead) == 0 {
			ahead = gomokuOracle(s, "", false).Line
		}
		if len(ahead) == 0 {
			return v
		}
		next, err := s.Play(ahead[0])
		if err != nil {
			return v
		}
		s, line = next, append(line, ahead[0])
	}
	if result := s.Result(); result.Over && !result.Drawn && len(line)%2 == bound%2 && bound > 0 {
		v.Line, v.WinIn = line, sign*max(bound, len(line))
	}
	return v
}

func analyse(r job.Request, progress func(string)) (string, error) {
	s, err := readSubject(r)
	if err != nil {
		return "", err
	}
	if r.Rule == "" {
		return "", errors.New("worker: only Gomoku is analysed")
	}
	win := finish(s.state, byFours(s.state, deepNodes))
	// An engine serves one call at a time, so a proved line is played out
	// between searches: a brief one, and then one for as long as is allowed.
	var found job.Findings
	for _, limits := range []engine.Limits{{Nodes: deepNodes}, {Time: analysisTime}} {
		shown := found
		results := gomokuEngine().Analyse(positionOf(s.state), engine.Query{Limits: limits, Moves: shownMoves, Progress: func(results []engine.Result) {
			if results[0].Depth > shown.Reached {
				progress(findings(results, win).String())
			}
		}})
		found = findings(results, win)
		for i, v := range found.Values {
			found.Values[i] = finish(s.state, v)
		}
		if len(found.Values) > 0 && found.Values[0].WinIn > 0 {
			win = found.Values[0]
		}
		if !slices.ContainsFunc(found.Values, func(v coach.Value) bool { return v.WinIn == 0 }) {
			break
		}
		progress(found.String())
	}
	return found.String(), nil
}

// findings puts a win that is already known, if any, among a search's results.
func findings(results []engine.Result, win coach.Value) (f job.Findings) {
	for _, r := range results {
		f.Reached, f.Values = max(f.Reached, r.Depth), append(f.Values, valueOf(r))
	}
	if win.Line != nil && (len(f.Values) == 0 || !f.Values[0].Better(win)) {
		others := slices.DeleteFunc(f.Values, func(v coach.Value) bool { return v.Move() == win.Move() })
		f.Values = append([]coach.Value{win}, others[:min(len(others), shownMoves-1)]...)
	}
	return f
}
