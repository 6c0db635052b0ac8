package computer

import (
	"slices"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// weighPart is what bestOptions asks of its helpers. It is given a move and the nodes for it.
const weighPart job.Task = "analyse/weigh"

// Each round gives a move so many times the nodes of the last, and leaves out the worse half of the moves.
const (
	firstOptionNodes = 200
	optionGrowth     = 3
	mostOptionNodes  = 1_500_000
)

// bestOptions is the analysis of a step of an opening rule.
func (a *analysis) bestOptions() (string, error) {
	moves := engine.Options(a.state, a.leftOut)
	if a.state.IsBalancedLater() {
		return a.examples(moves).String(), nil
	}
	var found job.Findings
	for nodes := firstOptionNodes; len(moves) > 0 && nodes <= mostOptionNodes && found.Reached < a.mostDepth; nodes *= optionGrowth {
		values, err := a.weighAll(moves, nodes, found)
		if err != nil {
			return "", err
		}
		if len(values) < len(moves) {
			break
		}
		slices.SortStableFunc(values, coach.Value.Compare)
		moves = moves[:0]
		for _, v := range values[:min(len(values), max(len(values)/2, a.finalists()))] {
			moves = append(moves, v.Move())
		}
		found = job.Findings{Reached: found.Reached + 1, Values: values[:min(len(values), a.shown())]}
		a.Progress(found.String())
	}
	return found.String(), nil
}

// examples lists a few of some moves that are all as good, the most central first.
func (a *analysis) examples(moves []string) (found job.Findings) {
	b := a.state.Board()
	distance := func(move string) int {
		p, _ := game.ParsePoint(move)
		across, up := p.Col-b.Size()/2, p.Row-b.Size()/2
		return across*across + up*up
	}
	slices.SortStableFunc(moves, func(a, b string) int { return distance(a) - distance(b) })
	for _, move := range moves[:min(len(moves), a.shown())] {
		found.Values = append(found.Values, coach.Value{Chance: coach.Certain / 2, Line: []string{move}})
	}
	return found
}

// shown returns how many moves are listed. The player who chooses a colour or an offer sees them all.
func (a *analysis) shown() int {
	if kind := a.state.Steps()[0].Kind; kind == gomoku.Choose || kind == gomoku.Keep {
		return len(a.state.Moves())
	}
	return a.count
}

// finalists returns how many moves are weighed to the end.
func (a *analysis) finalists() int { return a.shown() + 3 }

// weighAll returns the value of each move, or fewer if the time runs out after the first round.
func (a *analysis) weighAll(moves []string, nodes int, soFar job.Findings) ([]coach.Value, error) {
	values := make([]coach.Value, len(moves))
	var throttle task.Throttle
	reportAgain := func(string) { // or the page would take the worker for dead
		if throttle.Allows(time.Second) {
			a.Progress(soFar.String())
		}
	}
	for i, move := range moves {
		a.Crew.Give(task.Part{
			Request: a.part(weighPart, move, nodes), Helper: task.AnyHelper, OnProgress: reportAgain,
			OnDone: func(answer string) (err error) {
				values[i], err = parseOnlyValue(answer)
				return err
			},
		})
	}
	err := a.Crew.Wait()
	return slices.DeleteFunc(values, func(v coach.Value) bool { return v.Move() == "" }), err
}

// weigh is the task weighPart. It answers with the zero Value once the time has run out.
func weigh(r job.Request, env task.Env) (string, error) {
	var nodes int
	state, move, left, err := readPart(r, &nodes)
	if err != nil {
		return "", err
	}
	var throttle task.Throttle
	limits := engine.Limits{Nodes: int64(nodes)}
	if nodes > firstOptionNodes {
		limits.Time = left
	}
	advice, inTime := oracleEngine().Weigh(state, move, limits, func() {
		if throttle.Allows(reportEvery) {
			pulse(env)(0)
		}
	})
	if !inTime {
		return onlyValue(coach.Value{}), nil
	}
	return onlyValue(coach.Value{Chance: unproved(advice.Chance), Line: advice.Line}), nil
}
