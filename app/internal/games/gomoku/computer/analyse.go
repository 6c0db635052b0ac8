package computer

import (
	"cmp"
	"slices"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// An analysis goes by the clock, since the user watches it and can stop it.
const (
	usualTime  = 30 * time.Second
	usualLines = 3
	mostLines  = 8
)

// analyse is the task job.Analyse.
func analyse(r job.Request, env task.Env) (string, error) {
	return analyseTo(engine.MostDepth, r, env)
}

func analyseTo(depth int, r job.Request, env task.Env) (string, error) {
	state, leftOut, err := gomokuCoach.Read(r)
	if err != nil {
		return "", err
	}
	a := &analysis{Env: env, request: r, state: state.(gomoku.State), count: min(max(cmp.Or(r.Level, usualLines), 1), mostLines), mostDepth: depth}
	a.request.Seed = newSeed()
	a.began = time.Now()
	a.ends = a.began.Add(cmp.Or(r.Budget, usualTime))
	a.leftOut = points(leftOut)
	if a.state.IsFree() {
		return a.bestLines()
	}
	return a.bestOptions()
}

// An analysis is the search for the best few moves of one position.
type analysis struct {
	task.Env
	request     job.Request
	state       gomoku.State
	count       int
	leftOut     []game.Point
	mostDepth   int
	began, ends time.Time
}

func (a *analysis) hasTime() bool { return time.Now().Before(a.ends) }

// part returns the request for a helper. It tells when the time ends, since a part may wait for its turn.
func (a *analysis) part(kind job.Task, text string, numbers ...int) job.Request {
	r := a.request
	r.Task, r.Part = kind, task.Pack(text, append(numbers, int(a.ends.UnixMilli()))...)
	return r
}

// readPart returns the position of what part wrote, its text, and the time that is left, which is never 0.
func readPart(r job.Request, numbers ...*int) (s gomoku.State, text string, left time.Duration, err error) {
	state, _, err := gomokuCoach.Read(r)
	if err != nil {
		return s, "", 0, err
	}
	var ends int
	text, err = task.Unpack(r.Part, append(numbers, &ends)...)
	return state.(gomoku.State), text, max(time.Until(time.UnixMilli(int64(ends))), 1), err
}

// best returns the best of some values, best first. Of two for one move it keeps the better.
func (a *analysis) best(values []coach.Value) (best []coach.Value) {
	slices.SortStableFunc(values, coach.Value.Compare)
	for _, v := range values {
		if len(best) < a.count && !slices.ContainsFunc(best, func(w coach.Value) bool { return w.Move() == v.Move() }) {
			best = append(best, v)
		}
	}
	return best
}

// points returns those of some moves that are points.
func points(moves []string) (points []game.Point) {
	for _, move := range moves {
		if p, ok := game.ParsePoint(move); ok {
			points = append(points, p)
		}
	}
	return points
}
