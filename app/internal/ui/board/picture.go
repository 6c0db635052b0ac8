package board

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"sanqi/rules/game"
)

// A Picture is a board as trusted SVG that needs no stylesheet.
type Picture struct {
	Markup              string
	X, Y, Width, Height float64 // the box that holds it all, in the Markup's units
	// Swatches holds the shape of each side's or seat's swatch, one unit wide around the origin.
	Swatches map[string]string
}

// Paints say how a square board looks in a Picture. Their shapes are trusted SVG around
// the origin, in units of one cell.
type Paints struct {
	Defs     string            // the gradients that the others use
	Ground   string            // a fill
	Cell     string            // the shape under every piece
	Pieces   map[string]string // the shape of each piece, by its Code, which also names its swatch
	Dark     string            // the Code of the piece on which a label is white
	Label    string            // the attributes that place a label and give its size
	Win      string            // the attributes of the band that lies under a winning line
	LastMove string            // the shape on the last move, unless it has a label or an outline
	Outlines map[Marker]string // the shapes of marks, which are stroked in a label's ink
}

// Picture draws a square view's pieces, labels, outlines, last move and winning lines.
func (v *View) Picture(paints Paints) Picture {
	margin := 0.05 * float64(v.Cols)
	side := float64(v.Cols) + 1.4*margin
	picture := Picture{X: -margin, Y: -0.4 * margin, Width: side, Height: side, Swatches: paints.Pieces}
	var cells, pieces strings.Builder
	for row := range v.Rows {
		for col := range v.Cols {
			p := game.Point{Col: col, Row: row}
			cells.WriteString(v.At(p, paints.Cell))
			pieces.WriteString(v.At(p, v.paint(paints, p)))
		}
	}
	wins := *v
	wins.Strokes = slices.DeleteFunc(slices.Clone(v.Strokes), func(s Stroke) bool { return s.Style != WinningLine })
	picture.Markup = fmt.Sprintf(`<defs>%s</defs><rect x="%.3f" y="%.3f" width="%.3[4]f" height="%.3[4]f" rx="%.3f" fill="%s"/>`+
		`<g color="#3d2a12">%s</g>%s<g fill="none" stroke-linecap="round" %s>%s</g>%s`,
		paints.Defs, picture.X, picture.Y, side, side/50, paints.Ground, v.Backdrop, &cells, paints.Win, wins.StrokeMarkup(), &pieces)
	return picture
}

// At moves a shape from the origin to a point.
func (v *View) At(p game.Point, shape string) string {
	if shape == "" {
		return ""
	}
	x, y := v.Centre(p)
	return `<g transform="translate(` + number(x) + " " + number(y) + `)">` + shape + "</g>"
}

// IsMarked reports whether a point has a mark of some look.
func (v *View) IsMarked(p game.Point, marker Marker) bool {
	return slices.ContainsFunc(v.Marks, func(m Mark) bool { return m.Point == p && m.Marker == marker })
}

func (v *View) paint(paints Paints, p game.Point) string {
	code, label := v.Piece(p).Code, v.Labels[p].Text
	shape, ink := paints.Pieces[code], "#111"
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
		shape += fmt.Sprintf(`<g fill="none" stroke="%s" stroke-width=".07">%s</g>`, ink, outline)
	}
	if label != "" {
		shape += fmt.Sprintf(`<text %s text-anchor="middle" fill="%s">%s</text>`, paints.Label, ink, EscapeText(label))
	} else if outline == "" && v.IsMarked(p, LastMove) {
		shape += paints.LastMove
	}
	return shape
}

// EscapeText makes any text fit to stand in an SVG document. It drops the characters that XML cannot hold.
func EscapeText(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, text))
}
