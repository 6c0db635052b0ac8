package pbrain

import (
	"cmp"
	"slices"
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// This file answers Yixin-Board's commands for analysis. Each ends with a move, which the board plays.

// number reads the number that a command takes.
func number(c command, least, most int) (int, error) {
	n, err := strconv.Atoi(c.rest)
	if err != nil || n < least || n > most {
		return 0, diag.New("engine.number", c.verb, least, most)
	}
	return n, nil
}

func (b *brain) bestMoves(c command) error {
	count, err := number(c, 1, mostItems)
	if err != nil {
		return err
	}
	return b.analyse(count)
}

// allMoves scores every move that deserves thought, which under a threat means the defences.
func (b *brain) allMoves(command) error { return b.analyse(mostItems) }

func (b *brain) analyse(count int) error {
	d, pos := b.newDisplay(), b.toMove(b.board)
	q := engine.Query{Limits: b.limits(), Moves: count, Progress: d.show}
	b.engine.Control(engine.Controls{Stop: b.newStop(), Blocked: slices.Concat(b.blocked, b.repeatedFifths(&pos.Board))})
	found := b.engine.Analyse(pos, q)
	if len(found) == 0 {
		return b.noMove()
	}
	d.logList(found)
	b.play(b.board, found[0].Move)
	return nil
}

// repeatedFifths returns the fifth moves that make the shape of an earlier one, if they are to be left out.
func (b *brain) repeatedFifths(board *gomoku.Board) []game.Point {
	if !b.distinctly || board.Count(gomoku.Black) != 2 || board.Count(gomoku.White) != 2 {
		return nil
	}
	return board.RepeatedOffers(b.blocked)
}

func (b *brain) balanceOne(c command) error {
	line, err := b.balance(c, false)
	if err != nil {
		return err
	}
	b.play(b.board, line[0])
	return nil
}

func (b *brain) balanceTwo(c command) error {
	line, err := b.balance(c, true)
	if err != nil {
		return err
	}
	b.board.Set(line[0], own)
	b.board.Set(line[1], theirs)
	b.theirTurn = false
	if b.detail == showMarks { // the first Yixin-Board, which reads one stone from a line
		b.say("%s\n%s", b.format(line[0]), b.format(line[1]))
	} else {
		b.say("%s", b.format(line[:2]...))
	}
	return nil
}

// balance returns a line that starts with the stones to place. The command's number is the score to aim at.
func (b *brain) balance(c command, pair bool) ([]game.Point, error) {
	const highestScore = 30_000
	c.rest = cmp.Or(c.rest, "0")
	target, err := number(c, -highestScore, highestScore)
	if err != nil {
		return nil, err
	}
	d := b.newDisplay()
	b.engine.Control(engine.Controls{Stop: b.newStop(), Blocked: b.blocked, Progress: d.showOne})
	r := b.engine.Balance(b.toMove(b.board), engine.BalanceQuery{Limits: b.limits(), Pair: pair, Target: target})
	if len(r.Line) == 0 {
		return nil, b.noMove()
	}
	d.log(r)
	return r.Line, nil
}
