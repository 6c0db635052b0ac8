package board

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"sanqi/rules/game"
)

const pictureWidth = 1200 // pixels

// Paints say how a board looks in a Picture. Their shapes are trusted SVG around
// the origin, in units of one cell.
type Paints struct {
	Ground   string            // a colour
	Cell     string            // the shape under every piece
	Pieces   map[string]string // the shape of each piece, by its Code
	Dark     string            // the Code of the piece on which a label is white
	LastMove string            // the shape on the last move, unless it has a label or an outline
	Outlines map[Marker]string // the shapes of marks, which are stroked in a label's ink
}

// Picture returns a square view as an SVG document that needs no stylesheet: its
// pieces, labels, outlines, last move and winning lines.
func (v *View) Picture(paints Paints) string {
	margin := 0.06 * float64(v.Cols)
	side := float64(v.Cols) + 1.4*margin
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="%.3[2]f %.3[3]f %.3[4]f %.3[4]f" color="#3d2a12" font-family="sans-serif">`,
		pictureWidth, -margin, -0.4*margin, side)
	fmt.Fprintf(&b, `<rect x="-9" y="-9" width="99" height="99" fill="%s"/>%s`, paints.Ground, v.Backdrop)
	for row := range v.Rows {
		for col := range v.Cols {
			v.paint(&b, paints, game.Point{Col: col, Row: row})
		}
	}
	wins := *v
	wins.Strokes = slices.DeleteFunc(slices.Clone(v.Strokes), func(s Stroke) bool { return s.Style != WinningLine })
	fmt.Fprintf(&b, `<g fill="none" stroke="#e5301e" stroke-opacity=".7" stroke-width=".08" stroke-linecap="round">%s</g></svg>`, wins.strokeMarkup())
	return b.String()
}

func (v *View) paint(b *strings.Builder, paints Paints, p game.Point) {
	code, label := v.Piece(p).Code, v.Labels[p].Text
	x, y := v.Centre(p)
	fmt.Fprintf(b, `<g transform="translate(%g %g)">%s%s`, x, y, paints.Cell, paints.Pieces[code])
	ink := "#111"
	if code == paints.Dark {
		ink = "#fff"
	}
	outline := ""
	for _, mark := range v.Marks {
		if mark.Point == p {
			outline = cmp.Or(outline, paints.Outlines[mark.Marker])
		}
	}
	if outline != "" {
		fmt.Fprintf(b, `<g fill="none" stroke="%s" stroke-width=".07">%s</g>`, ink, outline)
	}
	if label != "" {
		fmt.Fprintf(b, `<text y=".15" font-size=".42" text-anchor="middle" fill="%s">%s</text>`, ink, html.EscapeString(printable(label)))
	} else if outline == "" && slices.ContainsFunc(v.Marks, func(m Mark) bool { return m.Point == p && m.Marker == LastMove }) {
		b.WriteString(paints.LastMove)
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
