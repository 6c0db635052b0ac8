package seatcard

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// InCorners draws a board with each seat's card in that seat's corner. Without corners it draws only the board.
func InCorners(l i18n.Lang, board app.UI, cards []Card, corners []page.Corner) app.UI {
	if corners == nil {
		return board
	}
	var boxes []app.UI
	for seat, card := range cards {
		title, subtitle := card.titles()
		box := card.box(seat).Class("corner-card", ui.ClassIf(card.Mine, "mine"))
		boxes = append(boxes, box.DataSet("corner", string(corners[seat])).DataSet("figure", card.Figure.Swatch).Body(
			app.Div().Class("corner-head").Body(app.P().Text(card.Figure.Name), ui.Slot(card.Clock)),
			app.P().Class("corner-title").Body(app.Span().Text(title), screen.Presence(l, card.Presence)),
			app.P().Class("corner-subtitle").Text(subtitle),
			app.P().Class("corner-doing").Text(card.Doing),
			app.Div().Class("corner-notes").Body(card.Notes),
		))
	}
	return app.Div().Class("cornered").Body(board, app.Div().Class("corner-cards").Body(boxes...))
}

// titles returns the two lines that follow the Figure's name. Either may be "".
func (c *Card) titles() (title, subtitle string) {
	player := c.Player
	if player == c.Figure.Name {
		player = ""
	}
	if c.Role != "" {
		return c.Role, player
	}
	return player, c.Team
}
