package board

import (
	"fmt"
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

// Coordinates returns a backdrop of the letters below a board and the numbers to its left,
// at the given distance from its cells and the given font size.
func Coordinates(cols, rows int, distance, size float64) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<g class="coordinates" fill="currentColor" text-anchor="middle" font-size="%.3f">`, size)
	baseline := 0.35 * size
	for col := range cols {
		fmt.Fprintf(&b, `<text x="%d.5" y="%.3f">%c</text>`, col, float64(rows)+distance+baseline, 'a'+col)
	}
	for row := range rows {
		fmt.Fprintf(&b, `<text x="%.3f" y="%.3f">%d</text>`, -distance, float64(rows-row)-0.5+baseline, row+1)
	}
	b.WriteString("</g>")
	return b.String()
}
