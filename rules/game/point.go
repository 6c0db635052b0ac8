package game

import (
	"strconv"
	"unicode/utf8"
)

// A Point is a place on a board. The zero Point is a1, at the bottom left;
// Col grows to the right and Row upwards.
type Point struct{ Col, Row int }

// ParsePoint reads a lower-case letter and a number, such as "h8". The letter
// i is not skipped.
func ParsePoint(s string) (Point, bool) {
	if len(s) < 2 || len(s) > 3 || s[0] < 'a' || s[0] > 'z' || s[1] < '1' || s[1] > '9' {
		return Point{}, false
	}
	rank, err := strconv.Atoi(s[1:])
	if err != nil {
		return Point{}, false
	}
	return Point{Col: int(s[0] - 'a'), Row: rank - 1}, true
}

// String returns the name of p, such as "h8".
func (p Point) String() string { return string(p.appendName(make([]byte, 0, 8))) }

func (p Point) appendName(to []byte) []byte {
	return append(utf8.AppendRune(to, rune('a'+p.Col)), strconv.Itoa(p.Row+1)...)
}

// Step returns the point n steps from p in the direction d.
func (p Point) Step(d Point, n int) Point {
	return Point{Col: p.Col + n*d.Col, Row: p.Row + n*d.Row}
}

// PointNames returns the name of each point, or nil if there are none.
func PointNames(points []Point) (names []string) {
	for _, p := range points {
		names = append(names, p.String())
	}
	return names
}
