package suite

import (
	"maps"
	"math/rand/v2"
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

const size = gomoku.JudgeSize

// A spot is a row and a column, counted from 0 at the top left, or a step between two.
type spot struct{ row, col int }

// directions holds the steps that lead forward in reading order.
var directions = [...]spot{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func (s spot) step(d spot, n int) spot { return spot{s.row + n*d.row, s.col + n*d.col} }
func (s spot) onBoard() bool           { return min(s.row, s.col) >= 0 && max(s.row, s.col) < size }
func (s spot) point() game.Point       { return game.Point{Row: size - 1 - s.row, Col: s.col} }

func spotOf(p game.Point) spot { return spot{size - 1 - p.Row, p.Col} }

// isNearEdge reports whether a spot lies on the outermost line or the next.
func (s spot) isNearEdge() bool { return min(s.row, s.col) < 2 || max(s.row, s.col) >= size-2 }

// wrapped returns where a spot lies if each edge is joined to the one opposite.
func (s spot) wrapped() spot { return spot{(s.row + size) % size, (s.col + size) % size} }

// around returns a spot and its eight neighbours.
func (s spot) around() (all [9]spot) {
	for i := range all {
		all[i] = spot{s.row + i/3 - 1, s.col + i%3 - 1}
	}
	return all
}

// last returns the last spot on the board of the line that leaves s by d.
func (s spot) last(d spot) spot {
	for s.step(d, 1).onBoard() {
		s = s.step(d, 1)
	}
	return s
}

// first returns the first spot on the board of the line that passes s by d.
func (s spot) first(d spot) spot { return s.last(spot{-d.row, -d.col}) }

// A figure says what stands on some spots: x is one colour, o the other, and a dot stays empty.
type figure map[spot]byte

// line returns a figure that reads as pattern from start, less what is off the board.
func line(start, d spot, pattern string) figure { return figure{}.line(start, d, pattern) }

// line adds a line to a figure.
func (f figure) line(start, d spot, pattern string) figure {
	for i := range len(pattern) {
		if s := start.step(d, i); s.onBoard() {
			f[s] = pattern[i]
		}
	}
	return f
}

// fill puts content on a spot that the figure leaves open.
func (f figure) fill(s spot, content byte) {
	if f[s] == 0 {
		f[s] = content
	}
}

// board returns the figure with x as the given side.
func (f figure) board(x game.Side) gomoku.Board {
	board := gomoku.NewBoard(size)
	for s, content := range f {
		switch content {
		case 'x':
			board.Set(s.point(), gomoku.StoneOf(x))
		case 'o':
			board.Set(s.point(), gomoku.StoneOf(x.Other()))
		}
	}
	return board
}

// crowd puts a stone on every spot that the figure leaves open, unless either colour would make a four.
func (f figure) crowd(random *rand.Rand) figure {
	board := f.board(game.First)
	for _, i := range random.Perm(size * size) {
		s := spot{i / size, i % size}
		for _, side := range random.Perm(2) {
			if f[s] != 0 {
				break
			}
			board.Set(s.point(), gomoku.StoneOf(sides[side]))
			if inFour(&board, s) {
				board.Set(s.point(), gomoku.Empty)
			} else {
				f[s] = "xo"[side]
			}
		}
	}
	return f
}

var sides = [...]game.Side{game.First, game.Second}

// inFour reports whether the stone on a spot is one of four or more in a row.
func inFour(board *gomoku.Board, s spot) bool {
	return slices.ContainsFunc(directions[:], func(d spot) bool { return runLength(board, s, d) >= 4 })
}

// runLength returns how many stones like the one on a spot stand in a row with it.
func runLength(board *gomoku.Board, s, d spot) int {
	stone := board.At(s.point())
	if stone == gomoku.Empty {
		return 0
	}
	n := 1
	for _, way := range [...]int{1, -1} {
		for next := s.step(d, way); next.onBoard() && board.At(next.point()) == stone; next = next.step(d, way) {
			n++
		}
	}
	return n
}

// pack lays figures whose answer is No on few boards, whose answer is No too.
// One false alarm fails such a board, so the figures cannot hide each other.
func pack(figures []figure) (packed []figure) {
next:
	for _, f := range figures {
		for i := range packed {
			if both, ok := join(packed[i], f); ok {
				packed[i] = both
				continue next
			}
		}
		packed = append(packed, f)
	}
	return packed
}

// join returns two figures as one, unless they disagree or make a five or a live four.
func join(a, b figure) (both figure, ok bool) {
	for s, content := range b {
		if a[s] != 0 && a[s] != content {
			return nil, false
		}
	}
	both = maps.Clone(a)
	maps.Copy(both, b)
	board := both.board(game.First)
	danger := board.Danger()
	return both, danger.Five == nil && danger.Fours == nil
}
