package worker

import (
	"errors"
	"strings"

	"sanqi/app/internal/engine/job"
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
	if r.Position = position; moves != "" {
		s.moves = strings.Split(moves, " ")
	}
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
	// Where a win is first proved or is let go, the page draws it to its five.
	for i, state := 0, s.state; i < len(s.moves); i++ {
		after, _ := state.Play(s.moves[i]) // Assess has played it
		if values[i].WinIn == 0 {
			values[i+1] = finish(after, values[i+1])
		} else if values[i+1].WinIn >= 0 && values[i].WinIn > 0 {
			values[i] = finish(state, values[i])
		}
		state = after
	}
	return job.Findings{Reached: 100, Values: values}.String(), nil
}

// promising is the Chance from which a move gets a long search before it is
// said not to win. Only Gomoku has such chances without a proof.
const promising = 700

func try(r job.Request, _ func(string)) (string, error) {
	s, err := readSubject(r)
	if err != nil {
		return "", err
	}
	if len(s.moves) != 1 {
		return "", errors.New("worker: try takes one move")
	}
	value, err := s.oracle.Move(s.state, s.moves[0])
	if err == nil && value.WinIn == 0 && value.Chance >= promising && len(value.Line) > 1 {
		after, _ := s.state.Play(value.Move()) // the oracle has played it
		value = lookHard(after, longNodes).Before(value.Move())
	}
	return job.Findings{Values: []coach.Value{finish(s.state, value)}}.String(), err
}
