package computer

import (
	"slices"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// A verdict says what a move is worth against a threat.
type verdict uint8

const (
	loses verdict = iota
	likely
	proved
)

const (
	// threatNodes bounds the search for a threat to win by threats.
	threatNodes = 2_000_000
	// These bound the search after each move: for a win by fours, by threats, and of any other kind.
	solverNodes  = 50_000
	defenceNodes = 1_000_000
	guessNodes   = 60_000
	// mostDelays bounds the positions that are searched behind the defender's own fours, for one move.
	mostDelays = 100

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
		d.judgeEach(fours.Line, new(defender).againstFours)
	} else if threats, _ := solveThreats(passed(state), engine.Limits{Nodes: threatNodes}); threats.Line != nil {
		d.againstThreats(threats.Line)
	} else if slow := bestMove(passed(state), "", longNodes); slow.WinIn > 0 {
		d.judgeEach(slow.Line, againstAnyWin)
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

func (d *defences) add(move string, v verdict) {
	switch v {
	case proved:
		d.Proved = append(d.Proved, move)
	case likely:
		d.Likely = append(d.Likely, move)
	case loses:
	}
}

func (d *defences) judgeEach(threat []string, judge func(gomoku.State) verdict) {
	d.Threat = threat
	moves := stones(d.state, threat)
	for i, move := range moves {
		d.report(100 * i / len(moves))
		d.add(move, judge(played(d.state, move)))
	}
}

func (d *defences) againstThreats(threat []string) {
	d.Threat = threat
	d.report(0)
	take := func(found []engine.Defence) {
		for _, f := range found[len(d.Proved)+len(d.Likely):] {
			v := likely
			if f.Proved {
				v = proved
			}
			d.add(f.Move.String(), v)
		}
	}
	take(oracleEngine().Defences(engine.PositionOf(d.state), threatQuery(engine.Limits{Nodes: defenceNodes}), func(found []engine.Defence, percent int) {
		take(found)
		d.report(percent)
	}))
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

// againstAnyWin judges the move that led to s, where the attacker is to move.
func againstAnyWin(s gomoku.State) verdict {
	if s.Result().Over {
		return proved
	}
	switch best := lookHard(s, guessNodes); {
	case best.WinIn > 0:
		return loses
	case best.WinIn < 0:
		return proved
	}
	return likely
}

// A defender judges moves against a win by fours.
type defender struct {
	known map[gomoku.Board]verdict // with the defender to move
	left  int
}

func (d *defender) againstFours(s gomoku.State) verdict {
	if d.known == nil {
		d.known = map[gomoku.Board]verdict{}
	}
	d.left = mostDelays
	return d.judge(s)
}

// judge is given the position after a move. A four only puts the threat off, so it
// counts as a defence if there is one after it has been blocked.
func (d *defender) judge(s gomoku.State) verdict {
	if s.Result().Over {
		return proved
	}
	switch win := solve(s); {
	case win.Line != nil:
		return loses
	case win.Unknown:
		return likely
	}
	fives := fivesOf(s, s.Turn().Other())
	if len(fives) == 0 {
		return proved
	}
	blocked, err := s.Play(fives[0].String())
	if err != nil || len(fives) > 1 { // the four wins
		return proved
	}
	return d.best(blocked.(gomoku.State))
}

// best returns the verdict on the defender's best move.
func (d *defender) best(s gomoku.State) (best verdict) {
	if known, ok := d.known[s.Board()]; ok {
		return known
	}
	if s.Result().Over { // the block has filled the board
		return proved
	}
	threat := solve(passed(s))
	if threat.Line == nil && !threat.Unknown {
		return proved
	}
	d.left--
	if d.left < 0 {
		return likely
	}
	for _, move := range stones(s, names(threat.Line)) {
		best = max(best, d.judge(played(s, move)))
		if best == proved {
			break
		}
	}
	if best != likely {
		d.known[s.Board()] = best
	}
	return best
}

func solve(s gomoku.State) engine.Solution {
	return oracleEngine().SolveVCF(engine.PositionOf(s), engine.Limits{Nodes: solverNodes})
}

// fivesOf returns the points at which a side would make five.
func fivesOf(s gomoku.State, side game.Side) (points []game.Point) {
	b := s.Board()
	for _, t := range b.Threats(s.Rule()) {
		for _, p := range t.Completes {
			if t.Kind.IsFour() && t.Stone.Side() == side && !slices.Contains(points, p) {
				points = append(points, p)
			}
		}
	}
	return points
}
