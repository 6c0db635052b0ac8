package setup

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui"
)

// Brushes chooses what a click places: InTurn, one of a game's pieces, or Eraser. Next is the piece whose turn it is.
func Brushes(l i18n.Lang, pieces []string, next string, chosen *string) app.UI {
	brush := func(value, picture, label string) app.UI {
		return &ui.Choice{
			Hook: "brush", Value: value, Class: "brush", Picture: picture, Label: label,
			Chosen: *chosen == value, OnChoose: func(app.Context) { *chosen = value },
		}
	}
	choices := []app.UI{brush(InTurn, turns(pieces, next), l.T("setup.in-turn"))}
	for _, piece := range pieces {
		choices = append(choices, brush(piece, ui.Swatch(piece), l.T("brush."+piece)))
	}
	choices = append(choices, brush(Eraser, ui.IconEraser.Markup(), l.T("setup.eraser")))
	return ui.Group(l.T("setup.brush"), choices...).Class("segments")
}

// turns shows the piece that is next to be placed, in front of the other side's.
func turns(pieces []string, next string) string {
	other := pieces[0]
	if next == other {
		other = pieces[1]
	}
	return `<span class="turns">` + ui.Swatch(next) + ui.Swatch(other) + `</span>`
}
