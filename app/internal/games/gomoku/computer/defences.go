package computer

import (
	"slices"
	"strconv"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// What defend asks of its helpers.
const (
	defendPart job.Task = "defend/share"
	lostPart   job.Task = "defend/lost"
)

const (
	// threatNodes bounds the search for a threat to win by threats.
	threatNodes = 2_000_000
	// These bound the search after each move: by a solver, and for a win of any other kind.
	defenceNodes = 1_000_000
	guessNodes   = 60_000

	// shares is how many parts the moves are tried in.
	shares = 32

	reportEvery = 100 * time.Millisecond
)

// defend is the task job.Defend. A threat is stopped by a move after which the solver proves
// that no win of the same kind is left: by fours, or else by threats. A win that needs a quiet
// move has no solver: a move against it is only likely, if a search finds no win.
func defend(r job.Request, env task.Env) (string, error) {
	state, err := reached(r)
	if err != nil {
		return "", err
	}
	d := defences{Defences: threatAgainst(state), progress: env.Progress}
	if d.Kind == job.ByFours { // these are tried sooner than a helper starts
		env.Crew.Cores = 1
	}
	if d.Threat != nil {
		d.report()
		d.shareOut(r, env.Crew)
		err = env.Crew.Wait()
	}
	if d.isLost {
		d.Losing = slices.Concat(d.Proved, d.Likely)
	}
	d.Percent = 100
	return d.String(), err
}

// threatAgainst finds the plainest win that the other side would have after a pass.
func threatAgainst(s gomoku.State) job.Defences {
	if fours := byFours(passed(s), deepNodes); fours.Line != nil {
		return job.Defences{Kind: job.ByFours, Threat: fours.Line}
	}
	if threats, _ := solveThreats(passed(s), threatQuery(engine.Limits{Nodes: threatNodes})); threats.Line != nil {
		return job.Defences{Kind: job.ByThreats, Threat: threats.Line}
	}
	if slow := bestMove(passed(s), "", longNodes); slow.WinIn > 0 {
		return job.Defences{Kind: job.Quietly, Threat: slow.Line}
	}
	return job.Defences{}
}

// defences gathers the answer of defend.
type defences struct {
	job.Defences
	isLost     bool // whatever is played
	sharesDone int
	progress   func(string)
	throttle   task.Throttle
}

func (d *defences) shareOut(r job.Request, crew *task.Crew) {
	r.Seed, r.Task = newSeed(), defendPart
	for share := range shares {
		r.Part = task.Pack(d.String(), share)
		crew.Give(task.Part{Request: r, Helper: task.AnyHelper, OnProgress: func(string) { d.report() }, OnDone: d.take})
	}
	r.Task, r.Part = lostPart, ""
	crew.Give(task.Part{Request: r, Helper: task.AnyHelper, OnDone: func(answer string) (err error) {
		d.isLost, err = strconv.ParseBool(answer)
		return err
	}})
}

// take adds what was found in one share.
func (d *defences) take(answer string) error {
	found, err := job.ParseDefences(job.Reply{Stage: job.Done, Text: answer})
	d.Proved, d.Likely, d.Losing = append(d.Proved, found.Proved...), append(d.Likely, found.Likely...), append(d.Losing, found.Losing...)
	d.sharesDone++
	d.Percent = 100 * d.sharesDone / (shares + 1)
	d.report()
	return err
}

func (d *defences) report() {
	if d.throttle.Allows(reportEvery) {
		d.progress(d.String())
	}
}

// isLost is the task lostPart. It answers whether the search proves that the side to move loses.
func isLost(r job.Request, _ task.Env) (string, error) {
	state, err := reached(r)
	if err != nil {
		return "", err
	}
	return strconv.FormatBool(bestMove(state, "", deepNodes).WinIn < 0), nil
}

var defender memory[engine.Defender]

// tryShare is the task defendPart. Its Part is the number of a share, and the Defences that have only the threat.
func tryShare(r job.Request, env task.Env) (string, error) {
	state, err := reached(r)
	if err != nil {
		return "", err
	}
	var share int
	threat, err := task.Unpack(r.Part, &share)
	if err != nil {
		return "", err
	}
	d, err := job.ParseDefences(job.Reply{Stage: job.Done, Text: threat})
	if err != nil {
		return "", err
	}
	if d.Kind == job.Quietly {
		return bySearch(state, d, share).String(), nil
	}
	solver := defender.recall(r, func() *engine.Defender {
		q := engine.DefenceQuery{FoursOnly: d.Kind == job.ByFours}
		q.Nodes, q.Pulse = defenceNodes, pulse(env)
		return gomokuEngine().NewDefender(engine.PositionOf(state), q)
	})
	for _, found := range solver.Try(share, shares) {
		move := found.Move.String()
		add(&d, move, found.Proved)
		if d.Kind == job.ByFours && refuted(state.Free(), coach.Value{Line: []string{move}}, guessNodes).WinIn < 0 {
			d.Losing = append(d.Losing, move)
		}
	}
	return d.String(), nil
}

func bySearch(s gomoku.State, d job.Defences, share int) job.Defences {
	moves := stones(s.Free(), d.Threat)
	for i := share; i < len(moves); i += shares {
		task.Breathe()
		after := played(s.Free(), moves[i])
		if after.Result().Over {
			add(&d, moves[i], true)
		} else if reply := lookHard(after, guessNodes); reply.WinIn <= 0 {
			add(&d, moves[i], reply.WinIn < 0)
		}
	}
	return d
}

func add(d *job.Defences, move string, isProved bool) {
	if isProved {
		d.Proved = append(d.Proved, move)
	} else {
		d.Likely = append(d.Likely, move)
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
