package main

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"sanqi/rules/diag"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
	"sanqi/rules/junqi/coach/expert"
	"sanqi/rules/junqi/engine"
)

// runThink answers each game with a move for the army that is to act, and its reason if it has one.
func runThink(c *call) error {
	name := c.flags.String("[-level NAME]", "flag.think.level", engine.Expert.String())
	c.encodingFlag("flag.encoding")
	board, names, err := c.parseBoard(1)
	if err != nil {
		return err
	}
	level, ok := engine.ParsePlayer(*name)
	if !ok {
		return wrongCall{diag.New("think.level", *name)}
	}
	games := gameReader{board: board}
	return c.eachRow(names, gameColumns, func(line string) (string, error) {
		state, err := games.read(line)
		if err != nil {
			return "", err
		}
		view, seed := state.View(state.ToMove()), uint64(len(games.moves))
		move, ok := level.Choose(&view, seed)
		if !ok || state.Result().Over {
			return "", diag.New("game.over")
		}
		if reason := expert.Oracle.Why(&view, move, seed); reason != (coach.Reason{}) {
			return move.String() + "\t" + c.lang.Cause(reason.Sentence()), nil
		}
		return move.String(), nil
	})
}

// parseBoard is parse for a command whose first argument names a game of Junqi. It returns the others, of which there may be so many.
func (c *call) parseBoard(most int) (*junqi.Board, []string, error) {
	words, err := c.parse(1, 1+most)
	if err != nil {
		return nil, nil, err
	}
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		if board.Name == words[0] {
			return board, words[1:], nil
		}
	}
	return nil, nil, wrongCall{diag.New("think.game", words[0])}
}

// gameColumns counts a game's rules, its start and its moves.
const gameColumns = 3

// A gameReader reads games from lines. It plays only the new moves of a game that goes on from the line before.
type gameReader struct {
	board *junqi.Board

	start string // the rules and the start of the last game, or ""
	moves []string
	state junqi.State // after those moves
}

// read returns the state that a line leads to. Its error has the column of the fault.
func (r *gameReader) read(line string) (junqi.State, error) {
	rules, rest, hasStart := strings.Cut(line, "\t")
	position, played, _ := strings.Cut(rest, "\t")
	if !hasStart {
		return junqi.State{}, diag.New("think.columns")
	}
	if _, err := r.board.ParseRules(rules); err != nil {
		return junqi.State{}, err
	}
	start, moves := rules+"\t"+position, strings.Fields(played)
	goesOn := start == r.start && len(moves) >= len(r.moves) && slices.Equal(moves[:len(r.moves)], r.moves)
	if !goesOn {
		state, err := r.board.ParseStart(rules, position)
		if err != nil {
			return junqi.State{}, after(rules+"\t", err)
		}
		r.start, r.moves, r.state = start, nil, state
	}
	for _, move := range moves[len(r.moves):] {
		next, err := r.state.Play(move)
		if err != nil {
			before := strings.Join(append([]string{start}, r.moves...), " ") + " "
			return junqi.State{}, after(before, diag.New("think.move", len(r.moves)+1, err))
		}
		r.moves, r.state = append(r.moves, move), next.(junqi.State)
	}
	return r.state, nil
}

// after moves the column of a fault past the text that stands before it on its line.
func after(text string, err error) error {
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return d.At(0, utf8.RuneCountInString(text)+max(d.Column, 1))
	}
	return err
}
