// Package board reads the input of a problem whose cases are square boards. It
// takes each line for a row, decides which rows make which board, and says what
// is wrong with those that make none.
package board

import (
	"unicode/utf8"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/scan"
)

// A Grid is how a problem writes a board, and how it judges one. In what it is
// given, cells holds a board in reading order, as indices in Alphabet.
type Grid struct {
	Size     int    // the rows of a board, and the cells of a row; at most maxSize
	Alphabet string // the folded character of each kind of cell
	Alike    rune   // what people type by mistake for one of them

	// Numbers says that the cells are numbers and not marks. Then "1.0" is one
	// cell, and "10" among single digits is a wrong one.
	Numbers bool
	// RunOn says that a line may hold any number of boards, with nothing to
	// show where a row ends.
	RunOn bool

	// Judge sets the board and the answer of c, and says what is wrong or odd.
	Judge func(cells []uint8, c *input.Case) Objection
	// Reachable reports whether play can lead to a board. It is nil unless that
	// is seldom so for rows that are taken from two boards.
	Reachable func(cells []uint8) bool

	cells [utf8.RuneSelf]uint8 // a folded character's index in Alphabet, plus one
}

const maxSize = 19

// An Objection is what is wrong or odd about a board that could be read.
type Objection struct {
	Level   input.Level
	Message *diag.Diagnostic // nil if there is no objection
	Cell    int              // the index of the cell to point at
}

// Syntax returns the syntax of an input that is made of boards on a grid.
func Syntax(g Grid) input.Syntax {
	for i, c := range g.Alphabet {
		g.cells[c] = uint8(i + 1)
	}
	return &g
}

// Kind implements input.Syntax.
func (g *Grid) Kind(text string, from int) input.Kind { return g.measure(text, from).kind }

// cell returns the cell that a folded character stands for and how many times,
// which is 0 if it stands for none.
func (g *Grid) cell(r rune) (cell uint8, times int) {
	switch {
	case r < utf8.RuneSelf && g.cells[r] > 0:
		return g.cells[r] - 1, 1
	case r == '…' && g.cells['.'] > 0:
		return g.cells['.'] - 1, 3
	}
	return 0, 0
}

// fill reads cells from text[at] on, where a clean row has enough of them, and
// returns the offset of whatever comes next.
func (g *Grid) fill(cells []uint8, text string, at int) int {
	for n := 0; n < len(cells); {
		r, size := scan.Fold(text, at)
		for cell, times := g.cell(r); times > 0 && n < len(cells); times-- {
			cells[n] = cell
			n++
		}
		at = g.pastFraction(text, at+size)
	}
	return scan.Skip(text, at, scan.IsSeparator)
}

// pastFraction returns the offset after a ".0" or ".000e+00" that closes a
// number at text[i], as in a table of floats, or else i.
func (g *Grid) pastFraction(text string, i int) int {
	if !g.Numbers || i == len(text) || text[i] != '.' {
		return i
	}
	end := scan.Skip(text, i+1, func(r rune) bool { return r == '0' })
	end = max(end, scan.After(text, end, "E+00"))
	if end == len(text) || scan.LineBreak(text, end) > 0 || scan.TokenEnd(text[:min(len(text), end+utf8.UTFMax)], end) == end {
		return end
	}
	return i
}

// isBoardLine reports whether a line of that width was meant as a whole board.
func (g *Grid) isBoardLine(width int) bool { return g.RunOn && width > 4*g.Size }
