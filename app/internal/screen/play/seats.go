package play

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/clockface"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// A Card is what a seat's card says, apart from its clock and the game's own notes.
type Card struct {
	Figure page.Figure
	Player string // "You", a level, a name from a record, or else the Figure's name
	State  string // "turn", "thinking", "waiting", "away", "out", "winner" or ""
	Doing  string // the State in words
	Mine   bool   // it is that of the only person at the device
	// Presence is "connected" or "away" for a person on another device, and otherwise "".
	Presence string
}

// Cards describes each seat in the position on the board.
func (c *Controller) Cards(l i18n.Lang) (cards []Card) {
	g, now, players := c.game, c.Client.Current(), c.Client.Players()
	names := g.Names(l, players, now)
	seating, result, state := now.Seating(), now.Result(), c.table.State()
	for seat, figure := range g.Seats(l, now) {
		card := Card{Figure: figure, Player: cmp.Or(names[seat], figure.Name)}
		isComputer := players[seat].IsComputer()
		switch {
		case isComputer:
			card.Player = g.LevelName(l, players[seat].Level)
		case c.isUser(game.Seat(seat)):
			card.Player, card.Mine = l.T("table.you"), true
		case state.Away != nil && state.Away[seat]:
			card.Presence = "away"
		case state.Away != nil:
			card.Presence = "connected"
		}
		switch {
		case result.Over && !result.Drawn && seating.Sides[seat] == result.Winner:
			card.State = "winner"
		case now.IsOut(game.Seat(seat)):
			card.State = "out"
		case card.Presence == "away" && (result.Over || game.Seat(seat) != seating.ToAct):
			card.State = "away"
		case result.Over || game.Seat(seat) != seating.ToAct:
		case isComputer && state.ComputerWaits:
			card.State = "waiting"
		case isComputer:
			card.State = "thinking"
		default:
			card.State = "turn"
		}
		if card.State != "" {
			card.Doing = l.T("seat." + card.State)
		}
		if card.Presence == "away" && card.State == "turn" {
			card.Doing = l.T("seat.away")
		}
		cards = append(cards, card)
	}
	return cards
}

// isUser reports whether a seat is that of the only person at the device, who is "you".
func (c *Controller) isUser(seat game.Seat) bool {
	return len(c.Client.Here()) == 1 && c.Client.IsHere(seat)
}

// seats draws every seat's card. Notes holds what the game adds to each.
func (v *View) seats(notes []app.UI) app.UI {
	var cards []app.UI
	for seat, card := range v.c.Cards(v.L) {
		box := app.Div().Class("seat").DataSet("seat", seat).Role("group").Aria("label", card.Figure.Name)
		if card.State != "" {
			box.DataSet("state", card.State)
		}
		side := card.Figure.Name
		if side == card.Player {
			side = ""
		}
		var note app.UI
		if seat < len(notes) {
			note = notes[seat]
		}
		timed := !v.c.Client.Snapshot().Clocks.Control.IsZero()
		box.Class(ui.ClassIf(card.Mine, "mine"), ui.ClassIf(timed, "timed"), ui.ClassIf(note != nil, "noted"))
		cards = append(cards, box.Body(
			app.Raw(ui.Swatch(card.Figure.Swatch)),
			app.P().Class("seat-player").Body(app.Span().Text(card.Player), screen.Presence(v.L, card.Presence)),
			app.P().Class("seat-line").Body(app.Span().Class("seat-side").Text(side), app.Span().Class("seat-doing").Text(card.Doing)),
			app.Div().Class("seat-notes").Body(note),
			ui.When(timed, func() app.UI { return &clockface.Face{L: v.L, Client: v.client, Seat: game.Seat(seat)} }),
		))
	}
	return app.Div().Class("seats").DataSet("seats", len(cards)).Body(cards...)
}
