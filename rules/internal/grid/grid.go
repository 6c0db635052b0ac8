// Package grid reads and writes the part that all positions share: rows of
// one-character cells from top to bottom, joined by slashes.
package grid

import (
	"strings"

	"sanqi/rules/diag"
)

// Rows returns the number of rows in s.
func Rows(s string) int { return strings.Count(s, "/") + 1 }

// Parse reads height rows of width cells and returns, in reading order, each
// cell's index in alphabet. An error's column counts characters of s.
func Parse(s, alphabet string, width, height int) ([]uint8, error) {
	if n := Rows(s); n != height {
		return nil, diag.New("position.row-count", n, height).At(0, 1)
	}
	cells := make([]uint8, 0, width*height)
	for i, row := range strings.Split(s, "/") {
		start := i*(width+1) + 1
		for j, r := range row {
			kind := strings.IndexRune(alphabet, r)
			if kind < 0 {
				return nil, diag.New("position.bad-cell", string(r), spaced(alphabet)).At(0, start+j)
			}
			cells = append(cells, uint8(kind))
		}
		if len(row) != width {
			return nil, diag.New("position.row-length", len(row), i+1, width).At(0, start+min(len(row), width))
		}
	}
	return cells, nil
}

// Format is the inverse of Parse.
func Format[Cell ~uint8](cells []Cell, alphabet string, width int) string {
	s := make([]byte, 0, len(cells)+len(cells)/width)
	for i, cell := range cells {
		if i > 0 && i%width == 0 {
			s = append(s, '/')
		}
		s = append(s, alphabet[cell])
	}
	return string(s)
}

func spaced(alphabet string) string {
	return strings.Join(strings.Split(alphabet, ""), " ")
}
