// Package board draws an accessible board that knows no rules. It is handed
// pieces and marks, and reports the points that the user picks.
package board

import (
	"fmt"
	"strings"

	"sanqi/rules/game"
)

// A Cell is what one point shows.
type Cell struct {
	Piece string // its character in a position: "." when empty, "?" when hidden
	Name  string // how the piece is spoken
	Label string // text on the piece, such as a move number
	Badge string // smaller text beside the label
	Marks string // CSS classes, such as "last"
	Notes string // how the marks are spoken
}

// spoken includes the cell's visible text, by which users of voice control name it.
func (c *Cell) spoken() string {
	name := c.Name + c.Notes
	if visible := strings.TrimSpace(c.Label + " " + c.Badge); !strings.Contains(name, visible) {
		return c.Name + ", " + visible + c.Notes
	}
	return name
}

// A Stroke is a line drawn over the board, through the centres of points.
type Stroke struct {
	Points []game.Point
	Class  string
}

// A View is everything that a board shows, in independent layers: a backdrop,
// cells and strokes.
type View struct {
	Look       string // the CSS class that styles the board and its pieces
	Name       string // how the board is spoken
	Cols, Rows int
	Backdrop   string // trusted SVG, in units of one cell from the top left
	Cells      []Cell // in reading order
	Refusal    string // why the point that is aimed at cannot be played
	Strokes    []Stroke

	// In the units of the backdrop, a cell is 1 high and 1+Stretch wide, and Gap
	// parts the upper rows from the lower. The stylesheet must agree.
	Stretch, Gap float64
	Turned       bool // it is seen from the far side, with a1 at the top right
}

// Contains reports whether p is on the board.
func (v *View) Contains(p game.Point) bool {
	return p.Col >= 0 && p.Col < v.Cols && p.Row >= 0 && p.Row < v.Rows
}

// At returns the cell at p.
func (v *View) At(p game.Point) *Cell { return &v.Cells[(v.Rows-1-p.Row)*v.Cols+p.Col] }

func (v *View) pieces() string {
	var b strings.Builder
	for i := range v.Cells {
		b.WriteString(v.Cells[i].Piece)
	}
	return b.String()
}

// Mark gives each point a class and, unless note is empty, words for it.
func (v *View) Mark(class, note string, points ...game.Point) {
	for _, p := range points {
		cell := v.At(p)
		cell.Marks += " " + class
		if note != "" && !strings.Contains(cell.Notes, note) {
			cell.Notes += ", " + note
		}
	}
}

// Stroke draws a line through the points.
func (v *View) Stroke(class string, points ...game.Point) {
	v.Strokes = append(v.Strokes, Stroke{Points: points, Class: class})
}

// Centre returns the centre of p in the units of the backdrop.
func (v *View) Centre(p game.Point) (x, y float64) {
	if v.Turned {
		p = game.Point{Col: v.Cols - 1 - p.Col, Row: v.Rows - 1 - p.Row}
	}
	x, y = (float64(p.Col)+0.5)*(1+v.Stretch), float64(v.Rows-p.Row)-0.5
	if p.Row < v.Rows/2 {
		y += v.Gap
	}
	return x, y
}

// StrokeMarkup returns the strokes as SVG in the units of the backdrop.
func (v *View) StrokeMarkup() string {
	var b strings.Builder
	for _, stroke := range v.Strokes {
		fmt.Fprintf(&b, `<polyline class="%s" points="`, stroke.Class)
		for _, p := range stroke.Points {
			x, y := v.Centre(p)
			fmt.Fprintf(&b, "%g,%g ", x, y)
		}
		b.WriteString(`"/>`)
	}
	return b.String()
}

// layer wraps SVG in the units of the backdrop in an element that covers the cells.
func (v *View) layer(class, markup string) string {
	width, height := float64(v.Cols)*(1+v.Stretch), float64(v.Rows)+v.Gap
	return fmt.Sprintf(`<svg class="%s" viewBox="0 0 %g %g" aria-hidden="true">%s</svg>`, class, width, height, markup)
}
