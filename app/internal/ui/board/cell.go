package board

import (
	"html"
	"strings"

	"sanqi/rules/game"
)

// A cell is one point's element: what all the layers have there.
type cell struct {
	Piece, Name string // the piece's Code, and how it is spoken
	Label       Label
	Classes     string // each after a space
	Notes       string // how the marks are spoken, each after a comma
	TabStop     bool
}

var ghostClasses = [...]string{game.First: "plan plan-first", game.Second: "plan plan-second"}

// cells lays the layers on one another, in reading order. It reuses a buffer,
// which may be nil, since every move would otherwise allocate one.
func (v *View) cells(buffer []cell) []cell {
	cells := buffer
	if len(cells) != len(v.Pieces) {
		cells = make([]cell, len(v.Pieces))
	}
	clear(cells)
	for i := range v.Pieces {
		piece := &v.Pieces[i]
		cells[i].Piece, cells[i].Name = piece.Code, piece.Spoken
		cells[i].add(piece.Style.Class, "")
	}
	for p, label := range v.Labels {
		cells[v.index(p)].Label = label
	}
	for _, ghost := range v.Ghosts {
		c := &cells[v.index(ghost.Point)]
		c.Label.Text = ghost.Text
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

var attributeNames = [...]string{"class", "tabindex", "data-piece", "aria-label"}

// attributes returns the value of each of attributeNames, for the point with a name.
func (c *cell) attributes(name string) [len(attributeNames)]string {
	tabIndex := "-1"
	if c.TabStop {
		tabIndex = "0"
	}
	return [...]string{c.class(), tabIndex, c.Piece, name + ", " + c.spoken()}
}
