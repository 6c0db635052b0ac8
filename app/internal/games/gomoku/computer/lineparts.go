package computer

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// What a lineSearch asks of its helpers.
const (
	// deepenPart searches one move to a depth. It is given the move's last score
	// and the number of engines at work, and answers with an outcome.
	deepenPart job.Task = "analyse/deepen"
	// challengePart does so for all the moves but some, and is given the score to beat.
	challengePart job.Task = "analyse/challenge"
	// solvePart is given nodes. It answers with the value of a win by fours or by threats, the zero Value, or unknown.
	solvePart job.Task = "analyse/solve"
)

// unknown is the answer of solvePart when a limit was reached.
const unknown = "unknown"

// An outcome is what a round of deepening has found.
type outcome struct {
	value coach.Value // has no move if none beat the score
	score int
	depth int // 0 if the time ran out
	nodes int
}

func (o outcome) String() string { return task.Pack(onlyValue(o.value), o.score, o.depth, o.nodes) }

func parseOutcome(text string) (o outcome, err error) {
	value, unpackErr := task.Unpack(text, &o.score, &o.depth, &o.nodes)
	o.value, err = parseOnlyValue(value)
	return o, cmp.Or(unpackErr, err)
}

var deepener memory[engine.Deepener]

// deepen is the tasks deepenPart and challengePart.
func deepen(r job.Request, env task.Env) (string, error) {
	var score, depth, engines int
	state, moves, left, err := readPart(r, &score, &depth, &engines)
	if err != nil {
		return "", err
	}
	d := deepener.recall(r, func() *engine.Deepener { return gomokuEngine().NewDeepener(engine.PositionOf(state), engines) })
	q := engine.Query{Limits: engine.Limits{Depth: depth, Time: left}, Pulse: pulse(env)}
	var found engine.Result
	var inTime bool
	if r.Task == challengePart {
		q.Without = points(strings.Fields(moves))
		found, inTime = d.Challenge(score, q)
	} else {
		move, _ := game.ParsePoint(moves)
		found, inTime = d.Deepen(move, score, q)
	}
	if !inTime {
		return outcome{nodes: int(found.Nodes)}.String(), nil
	}
	o := outcome{value: valueOf(found), score: found.Score, depth: depth, nodes: int(found.Nodes)}
	if found.Score != score { // finishing a line takes searches of its own
		o.value = finish(state, o.value)
	}
	return o.String(), nil
}

// solve is the task solvePart.
func solve(r job.Request, env task.Env) (string, error) {
	var nodes int
	state, _, left, err := readPart(r, &nodes)
	if err != nil {
		return "", err
	}
	_, leftOut := r.Subject()
	if fours := byFours(state, deepNodes); fours.Line != nil && !slices.Contains(leftOut, fours.Move()) {
		return onlyValue(finish(state, fours)), nil
	}
	q := engine.ThreatQuery{Limits: engine.Limits{Nodes: int64(nodes)}, Pulse: pulse(env)}
	if nodes > firstSolverNodes { // the first turn is always taken whole
		q.Time = left
	}
	win, isUnknown := solveThreats(state, q)
	if isUnknown {
		return unknown, nil
	}
	if slices.Contains(leftOut, win.Move()) {
		win = coach.Value{}
	}
	return onlyValue(finish(state, win)), nil
}
