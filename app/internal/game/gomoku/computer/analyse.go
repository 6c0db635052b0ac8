package computer

import (
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// An analysis goes by the clock, since the user watches it and can stop it.
const (
	analysisTime = 30 * time.Second
	shownMoves   = 3
)

func analyse(r job.Request, progress func(string)) (string, error) {
	state, _, err := gomokuCoach.Read(r)
	if err != nil {
		return "", err
	}
	return analysis(state, engine.Limits{Time: analysisTime}, progress), nil
}

func analysis(s game.State, limits engine.Limits, progress func(string)) string {
	fours := finish(s, byFours(s, deepNodes))
	var proofs [shownMoves]struct{ found, finished coach.Value } // finishing one takes searches of its own
	report := func(results []engine.Result) string {
		var f job.Findings
		if fours.Line != nil {
			f.Values = append(f.Values, fours)
		}
		for i, r := range results {
			v, p := valueOf(r), &proofs[i]
			if v.WinIn == 0 || v.WinIn != p.found.WinIn || v.Move() != p.found.Move() {
				p.found, p.finished = v, finish(s, v)
			}
			f.Reached, f.Values = max(f.Reached, r.Depth), rank(f.Values, p.finished)
		}
		f.Values = f.Values[:min(len(f.Values), shownMoves)]
		return f.String()
	}
	return report(gomokuEngine().Analyse(positionOf(s), engine.Query{
		Limits: limits, Moves: shownMoves, Progress: func(results []engine.Result) { progress(report(results)) },
	}))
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
