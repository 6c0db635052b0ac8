package suite

import (
	"slices"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/judge"
	"sanqi/rules/tomek"
)

var tomekWins = [...]string{game.First: tomek.XWon.String(), game.Second: tomek.OWon.String()}

func isWin(answer string) bool { return slices.Contains(tomekWins[:], answer) }

func winner(answer string) game.Side {
	if answer == tomekWins[game.First] {
		return game.First
	}
	return game.Second
}

// plainWin returns a board that play can reach, with a line and as few other marks as that takes. Those make no three.
func plainWin(line tomek.Line, side game.Side, t int) judge.Case {
	start := plan{}.withLine(line, tomek.MarkOf(side)).with(t, tomek.T).board
	for random := fixedRandom(); ; {
		board := start
		for _, square := range random.Perm(squares) {
			if verdict, ok := playable(board); ok && len(verdict.Lines) == 1 && !hasThree(board, tomek.MarkOf(side.Other())) {
				return judge.TomekCase(board)
			}
			if board[square] == tomek.Empty {
				board[square] = tomek.MarkOf(side.Other())
			}
		}
	}
}

// lineAlong returns the given line if it runs in a direction, and otherwise the first that does.
func lineAlong(direction int, given tomek.Line) tomek.Line {
	lines := append([]tomek.Line{given}, tomek.Lines()...)
	return lines[slices.IndexFunc(lines, func(l tomek.Line) bool { return directionOf(l[0], l[1]) == direction })]
}

func tomekCauses(q *Inquiry, r reply) []cause {
	switch {
	case isWin(r.right):
		return []cause{whyWinIsWrong(q, r)}
	case isWin(r.got):
		return []cause{whyFalseWin(q, r)}
	case r.got == tomek.Draw.String():
		return []cause{knownMistake("judge.cause.early-draw", r)}
	}
	return []cause{knownMistake("judge.cause.no-draw", r)}
}

// whyWinIsWrong starts from the board's line alone, and adds the T and then the rest.
func whyWinIsWrong(q *Inquiry, r reply) cause {
	verdict, _ := r.Tomek.Judge()
	line, side := verdict.Lines[0], winner(r.right)
	direction := directionOf(line[0], line[1])
	search := lineSearch{
		plain: func(direction int, side game.Side) judge.Case { return plainWin(lineAlong(direction, line), side, noT) },
		missedSide: func(r reply) (game.Side, bool) {
			return winner(r.right), isWin(r.right) && !isWin(r.got)
		},
		sideCauses: [...]string{game.First: "cause.x-wins", game.Second: "cause.o-wins"},
	}
	plain := q.ask(search.plain(direction, side))
	switch {
	case plain.fits("judge.cause.winners"):
		return knownMistake("judge.cause.winners", plain)
	case isWin(r.got):
		return whyFalseWin(q, r)
	case search.isMissed(plain):
		return whyPlainWinIsMissed(q, search, line, side)
	}
	t := slices.Index(r.Tomek[:], tomek.T)
	if t >= 0 && slices.Contains(line[:], tomek.PointOf(t)) {
		withT := q.ask(plainWin(line, side, t))
		if search.isMissed(withT) {
			return whyTIsMissed(q, withT, line, side)
		}
	}
	if r.fits("judge.cause.full-board") {
		return knownMistake("judge.cause.full-board", r)
	}
	return unspecific("cause.other-marks", r)
}

// whyPlainWinIsMissed tries another line in the same direction, and the other directions.
// If the program finds none of them, it tries the line with the T, and on a full board.
func whyPlainWinIsMissed(q *Inquiry, search lineSearch, line tomek.Line, side game.Side) cause {
	direction := directionOf(line[0], line[1])
	finds := func(c judge.Case) bool { return !search.isMissed(q.ask(c)) }
	parallels := slices.DeleteFunc(slices.Clone(tomek.Lines()), func(l tomek.Line) bool { return l == line || directionOf(l[0], l[1]) != direction })
	if len(parallels) > 0 && finds(plainWin(parallels[0], side, noT)) {
		c := knownMistake(directionCauses[direction], q.ask(search.plain(direction, side)))
		c.key = "cause.one-line"
		return c
	}
	c := search.whyMissed(q, direction, side)
	switch {
	case c.key != noLineFound:
	case finds(plainWin(line, side, squareOf(line[0]))):
		c.key = "cause.needs-t"
	case finds(fullWin()):
		c.key = "cause.empty-first"
	}
	return c
}

// fullWin returns a full board on which X holds the top row.
func fullWin() judge.Case { return read(judge.Tomek, "1\nXXXX\nOOXO\nOXOO\nXOTX\n")[0] }

// whyTIsMissed tries the T on a row, if it was missed on a diagonal.
func whyTIsMissed(q *Inquiry, r reply, line tomek.Line, side game.Side) cause {
	row := lineAlong(across, line)
	if r.fits("judge.cause.diagonal-t") && q.ask(plainWin(row, side, squareOf(row[0]))).isRight() {
		return knownMistake("judge.cause.diagonal-t", r)
	}
	return knownMistake("judge.cause.t", r)
}

// threeMarks holds, for each side, a board with three of its marks in a row and the T elsewhere.
var threeMarks = [...]string{game.First: "1\nXXX.\nO...\n.O..\n...T\n", game.Second: "1\nOOO.\nX...\n.X..\n..XT\n"}

// whyFalseWin tries three marks in a row, without the T and with it.
func whyFalseWin(q *Inquiry, r reply) cause {
	c := cause{key: "cause.no-line", shownBy: r.Case, covers: func(other reply) bool { return isWin(other.got) }}
	board := threeMarks[winner(r.got)]
	withoutT := q.ask(read(judge.Tomek, strings.ReplaceAll(board, "T", "."))[0])
	if isWin(withoutT.got) {
		c.shownBy = withoutT.Case
		return c
	}
	withT := q.ask(read(judge.Tomek, board)[0])
	if isWin(withT.got) {
		c.key, c.shownBy = "judge.cause.stray-t", withT.Case
	}
	return c
}

func hasThree(board tomek.Board, mark tomek.Cell) bool {
	for _, line := range tomek.Lines() {
		others := slices.DeleteFunc(line[:], func(p game.Point) bool { return board[squareOf(p)] == mark })
		if len(others) == 1 {
			return true
		}
	}
	return false
}
