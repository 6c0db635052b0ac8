package computer

import (
	"slices"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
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
	values, reported := make([]coach.Value, len(moves)), time.Now()
	showLife := func(string) {
		if time.Since(reported) > time.Second {
			reported = time.Now()
			a.Progress(soFar.String())
		}
	}
	for i, move := range moves {
		a.Crew.Give(task.Part{
			Request: a.part(weighPart, move, nodes), Helper: task.AnyHelper, OnProgress: showLife,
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
	limits, breathed := engine.Limits{Nodes: int64(nodes)}, time.Now()
	if nodes > firstOptionNodes {
		limits.Time = left
	}
	advice, inTime := oracleEngine().Weigh(state, move, limits, func() {
		if time.Since(breathed) > reportEvery {
			breathed = time.Now()
			pulse(env)(0)
		}
	})
	if !inTime {
		return onlyValue(coach.Value{}), nil
	}
	return onlyValue(coach.Value{Chance: unproved(advice.Chance), Line: advice.Line}), nil
}
