// Package board draws an accessible board that knows no rules. It is handed
// pieces and marks, and reports the points that the user picks.
package board

import (
	"strconv"
	"strings"

	"sanqi/rules/game"
)

// A View is everything that a board shows, in independent layers.
type View struct {
	Look       string // the CSS class that styles the board and its pieces
	Name       string // how the board is spoken
	Cols, Rows int
	Numbered   bool // its points are called row,column, from 1 at the top left
	// PartOf holds, if the view shows a part of a larger board, the point of that board for each
	// of its own, in reading order. The user knows the points by those names.
	PartOf  []game.Point
	Refusal string // why the point that is aimed at cannot be played

	Motion   Motion  // before the pieces, so that go-app sees a move without comparing them
	Backdrop string  // trusted SVG, in units of one cell from the top left
	Pieces   []Piece // one for each point, in reading order
	Labels   map[game.Point]Label
	Marks    []Mark
	Ghosts   []Ghost
	Strokes  []Stroke

	// In the units of the backdrop, a cell is 1 high and 1+Stretch wide, and Gap
	// parts the upper rows from the lower. The stylesheet must agree.
	Stretch, Gap float64
	// Turns is by how many quarters it is turned clockwise, from 0 to 3. With 2, a1 is at the
	// top right. Only a board that is square can take 1 or 3.
	Turns int
}

// Contains reports whether p is on the board.
func (v *View) Contains(p game.Point) bool {
	return v.onGrid(p) && (v.Pieces == nil || !v.Piece(p).NoPoint)
}

func (v *View) onGrid(p game.Point) bool {
	return p.Col >= 0 && p.Col < v.Cols && p.Row >= 0 && p.Row < v.Rows
}

// index returns the place of p in reading order.
func (v *View) index(p game.Point) int { return (v.Rows-1-p.Row)*v.Cols + p.Col }

func (v *View) pieces() string {
	var b strings.Builder
	b.Grow(len(v.Pieces))
	for i := range v.Pieces {
		b.WriteString(v.Pieces[i].Code)
	}
	return b.String()
}

// Centre returns the centre of p in the units of the backdrop.
func (v *View) Centre(p game.Point) (x, y float64) {
	if v.Turns&2 != 0 {
		p = game.Point{Col: v.Cols - 1 - p.Col, Row: v.Rows - 1 - p.Row}
	}
	if v.Turns&1 != 0 {
		p = game.Point{Col: p.Row, Row: v.Rows - 1 - p.Col}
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
		b.WriteString(`<polyline class="` + stroke.Style.Class + `" points="`)
		for _, p := range stroke.Points {
			x, y := v.Centre(p)
			b.WriteString(number(x) + "," + number(y) + " ")
		}
		b.WriteString(`"/>`)
	}
	return b.String()
}

// layer wraps SVG in the units of the backdrop in an element that covers the cells.
func (v *View) layer(class, markup string) string {
	return `<svg class="` + class + `" viewBox="` + v.viewBox() + `" aria-hidden="true">` + markup + `</svg>`
}

func (v *View) viewBox() string {
	return "0 0 " + number(float64(v.Cols)*(1+v.Stretch)) + " " + number(float64(v.Rows)+v.Gap)
}

func number(x float64) string { return strconv.FormatFloat(x, 'g', -1, 32) }
