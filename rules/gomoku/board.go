// Package gomoku holds the rules of five in a row: the danger judge, threats,
// and freestyle, standard and Renju play.
package gomoku

import (
	"iter"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/grid"
)

// The sizes of a board. The danger judge always uses JudgeSize.
const (
	MinSize   = 9
	MaxSize   = 20
	JudgeSize = 19
)

// A Stone is what stands on one point.
type Stone uint8

// The contents of a point.
const (
	Empty Stone = iota
	Black
	White
)

const alphabet = ".xo"

// StoneOf returns the stone that a side plays.
func StoneOf(s game.Side) Stone { return Black + Stone(s) }

// Side returns the side that plays s, which must not be Empty.
func (s Stone) Side() game.Side { return game.Side(s - Black) }

// String returns the character of s in a position.
func (s Stone) String() string { return alphabet[s : s+1] }

// directions holds one step along each of the four lines through a point,
// each leading forward in reading order.
var directions = [...]game.Point{{Col: 1}, {Row: -1}, {Col: 1, Row: -1}, {Col: -1, Row: -1}}

// A Board is any arrangement of stones on a square grid. Nothing checks that
// play could reach it. Boards are values: assignment copies and == compares.
type Board struct {
	size  int
	cells [MaxSize * MaxSize]Stone // in reading order
}

// NewBoard returns an empty board. It panics unless size is from MinSize to
// MaxSize.
func NewBoard(size int) Board {
	if size < MinSize || size > MaxSize {
		panic("gomoku: board size out of range")
	}
	return Board{size: size}
}

// ParsePosition reads rows of '.', 'x' and 'o' joined by slashes, then a space
// and the side to move. Without that last part the counts give the side.
func ParsePosition(s string) (Board, game.Side, error) {
	rows, turn, hasTurn := strings.Cut(s, " ")
	size := grid.Rows(rows)
	if size < MinSize || size > MaxSize {
		return Board{}, 0, diag.New("gomoku.size", size, MinSize, MaxSize).At(0, 1)
	}
	cells, err := grid.Parse(rows, alphabet, size, size)
	if err != nil {
		return Board{}, 0, err
	}
	b := NewBoard(size)
	for i, cell := range cells {
		b.cells[i] = Stone(cell)
	}
	switch {
	case !hasTurn:
		return b, b.Turn(), nil
	case turn == Black.String():
		return b, game.First, nil
	case turn == White.String():
		return b, game.Second, nil
	}
	return Board{}, 0, diag.New("gomoku.bad-turn").At(0, len(rows)+2)
}

// String returns the rows of b as ParsePosition reads them.
func (b *Board) String() string { return grid.Format(b.cells[:b.size*b.size], alphabet, b.size) }

// Size returns the number of lines each way.
func (b *Board) Size() int { return b.size }

// Contains reports whether p is on the board.
func (b *Board) Contains(p game.Point) bool {
	return p.Col >= 0 && p.Col < b.size && p.Row >= 0 && p.Row < b.size
}

// At returns the stone at p, which must be on the board.
func (b *Board) At(p game.Point) Stone { return b.cells[b.index(p)] }

// Set puts s at p, which must be on the board.
func (b *Board) Set(p game.Point, s Stone) { b.cells[b.index(p)] = s }

// Count returns the number of points that hold s.
func (b *Board) Count(s Stone) int {
	n := 0
	for _, cell := range b.cells[:b.size*b.size] {
		if cell == s {
			n++
		}
	}
	return n
}

// Turn returns the side that the counts put to move: Black, unless it has
// more stones than White.
func (b *Board) Turn() game.Side {
	if b.Count(Black) > b.Count(White) {
		return game.Second
	}
	return game.First
}

// All yields every point and what stands on it, in reading order.
func (b *Board) All() iter.Seq2[game.Point, Stone] {
	return func(yield func(game.Point, Stone) bool) {
		for row := b.size - 1; row >= 0; row-- {
			for col := range b.size {
				if p := (game.Point{Col: col, Row: row}); !yield(p, b.At(p)) {
					return
				}
			}
		}
	}
}

// holds reports whether p is on the board and holds s. The edge holds
// nothing, not even Empty.
func (b *Board) holds(p game.Point, s Stone) bool { return b.Contains(p) && b.At(p) == s }

// run counts the stones s that follow p without a gap in the direction d.
func (b *Board) run(p, d game.Point, s Stone) int {
	n := 0
	for b.holds(p.Step(d, n+1), s) {
		n++
	}
	return n
}

func (b *Board) index(p game.Point) int { return (b.size-1-p.Row)*b.size + p.Col }
