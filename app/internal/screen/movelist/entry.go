package movelist

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// An entry is one move of the list.
type entry struct {
	Text           string
	Number         int // 0 for what is no player's move
	Current, Noted bool

	Listing page.Listing
}

func (m *List) entry(at game.Position, isCurrent bool) entry {
	e := entry{Text: m.Game.MoveName(m.L, at), Current: isCurrent, Noted: at.Comment() != "" || at.Variations() != nil}
	if at.IsNumbered() {
		e.Number = at.Number()
	}
	if m.Game.Look.Listing != nil {
		e.Listing = m.Game.Look.Listing(m.L, at)
	}
	return e
}

func (e *entry) button() app.HTMLButton {
	button := app.Button().Type("button")
	if e.Number > 0 {
		button.DataSet("number", e.Number)
	}
	if e.Noted {
		button.Class("noted")
	}
	if e.Listing.Column == 0 {
		return button.Text(e.Text)
	}
	if e.Listing.Outcome != "" {
		button.Class("eventful")
	}
	return button.DataSet("column", e.Listing.Column).DataSet("figure", e.Listing.Mover.Swatch).Attr("title", e.Listing.Mover.Name).Body(
		app.Span().Text(e.Text),
		app.Small().Text(e.Listing.Outcome),
	)
}

type chunk struct {
	app.Compo
	First int
	Moves []entry
}

// Render makes only the first and the current move Tab stops: the step keys reach the others.
func (c *chunk) Render() app.UI {
	buttons := make([]app.UI, len(c.Moves))
	for i, move := range c.Moves {
		button := move.button().DataSet("ply", c.First+i)
		if move.Current {
			button.Aria("current", true)
		} else if c.First+i > 1 {
			button.TabIndex(-1)
		}
		buttons[i] = button
	}
	return ui.Slot(buttons...)
}
