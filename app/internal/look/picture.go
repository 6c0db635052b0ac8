package look

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

const pictureWidth = 1200 // pixels

// shapes draws each piece around the origin, in units of one cell.
var shapes = map[string]string{
	"x": `<circle r=".47" fill="#161616"/>`,
	"o": `<circle r=".455" fill="#fbf9f3" stroke="#5d4a2c" stroke-width=".03"/>`,
	"X": `<path d="M-.24-.24l.48 .48m0-.48l-.48 .48" stroke="#b2361c" stroke-width=".1"/>`,
	"O": `<circle r=".24" fill="none" stroke="#1d5891" stroke-width=".1"/>`,
	"T": `<path d="M-.25-.22h.5M0-.22v.5" stroke="#805400" stroke-width=".1"/>`,
}

// Picture returns a Tomek or Gomoku view as an SVG document that needs no
// stylesheet: its pieces, labels, last move and winning lines.
func Picture(v *board.View) string {
	margin := 0.06 * float64(v.Cols)
	side := float64(v.Cols) + 1.4*margin
	ground := "#e6c084"
	if v.Look == "tomek" {
		ground = "#ece5d6"
	}
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="%.3[2]f %.3[3]f %.3[4]f %.3[4]f" color="#3d2a12" font-family="sans-serif">`,
		pictureWidth, -margin, -0.4*margin, side)
	fmt.Fprintf(&b, `<rect x="-9" y="-9" width="99" height="99" fill="%s"/>%s`, ground, v.Backdrop)
	for row := range v.Rows {
		for col := range v.Cols {
			drawCell(&b, v, game.Point{Col: col, Row: row})
		}
	}
	wins := *v
	wins.Strokes = nil
	for _, stroke := range v.Strokes {
		if stroke.Style == board.WinningLine {
			wins.Stroke(stroke.Style, stroke.Points...)
		}
	}
	fmt.Fprintf(&b, `<g fill="none" stroke="#e5301e" stroke-opacity=".7" stroke-width=".08" stroke-linecap="round">%s</g></svg>`, wins.StrokeMarkup())
	return b.String()
}

func drawCell(b *strings.Builder, v *board.View, p game.Point) {
	code, label := v.Piece(p).Code, v.Labels[p].Text
	x, y := v.Centre(p)
	fmt.Fprintf(b, `<g transform="translate(%g %g)">`, x, y)
	if v.Look == "tomek" {
		b.WriteString(`<rect x="-.46" y="-.46" width=".92" height=".92" rx=".1" fill="#fffdf8"/>`)
	}
	b.WriteString(shapes[code])
	ink := "#111"
	if code == "x" {
		ink = "#fff"
	}
	if label != "" {
		fmt.Fprintf(b, `<text y=".15" font-size=".42" text-anchor="middle" fill="%s">%s</text>`, ink, html.EscapeString(printable(label)))
	} else if v.Look == "gomoku" && slices.ContainsFunc(v.Marks, func(m board.Mark) bool { return m.Point == p && m.Marker == board.LastMove }) {
		b.WriteString(`<circle r=".13" fill="#e5301e"/>`)
	}
	b.WriteString("</g>")
}

// printable drops the characters that XML cannot hold.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, s)
}
