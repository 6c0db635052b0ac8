package board

import (
	"fmt"
	"slices"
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
	switch {
	case v.Numbered:
		return rowColumn(v.Rows-p.Row, p.Col)
	case v.PartOf != nil:
		return v.PartOf[v.index(p)].String()
	}
	return p.String()
}

// largestNumber returns the largest that a point's name may hold.
func (v *View) largestNumber() int {
	largest := max(v.Cols, v.Rows)
	for _, p := range v.PartOf {
		largest = max(largest, p.Row+1)
	}
	return largest
}

func rowColumn(row, col int) string { return strconv.Itoa(row) + "," + strconv.Itoa(col+1) }

// pointNamed is the inverse of PointName. It knows "h8" on a Numbered board too.
func (v *View) pointNamed(name string) (game.Point, bool) {
	before, after, _ := strings.Cut(name, ",")
	row, rowErr := strconv.Atoi(before)
	column, columnErr := strconv.Atoi(after)
	if v.Numbered && rowErr == nil && columnErr == nil {
		return game.Point{Col: column - 1, Row: v.Rows - row}, true
	}
	p, ok := game.ParsePoint(name)
	if !ok || v.PartOf == nil {
		return p, ok
	}
	i := slices.Index(v.PartOf, p)
	return v.point(i), i >= 0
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
