package computer

import (
	"cmp"
	"slices"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// An analysis goes by the clock, since the user watches it and can stop it.
const (
	usualTime  = 30 * time.Second
	usualLines = 3
	mostLines  = 8
)

// The solver of threats goes first. While it has no answer it gets further turns, each as long as
// the search has been so far.
const (
	firstSolverNodes = 1 << 17
	solverGrowth     = 4
	mostSolverNodes  = 1 << 23
)

func analyse(r job.Request, progress func(string)) (string, error) {
	state, leftOut, err := gomokuCoach.Read(r)
	if err != nil {
		return "", err
	}
	a := analysis{state: state, lines: min(max(cmp.Or(r.Level, usualLines), 1), mostLines), leftOut: leftOut, timed: r.Level > 0}
	return a.run(engine.Limits{Time: cmp.Or(r.Budget, usualTime)}, progress), nil
}

// An analysis finds the best lines of one position.
type analysis struct {
	state   game.State
	lines   int
	leftOut []string
	timed   bool // it reports its speed

	began, reported time.Time
	ends            time.Time                                        // when the search does, if it has a time
	solved          coach.Value                                      // the solvers' win
	solverNodes     int64                                            // what the solver of threats was last given, or 0 once it has its answer
	proofs          [mostLines]struct{ found, finished coach.Value } // finishing one takes searches of its own
	found           job.Findings
}

func (a *analysis) run(limits engine.Limits, progress func(string)) string {
	if fours := byFours(a.state, deepNodes); !slices.Contains(a.leftOut, fours.Move()) {
		a.solved = finish(a.state, fours)
	}
	if a.solved.Line == nil {
		a.solveThreats(firstSolverNodes)
	}
	q := engine.Query{
		Limits: limits, Moves: a.lines,
		Progress: func(results []engine.Result) { progress(a.report(results)) },
		Pulse: func(nodes int64) {
			if turn := solverGrowth * a.solverNodes; turn > 0 && turn <= min(nodes, mostSolverNodes) && a.solveThreats(turn) {
				progress(a.after(nodes))
			}
			task.Breathe()
			if time.Since(a.reported) > time.Second {
				progress(a.after(nodes))
			}
		},
	}
	for _, move := range a.leftOut {
		if p, ok := game.ParsePoint(move); ok {
			q.Without = append(q.Without, p)
		}
	}
	e := gomokuEngine()
	a.began = time.Now()
	if limits.Time > 0 {
		a.ends = a.began.Add(limits.Time)
	}
	return a.report(e.Analyse(engine.PositionOf(a.state), q))
}

// solveThreats gives the solver of threats a turn, and reports whether it has found a win to show.
func (a *analysis) solveThreats(nodes int64) bool {
	began := time.Now()
	defer func() { a.began = a.began.Add(time.Since(began)) }() // the speed is the search's alone
	limits := engine.Limits{Nodes: nodes}
	if !a.ends.IsZero() {
		limits.Time = max(time.Until(a.ends), 1)
	}
	win, unknown := solveThreats(a.state, limits)
	a.solverNodes = 0
	if unknown {
		a.solverNodes = nodes
	}
	if win.Line == nil || slices.Contains(a.leftOut, win.Move()) {
		return false
	}
	a.solved = finish(a.state, win)
	values := rank(a.found.Values, a.solved)
	a.found.Values = values[:min(len(values), a.lines)]
	return true
}

// report takes in a round of deepening.
func (a *analysis) report(results []engine.Result) string {
	f, nodes := job.Findings{Speed: a.found.Speed}, int64(0)
	if a.solved.Line != nil {
		f.Values = append(f.Values, a.solved)
	}
	for i, r := range results {
		v, p := valueOf(r), &a.proofs[i]
		if v.WinIn == 0 || v.WinIn != p.found.WinIn || v.Move() != p.found.Move() {
			p.found, p.finished = v, finish(a.state, v)
		}
		f.Reached, f.Values, nodes = max(f.Reached, r.Depth), rank(f.Values, p.finished), r.Nodes
	}
	f.Values = f.Values[:min(len(f.Values), a.lines)]
	a.found = f
	return a.after(nodes)
}

// after returns the findings once so many nodes have been searched.
func (a *analysis) after(nodes int64) string {
	a.reported = time.Now()
	if a.timed {
		a.found.Speed = int(float64(nodes) / max(time.Since(a.began), time.Millisecond).Seconds())
	}
	return a.found.String()
}

// rank adds v to values that are best first. Of two for one move it keeps the better.
func rank(values []coach.Value, v coach.Value) []coach.Value {
	i := 0
	for i < len(values) && values[i].Move() != v.Move() {
		i++
	}
	if i == len(values) {
		values = append(values, v)
	} else if v.Better(values[i]) {
		values[i] = v
	}
	for ; i > 0 && values[i].Better(values[i-1]); i-- {
		values[i], values[i-1] = values[i-1], values[i]
	}
	return values
}
