package worker

import (
	"errors"
	"strings"

	"sanqi/app/internal/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A subject is what job.About asks about.
type subject struct {
	state  game.State
	moves  []string
	oracle coach.Oracle
}

func readSubject(r job.Request) (s subject, err error) {
	position, moves, _ := strings.Cut(r.Position, ";")
	r.Position, s.moves = position, strings.Fields(moves)
	if r.Rule == "" {
		s.oracle = tomekOracle
		s.state, err = tomekState(r)
		return s, err
	}
	pos, err := gomokuPosition(r)
	if err == nil {
		s.oracle = gomokuOracle
		s.state, err = gomoku.NewState(pos.Board, pos.Turn, pos.Rule)
	}
	return s, err
}

func review(r job.Request, progress func(string)) (string, error) {
	s, err := readSubject(r)
	if err != nil {
		return "", err
	}
	values, err := coach.Assess(s.state, s.moves, s.oracle, func(done, of int) {
		progress(job.Findings{Reached: 100 * done / of}.String())
	})
	if err != nil {
		return "", err
	}
	if r.Rule != "" { // the lines that the page will draw should end in their five
		for _, n := range coach.Notes(s.state, s.moves, values, game.Result{}) {
			after, _ := n.Before.Play(n.Played.Move()) // Assess has played it
			values[n.Ply-1].Line, values[n.Ply].Line = finish(n.Before, n.Best).Line, finish(after, values[n.Ply]).Line
		}
	}
	return job.Findings{Reached: 100, Values: values}.String(), nil
}

func try(r job.Request, _ func(string)) (string, error) {
	s, err := readSubject(r)
	if err != nil {
		return "", err
	}
	if len(s.moves) != 1 {
		return "", errors.New("worker: try takes one move")
	}
	value, err := s.oracle.Move(s.state, s.moves[0])
	return job.Findings{Values: []coach.Value{value}}.String(), err
}
