package board

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/rules/game"
)

// A grid keeps the points' elements in step with a View. It hands go-app the rows
// as markup, once, and from then on changes the few elements that a move touches.
// go-app would build and compare every element of their rows.
type grid struct {
	shape  shape
	markup []string // of each row, as it was first drawn
	cells  []cell   // as the page has them now
	spare  []cell
}

// A shape is all that the points' names depend on.
type shape struct {
	cols, rows int
	firstName  string
}

// draw returns the rows of a view whose cells are given. If they are on the page
// already, inside an element that is not nil, it first brings them up to date.
func (g *grid) draw(v *View, cells []cell, element app.Value) []app.UI {
	if now := (shape{v.Cols, v.Rows, v.PointName(game.Point{})}); element == nil || now != g.shape {
		g.shape, g.markup = now, v.rowMarkup(cells)
	} else {
		g.update(v, cells, element)
	}
	g.cells, g.spare = cells, g.cells
	rows := make([]app.UI, len(g.markup))
	for i, markup := range g.markup {
		rows[i] = app.Raw(markup)
	}
	return rows
}

func (g *grid) update(v *View, cells []cell, element app.Value) {
	var points app.Value
	for i := range cells {
		was, is := &g.cells[i], &cells[i]
		if *was == *is || v.Pieces[i].NoPoint {
			continue
		}
		if points == nil {
			points = element.Call("querySelector", ".points").Call("getElementsByClassName", "point")
		}
		point, name := points.Index(i), v.PointName(v.point(i))
		before := was.attributes(name)
		for j, value := range is.attributes(name) {
			if value != before[j] {
				point.Call("setAttribute", attributeNames[j], value)
			}
		}
		if was.Label != is.Label {
			point.Set("innerHTML", is.markup())
		}
	}
}

// point is the inverse of index.
func (v *View) point(i int) game.Point {
	return game.Point{Col: i % v.Cols, Row: v.Rows - 1 - i/v.Cols}
}

func (v *View) rowMarkup(cells []cell) []string {
	rows := make([]string, v.Rows)
	for row := range rows {
		var b strings.Builder
		b.WriteString(`<div class="rank" role="row">`)
		for i := row * v.Cols; i < (row+1)*v.Cols; i++ {
			p := v.point(i)
			if v.Pieces[i].NoPoint {
				b.WriteString(`<div class="point gap"></div>`)
				continue
			}
			b.WriteString(`<div role="gridcell" data-point="` + p.String())
			for j, value := range cells[i].attributes(v.PointName(p)) {
				b.WriteString(`" ` + attributeNames[j] + `="` + html.EscapeString(value))
			}
			b.WriteString(`">` + cells[i].markup() + `</div>`)
		}
		b.WriteString(`</div>`)
		rows[row] = b.String()
	}
	return rows
}
