package suite

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
)

// This file explains an answer that names a point where no live four starts.

const edgeCause = "judge.cause.edge"

// nearMisses holds what a program may take for a live four. One that
// takes an earlier pattern for it does so with some of the later ones too.
var nearMisses = [...]struct{ key, pattern string }{
	{"cause.three", ".xxx."},
	{"cause.mixed", ".xoxo."},
	{"judge.cause.blocked", deadFour},
	{"judge.cause.gap", "xx.xx"},
	{"judge.cause.gap", "x.xxx"},
	{"judge.cause.gap", "xxx.x"},
}

func isFalseAlarm(r reply) bool {
	return r.fits("judge.cause.blocked") || r.fits("judge.cause.gap") && misnamings(r) == nil
}

// whyFalseAlarm tries the near misses together, and then one by one. If the program
// passes those, it tries a four that the edge blocks.
func whyFalseAlarm(q *Inquiry, r reply) cause {
	_, at := readAnswer(r.got)
	direction, side := longestLine(&r.Gomoku, at)
	if q.ask(allNearMisses(direction, side)).isWrong() {
		for _, miss := range nearMisses {
			alone := q.ask(plainFigure(direction, side, miss.pattern))
			if alone.isWrong() {
				return falseAlarm(miss.key, alone)
			}
		}
	}
	atEdge := edgeBoard()
	if r.fits(edgeCause) {
		atEdge = onlyLine(&r.Gomoku, at, direction)
	}
	shown := q.ask(atEdge)
	switch {
	case shown.isWrong() && shown.right == noFour:
		return falseAlarm(edgeCause, shown)
	case r.right != noFour:
		return unspecific("cause.bystanders", r)
	}
	return unspecific("cause.no-four", r)
}

// falseAlarm returns a cause that covers what it fits, and the false alarms that nothing fits.
func falseAlarm(key string, r reply) cause {
	isKnown := slices.Contains(r.Mistakes(r.got), key)
	covers := func(other reply) bool {
		return other.fits(key) || other.got != noFour && (!isKnown || other.right == noFour && !isFalseAlarm(other))
	}
	return cause{key: key, shownBy: r.Case, covers: covers}
}

// longestLine returns the colour at a spot, and the direction in which it has the most stones in a row there.
func longestLine(board *gomoku.Board, at spot) (direction int, side game.Side) {
	if !at.onBoard() {
		return across, game.First
	}
	var lengths [len(directions)]int
	for i, d := range directions {
		lengths[i] = runLength(board, at, d)
	}
	return slices.Index(lengths[:], slices.Max(lengths[:])), sideOf(board.At(at.point()))
}

// allNearMisses returns a board that has each of them in one direction, apart from the others and from the edge.
func allNearMisses(direction int, side game.Side) judge.Case {
	d, f := directions[direction], figure{}
	for i, miss := range nearMisses {
		centre := spot{row: 3 + i%3 + i/3*9, col: 3 + i%3*6}
		f.line(centre.step(d, -2), d, miss.pattern)
	}
	return judge.GomokuCase(f.board(side))
}

// onlyLine returns a board with just the stones in a row through a spot, and those at their ends.
func onlyLine(board *gomoku.Board, at spot, direction int) judge.Case {
	fewer := gomoku.NewBoard(size)
	for _, way := range [...]int{1, -1} {
		for s := at; s.onBoard(); s = s.step(directions[direction], way) {
			fewer.Set(s.point(), board.At(s.point()))
			if board.At(s.point()) != board.At(at.point()) {
				break
			}
		}
	}
	return judge.GomokuCase(fewer)
}
