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
	fours           coach.Value
	proofs          [mostLines]struct{ found, finished coach.Value } // finishing one takes searches of its own
	found           job.Findings
}

func (a *analysis) run(limits engine.Limits, progress func(string)) string {
	if fours := byFours(a.state, deepNodes); !slices.Contains(a.leftOut, fours.Move()) {
		a.fours = finish(a.state, fours)
	}
	q := engine.Query{
		Limits: limits, Moves: a.lines,
		Progress: func(results []engine.Result) { progress(a.report(results)) },
		Pulse: func(nodes int64) {
			if task.Breathe(); time.Since(a.reported) > time.Second {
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
	return a.report(e.Analyse(positionOf(a.state), q))
}

// report takes in a round of deepening.
func (a *analysis) report(results []engine.Result) string {
	f, nodes := job.Findings{Speed: a.found.Speed}, int64(0)
	if a.fours.Line != nil {
		f.Values = append(f.Values, a.fours)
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
	if a.reported = time.Now(); a.timed {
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
