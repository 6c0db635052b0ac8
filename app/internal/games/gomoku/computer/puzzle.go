package computer

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// puzzleNodes bounds the proof of a move in a puzzle, and replyNodes that against each
// reply when all of them have to be tried.
const (
	puzzleNodes = 400_000
	replyNodes  = 10_000
)

// longestResistance asks for the quickest attack and the defence that holds out longest.
func longestResistance() engine.ThreatQuery {
	q := threatQuery(engine.Limits{Nodes: puzzleNodes})
	q.Shortest = true
	return q
}

// puzzleMove returns the one move of a request, and the position after it.
func puzzleMove(r job.Request) (move string, after gomoku.State, err error) {
	_, moves := r.Subject()
	if len(moves) != 1 {
		return "", after, errors.New("worker: " + string(r.Task) + " takes one move")
	}
	after, err = reached(r)
	return moves[0], after, err
}

// winning returns the value of a win for the attacker, after some moves that lead to it.
func winning(win engine.ThreatWin, first ...string) coach.Value {
	return coach.Value{Chance: coach.Certain, WinIn: len(first) + win.WinIn, Line: append(first, game.PointNames(win.Line)...)}
}

// judgeAttack is the task job.Attack. What the solver of threats cannot prove goes to
// the search, which also finds wins that begin quietly.
func judgeAttack(r job.Request, env task.Env) (string, error) {
	move, after, err := puzzleMove(r)
	if err != nil {
		return "", err
	}
	if !after.Result().Over {
		if win := oracleEngine().SolveAfterAttack(engine.PositionOf(after), longestResistance()); win.Won {
			return onlyValue(winning(win, move)), nil
		}
	}
	quick := gomokuCoach
	quick.Reviewer.Refute = nil // a move that does not win is wrong anyway
	text, err := quick.Try(r, env)
	if err != nil {
		return "", err
	}
	tried, err := parseOnlyValue(text)
	if err != nil {
		return "", err
	}
	return onlyValue(checkReply(after, tried)), nil
}

// checkReply makes sure that a move is not refused with a reply that loses to a win
// by threats. It looks for another, and if all are proved to lose, the move wins.
func checkReply(after gomoku.State, v coach.Value) coach.Value {
	if v.WinIn != 0 || len(v.Line) < 2 {
		return v
	}
	win := oracleEngine().SolveVCT(engine.PositionOf(played(after, v.Line[1])), longestResistance())
	if !win.Won {
		return v
	}
	defences := oracleEngine().Defences(engine.PositionOf(after), engine.DefenceQuery{ThreatQuery: threatQuery(engine.Limits{Nodes: replyNodes})})
	if len(defences) == 0 {
		return winning(win, v.Line[0], v.Line[1])
	}
	for _, d := range defences {
		if d.Proved {
			return coach.Value{Chance: v.Chance, Line: []string{v.Move(), d.Move.String()}}
		}
	}
	return coach.Value{Chance: coach.Certain - 1, Line: v.Line[:2]} // it may well win
}

// refute is the task job.Refute. If it finds no win, the line holds the move alone.
func refute(r job.Request, _ task.Env) (string, error) {
	move, after, err := puzzleMove(r)
	if err != nil {
		return "", err
	}
	win := oracleEngine().SolveVCT(engine.PositionOf(after), longestResistance())
	if !win.Won {
		return onlyValue(coach.Value{Line: []string{move}}), nil
	}
	return onlyValue(winning(win).Before(move)), nil
}
