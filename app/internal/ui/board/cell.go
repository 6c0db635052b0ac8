package board

import (
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/rules/game"
)

// A cell is one point's element: what all the layers have there.
type cell struct {
	Piece, Name string // the piece's Code, and how it is spoken
	Label       Label
	Classes     string // each after a space
	Notes       string // how the marks are spoken, each after a comma
}

var ghostClasses = [...]string{game.First: "plan plan-first", game.Second: "plan plan-second"}

// cells lays the layers on one another, in reading order. It reuses a buffer,
// which may be nil, since every move would otherwise allocate one.
func (v *View) cells(buffer []cell) []cell {
	cells := buffer[:0]
	for i, piece := range v.Pieces {
		cells = append(cells, cell{Piece: piece.Code, Name: piece.Spoken})
		cells[i].add(piece.Style.Class, "")
	}
	for p, label := range v.Labels {
		cells[v.index(p)].Label = label
	}
	for _, ghost := range v.Ghosts {
		c := &cells[v.index(ghost.Point)]
		c.Label.Text = strconv.Itoa(ghost.Number)
		c.add(ghostClasses[ghost.Side], ghost.Spoken)
	}
	for _, mark := range v.Marks {
		cells[v.index(mark.Point)].add(mark.Marker.Class, mark.Spoken)
	}
	return cells
}

func (c *cell) add(class, note string) {
	if class != "" {
		c.Classes += " " + class
	}
	if note != "" && !strings.Contains(c.Notes, note) {
		c.Notes += ", " + note
	}
}

// spoken includes the cell's visible text, by which users of voice control name it.
func (c *cell) spoken() string {
	name := c.Name + c.Notes
	if visible := strings.TrimSpace(c.Label.Text + " " + c.Label.Badge); !strings.Contains(name, visible) {
		return c.Name + ", " + visible + c.Notes
	}
	return name
}

func (c *cell) class() string {
	if c.Label.Text != "" {
		return "point" + c.Classes + " text"
	}
	return "point" + c.Classes
}

// markup returns what the cell's element holds.
func (c *cell) markup() (markup string) {
	if c.Label != (Label{}) {
		markup = "<span>" + html.EscapeString(c.Label.Text) + "</span>"
	}
	if c.Label.Badge != "" {
		markup += "<small>" + html.EscapeString(c.Label.Badge) + "</small>"
	}
	return markup
}

type row struct {
	app.Compo
	Row          int
	Cells        []cell
	Number       int // as a Numbered view counts it, or else 0
	TabStop, Aim int // columns, or -1
}

func (r *row) Render() app.UI {
	cells := make([]app.UI, len(r.Cells))
	for col, c := range r.Cells {
		point := game.Point{Col: col, Row: r.Row}.String()
		name := point
		if r.Number > 0 {
			name = rowColumn(r.Number, col)
		}
		class, tabIndex := c.class(), "-1"
		if col == r.Aim {
			class += " aim"
		}
		if col == r.TabStop {
			tabIndex = "0"
		}
		element := app.Div().Attr("class", class).Attr("role", "gridcell").Attr("tabindex", tabIndex).
			Attr("data-point", point).Attr("data-piece", c.Piece).Attr("aria-label", name+", "+c.spoken())
		if c.Label.Badge != "" {
			element.Body(app.Span().Text(c.Label.Text), app.Small().Text(c.Label.Badge))
		} else if c.Label.Text != "" {
			element.Body(app.Span().Text(c.Label.Text))
		}
		cells[col] = element
	}
	return app.Div().Class("rank").Role("row").Body(cells...)
}
