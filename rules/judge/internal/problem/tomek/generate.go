package tomek

import (
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/judge/internal/direction"
	"sanqi/rules/judge/internal/generate"
	"sanqi/rules/tomek"
)

// A recipe describes a kind of board.
type recipe struct {
	// A line is laid in one of the directions, if there are any. With short it
	// lacks a mark and wins nothing.
	directions []game.Point
	short      bool
	withT      bool // the T is on that line
	empties    [2]int
}

var (
	anyLength = [2]int{1, 9}
	full      = [2]int{0, 0}
)

var recipes = [...]recipe{
	{directions: []game.Point{direction.Across}, empties: anyLength},
	{directions: []game.Point{direction.Down}, empties: anyLength},
	{directions: []game.Point{direction.DownRight}, empties: anyLength},
	{directions: []game.Point{direction.DownLeft}, empties: anyLength},
	{directions: []game.Point{direction.Across}, withT: true, empties: anyLength},
	{directions: []game.Point{direction.Down}, withT: true, empties: anyLength},
	{directions: []game.Point{direction.DownRight}, withT: true, empties: anyLength},
	{directions: []game.Point{direction.DownLeft}, withT: true, empties: anyLength},
	{directions: direction.Diagonals, withT: true, empties: full},
	{directions: direction.All, empties: full},
	{directions: direction.Diagonals, short: true, empties: anyLength},
	{directions: direction.All, short: true, withT: true, empties: anyLength},
	{empties: full},
	{empties: [2]int{1, 1}},
	{empties: [2]int{2, 16}},
}

func newMaker(random *rand.Rand) generate.Maker {
	return func(text []byte, i int) []byte { return append(appendBoard(text, recipes[i].make(random)), '\n') }
}

// The most cases that 小x的游戏 has in half of its tests, and in the rest.
const (
	smallFile = 10
	largeFile = 110
)

func newFileMaker(random *rand.Rand, n int) generate.FileMaker {
	next := generate.Rounds(random, len(recipes))
	return func(i int) string {
		size := smallFile
		if 2*i >= n {
			size = largeFile
		}
		boards := make([]tomek.Board, size)
		for k := range boards {
			boards[k] = recipes[next()].make(random)
		}
		return Input(boards...)
	}
}

// make draws boards until one can be reached by play and has just the line
// that was planned.
func (r *recipe) make(random *rand.Rand) tomek.Board {
	wins := 0
	if r.directions != nil && !r.short {
		wins = 1
	}
	for {
		board, ok := r.draw(random)
		if v, err := board.Judge(); ok && err == nil && len(v.Lines) == wins && board.Warning(v) == nil {
			return board
		}
	}
}

func (r *recipe) draw(random *rand.Rand) (board tomek.Board, ok bool) {
	if r.directions != nil {
		board = r.line(random)
	}
	empties := r.empties[0] + random.IntN(r.empties[1]-r.empties[0]+1)
	ts := 0
	if r.withT || r.short || empties < len(board) && random.IntN(3) > 0 {
		ts = 1
	}
	marks := len(board) - empties - ts
	// Deal what the counts still need, in random order, to the free squares.
	var deck []tomek.Cell
	for cell, n := range [...]int{tomek.Empty: empties, tomek.X: marks - marks/2, tomek.O: marks / 2, tomek.T: ts} {
		if cell != int(tomek.Empty) {
			n -= board.Count(tomek.Cell(cell))
		}
		if n < 0 {
			return board, false
		}
		for range n {
			deck = append(deck, tomek.Cell(cell))
		}
	}
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	for i := range board {
		if board[i] == tomek.Empty {
			board[i], deck = deck[0], deck[1:]
		}
	}
	return board, true
}

// line returns a board with nothing but the planned line.
func (r *recipe) line(random *rand.Rand) (board tomek.Board) {
	const last = tomek.Size - 1
	d, start := generate.Pick(random, r.directions...), game.Point{Row: last}
	switch d {
	case direction.Across:
		start.Row = random.IntN(tomek.Size)
	case direction.Down:
		start.Col = random.IntN(tomek.Size)
	case direction.DownLeft:
		start.Col = last
	}
	mark := generate.Pick(random, tomek.X, tomek.O)
	for n, i := range random.Perm(tomek.Size) {
		cell := mark
		if n == 0 && r.withT {
			cell = tomek.T
		} else if n == 1 && r.short {
			cell = tomek.Empty
		}
		board = board.With(start.Step(d, i), cell)
	}
	return board
}
