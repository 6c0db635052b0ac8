package seatcard

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// Row draws the cards side by side.
func Row(l i18n.Lang, cards []Card) app.UI {
	var boxes []app.UI
	for seat, card := range cards {
		side := card.Figure.Name
		if side == card.Player {
			side = ""
		}
		box := card.box(seat).Class("seat", ui.ClassIf(card.Mine, "mine"), ui.ClassIf(card.Clock != nil, "timed"), ui.ClassIf(card.Notes != nil, "noted"))
		boxes = append(boxes, box.Body(
			app.Raw(ui.Swatch(card.Figure.Swatch)),
			app.P().Class("seat-player").Body(app.Span().Text(card.Player), screen.Presence(l, card.Presence)),
			app.P().Class("seat-line").Body(app.Span().Class("seat-side").Text(side), app.Span().Class("seat-doing").Text(card.Doing)),
			app.Div().Class("seat-notes").Body(card.Notes),
			ui.Slot(card.Clock),
		))
	}
	return app.Div().Class("seats").DataSet("seats", len(boxes)).Body(boxes...)
}
