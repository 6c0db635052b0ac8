package board

import (
	"fmt"
	"strconv"
	"strings"

	"sanqi/rules/game"
)

// Span names a row of points by its ends, as in "h8–k11".
func Span(points []game.Point) string {
	return points[0].String() + "–" + points[len(points)-1].String()
}

// Names lists points, joined by separator.
func Names(points []game.Point, separator string) string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = p.String()
	}
	return strings.Join(names, separator)
}

// PointName returns a point as the view's coordinates name it: "h8", or "12,8" if it is Numbered.
func (v *View) PointName(p game.Point) string {
	if !v.Numbered {
		return p.String()
	}
	return rowColumn(v.Rows-p.Row, p.Col)
}

func rowColumn(row, col int) string { return strconv.Itoa(row) + "," + strconv.Itoa(col+1) }

// pointNamed is the inverse of PointName. It knows "h8" on any board.
func (v *View) pointNamed(name string) (game.Point, bool) {
	before, after, _ := strings.Cut(name, ",")
	row, rowErr := strconv.Atoi(before)
	column, columnErr := strconv.Atoi(after)
	if v.Numbered && rowErr == nil && columnErr == nil {
		return game.Point{Col: column - 1, Row: v.Rows - row}, true
	}
	return game.ParsePoint(name)
}

// Coordinates returns a backdrop of the view's coordinates, at the given
// distance from its cells and the given font size. The rows' are to the left.
// The columns' are below, or above if the view is Numbered.
func (v *View) Coordinates(distance, size float64) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<g class="coordinates" fill="currentColor" text-anchor="middle" font-size="%.3f">`, size)
	label := func(x, y float64, text string) {
		fmt.Fprintf(&b, `<text x="%.3f" y="%.3f" dy=".35em">%s</text>`, x, y, text)
	}
	for col := range v.Cols {
		if v.Numbered {
			label(float64(col)+0.5, -distance, strconv.Itoa(col+1))
		} else {
			label(float64(col)+0.5, float64(v.Rows)+distance, string(rune('a'+col)))
		}
	}
	for row := range v.Rows {
		number := v.Rows - row
		if v.Numbered {
			number = row + 1
		}
		label(-distance, float64(row)+0.5, strconv.Itoa(number))
	}
	b.WriteString("</g>")
	return b.String()
}
