package computer

import (
	"slices"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

const (
	// threatNodes bounds the search for a threat to win by threats.
	threatNodes = 2_000_000
	// These bound the search after each move: by a solver, and for a win of any other kind.
	defenceNodes = 1_000_000
	guessNodes   = 60_000

	reportEvery = 100 * time.Millisecond
)

// defend is the task job.Defend. A threat is stopped by a move after which the solver proves
// that no win of the same kind is left: by fours, or else by threats. A win that needs a quiet
// move has no solver: a move against it is only likely, if a search finds no win.
func defend(r job.Request, progress func(string)) (string, error) {
	state, err := reached(r)
	if err != nil {
		return "", err
	}
	d := defences{state: state, progress: progress}
	if fours := byFours(passed(state), deepNodes); fours.Line != nil {
		d.bySolver(fours.Line, true)
	} else if threats, _ := solveThreats(passed(state), engine.Limits{Nodes: threatNodes}); threats.Line != nil {
		d.bySolver(threats.Line, false)
	} else if slow := bestMove(passed(state), "", longNodes); slow.WinIn > 0 {
		d.bySearch(slow.Line)
	}
	d.Percent = 100
	return d.String(), nil
}

// defences gathers the answer of defend.
type defences struct {
	job.Defences
	state    gomoku.State
	progress func(string)
	reported time.Time
}

func (d *defences) report(percent int) {
	d.Percent = percent
	if time.Since(d.reported) > reportEvery {
		d.reported = time.Now()
		d.progress(d.String())
		task.Breathe()
	}
}

func (d *defences) add(move string, isProved bool) {
	if isProved {
		d.Proved = append(d.Proved, move)
	} else {
		d.Likely = append(d.Likely, move)
	}
}

func (d *defences) bySolver(threat []string, foursOnly bool) {
	d.Threat = threat
	d.report(0)
	take := func(found []engine.Defence) {
		for _, f := range found[len(d.Proved)+len(d.Likely):] {
			d.add(f.Move.String(), f.Proved)
		}
	}
	q := engine.DefenceQuery{ThreatQuery: threatQuery(engine.Limits{Nodes: defenceNodes}), FoursOnly: foursOnly}
	q.Progress = func(found []engine.Defence, percent int) {
		take(found)
		d.report(percent)
	}
	take(oracleEngine().Defences(engine.PositionOf(d.state), q))
}

func (d *defences) bySearch(threat []string) {
	d.Threat = threat
	moves := stones(d.state, threat)
	for i, move := range moves {
		d.report(100 * i / len(moves))
		after := played(d.state, move)
		if after.Result().Over {
			d.add(move, true)
		} else if reply := lookHard(after, guessNodes); reply.WinIn <= 0 {
			d.add(move, reply.WinIn < 0)
		}
	}
}

// passed returns the same stones with the other side to move.
func passed(s gomoku.State) gomoku.State { return played(s.Free(), gomoku.Pass) }

// played makes a move that is known to be legal.
func played(s gomoku.State, move string) gomoku.State {
	after, _ := s.Play(move)
	return after.(gomoku.State)
}

// stones returns the legal moves but a pass. Those of a line come first, as the likeliest to stop it.
func stones(s gomoku.State, line []string) (moves []string) {
	legal := s.Moves()
	for _, move := range slices.Concat(line, legal) {
		if move != gomoku.Pass && slices.Contains(legal, move) && !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	return moves
}
