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
	// solverNodes bounds each search for a win by fours, and threatNodes each for any other win.
	solverNodes = 50_000
	threatNodes = 60_000
	// mostDelays bounds the positions that are searched behind the defender's own fours, for one move.
	mostDelays = 100

	reportEvery = 100 * time.Millisecond
)

// defend is the task job.Defend. A threat to win by fours is stopped by a move after which
// the solver proves that no such win is left. A slower threat has no such proof: a move
// against it is only likely, if a search finds no win.
func defend(r job.Request, progress func(string)) (string, error) {
	state, err := reached(r)
	if err != nil {
		return "", err
	}
	threat, judge := byFours(passed(state), deepNodes), new(defender).againstFours
	if threat.Line == nil {
		threat, judge = bestMove(passed(state), "", longNodes), againstAnyWin
	}
	found := job.Defences{Percent: 100}
	if threat.WinIn <= 0 {
		return found.String(), nil
	}
	found.Threat = threat.Line
	moves := stones(state, threat.Line)
	var reported time.Time
	for i, move := range moves {
		if found.Percent = 100 * i / len(moves); time.Since(reported) > reportEvery {
			reported = time.Now()
			progress(found.String())
			task.Breathe()
		}
		switch judge(played(state, move)) {
		case proved:
			found.Proved = append(found.Proved, move)
		case likely:
			found.Likely = append(found.Likely, move)
		case loses:
		}
	}
	found.Percent = 100
	return found.String(), nil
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
	switch best := lookHard(s, threatNodes); {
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
	if d.left--; d.left < 0 {
		return likely
	}
	for _, move := range stones(s, names(threat.Line)) {
		if best = max(best, d.judge(played(s, move))); best == proved {
			break
		}
	}
	if best != likely {
		d.known[s.Board()] = best
	}
	return best
}

func solve(s gomoku.State) engine.Solution {
	return oracleEngine().SolveVCF(positionOf(s), engine.Limits{Nodes: solverNodes})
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
