// Package tomek holds the rules of Tic-Tac-Toe-Tomek: four in a row on a 4×4
// board, where one T counts for both players.
package tomek

import (
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/grid"
)

// Size is the width and height of the board.
const Size = 4

// A Cell is what stands on one square.
type Cell uint8

// The contents of a square.
const (
	Empty Cell = iota
	X
	O
	T
)

const alphabet = ".XOT"

// String returns the character of c in a position.
func (c Cell) String() string { return alphabet[c : c+1] }

// A Board is any arrangement of cells, in reading order. Nothing checks that
// play could reach it. The zero Board is empty.
type Board [Size * Size]Cell

// ParseBoard reads a position such as "XXXT/..../OO../....".
func ParseBoard(s string) (Board, error) {
	var b Board
	cells, err := grid.Parse(s, alphabet, Size, Size)
	for i, cell := range cells {
		b[i] = Cell(cell)
	}
	return b, err
}

// ParsePosition reads a board, which a space and X or O may follow to name the
// side to move. Without them the counts give the side.
func ParsePosition(s string) (Board, game.Side, error) {
	rows, mark, hasMark := strings.Cut(s, " ")
	b, err := ParseBoard(rows)
	switch {
	case err != nil || !hasMark:
		return b, b.Turn(), err
	case mark == X.String():
		return b, game.First, nil
	case mark == O.String():
		return b, game.Second, nil
	}
	return Board{}, 0, diag.New("tomek.bad-turn").At(0, len(rows)+2)
}

// String returns b as ParseBoard reads it.
func (b Board) String() string { return grid.Format(b[:], alphabet, Size) }

// At returns the cell at p, which must be on the board.
func (b Board) At(p game.Point) Cell { return b[index(p)] }

// With returns b with the cell at p, which must be on the board, set to c.
func (b Board) With(p game.Point, c Cell) Board {
	b[index(p)] = c
	return b
}

// Count returns the number of squares that hold c.
func (b Board) Count(c Cell) int {
	n := 0
	for _, cell := range b {
		if cell == c {
			n++
		}
	}
	return n
}

// Turn returns the side that the counts put to move: X, unless it has more
// marks than O.
func (b Board) Turn() game.Side {
	if b.Count(X) > b.Count(O) {
		return game.Second
	}
	return game.First
}

// PointOf returns the point of b[i].
func PointOf(i int) game.Point { return game.Point{Col: i % Size, Row: Size - 1 - i/Size} }

func index(p game.Point) int { return (Size-1-p.Row)*Size + p.Col }
