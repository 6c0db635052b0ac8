package suite

import (
	"math/bits"
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/judge"
	"sanqi/rules/tomek"
)

const (
	squares = len(tomek.Board{})
	noT     = squares // as a place for the T
)

var tomekMarks = [...]tomek.Cell{tomek.X, tomek.O}

// A plan is a board of which only some squares are decided. It has no T but the one that it shows.
type plan struct {
	board   tomek.Board
	decided [squares]bool
}

func (p plan) with(square int, content tomek.Cell) plan {
	if square != noT {
		p.board[square], p.decided[square] = content, true
	}
	return p
}

func (p plan) withLine(line tomek.Line, mark tomek.Cell) plan {
	for _, point := range line {
		p = p.with(squareOf(point), mark)
	}
	return p
}

func squareOf(p game.Point) int { return (tomek.Size-1-p.Row)*tomek.Size + p.Col }

// tomekBoards collects boards that play can reach.
type tomekBoards struct {
	random *rand.Rand
	cases  Test
}

// addWins adds each line for each player with the T in every place, on a full board and on another.
func (b *tomekBoards) addWins() {
	for _, line := range tomek.Lines() {
		for _, mark := range tomekMarks {
			for t := range noT + 1 {
				p := plan{}.withLine(line, mark).with(t, tomek.T)
				b.complete(p, false)
				b.complete(p, true)
			}
		}
	}
}

// addCrossings adds the wins by two lines at once.
func (b *tomekBoards) addCrossings() {
	lines := tomek.Lines()
	for i, line := range lines {
		for _, other := range lines[:i] {
			for _, mark := range tomekMarks {
				p := plan{}.withLine(line, mark).withLine(other, mark)
				b.complete(p, false)
				b.complete(p.with(squareOf(line[b.random.IntN(tomek.Size)]), tomek.T), false)
			}
		}
	}
}

// addEndings adds, with the T in every place, the board before play, a draw,
// and the boards that lack any one mark of a draw.
func (b *tomekBoards) addEndings() {
	for t := range noT + 1 {
		p := plan{}.with(t, tomek.T)
		b.cases = append(b.cases, judge.TomekCase(p.board))
		b.complete(p, true)
		for empty := range squares {
			b.complete(p.with(empty, tomek.Empty), true)
		}
	}
}

// addLineContents adds every way to fill each line, and so every near miss.
func (b *tomekBoards) addLineContents() {
	for _, line := range tomek.Lines() {
		for contents := range 1 << (2 * tomek.Size) {
			var p plan
			for i, point := range line {
				p = p.with(squareOf(point), tomek.Cell(contents>>(2*i)&3))
			}
			if elsewhere := b.random.IntN(squares); p.board.Count(tomek.T) == 0 && !p.decided[elsewhere] {
				p = p.with(elsewhere, tomek.T)
			}
			b.complete(p, false)
		}
	}
}

// addFalseLines gives each player every set of four squares, such as a line
// that bends or runs on into the next row.
func (b *tomekBoards) addFalseLines() {
	for set := range uint(1) << squares {
		if bits.OnesCount(set) != tomek.Size {
			continue
		}
		for _, mark := range tomekMarks {
			var p plan
			for rest := set; rest != 0; rest &= rest - 1 {
				p = p.with(bits.TrailingZeros(rest), mark)
			}
			b.complete(p, false)
		}
	}
}

// complete adds a board that follows a plan, and has no line but the plan's.
// With full, every undecided square gets a mark. It adds none if play cannot
// reach such a board, as when O would win a full board that has a T.
func (b *tomekBoards) complete(p plan, full bool) {
	planned, err := p.board.Judge()
	var free []int
	for square, decided := range p.decided {
		if !decided {
			free = append(free, square)
		}
	}
	const tries = 200
	for try := 0; try < tries && err == nil; try++ {
		b.random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
		board, n := p.board, len(free)
		if !full {
			n = b.random.IntN(n + 1)
		}
		for _, square := range free[:n] {
			board[square] = tomek.MarkOf(board.Turn())
		}
		if verdict, ok := playable(board); ok && len(verdict.Lines) == len(planned.Lines) {
			b.cases = append(b.cases, judge.TomekCase(board))
			return
		}
	}
}
