package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/screen/clockface"
	"sanqi/app/internal/screen/seatcard"
	"sanqi/rules/game"
)

// Cards describes each seat in the position on the board, apart from its clock and the game's own notes.
func (c *Controller) Cards(l i18n.Lang) []seatcard.Card {
	players, state := c.Client.Players(), c.table.State()
	cards := seatcard.Describe(l, c.game, players, c.Client.Current())
	for seat := range game.Seat(len(cards)) {
		card, isComputer := &cards[seat], players[seat].IsComputer()
		card.Role = c.role(l, seat)
		switch {
		case isComputer:
		case c.isUser(seat):
			card.Player, card.Mine = l.T("table.you"), true
		case state.Away != nil && state.Away[seat]:
			card.Presence = "away"
		case state.Away != nil:
			card.Presence = "connected"
		}
		switch toAct := card.State == "turn"; {
		case toAct && isComputer && state.ComputerWaits:
			card.SetState(l, "waiting")
		case toAct && isComputer:
			card.SetState(l, "thinking")
		case toAct && card.Presence == "away":
			card.Doing = l.T("seat.away")
		case card.State == "" && card.Presence == "away":
			card.SetState(l, "away")
		}
	}
	return cards
}

// role says what a seat is to the people at the device, if they have one side and it is none of theirs.
func (c *Controller) role(l i18n.Lang, seat game.Seat) string {
	side, hasOneSide := usersSide(c.Client, c.Client.Here())
	switch {
	case !hasOneSide || c.Client.IsHere(seat):
		return ""
	case c.Client.Current().Seating().Sides[seat] == side:
		return l.T("seat.partner")
	}
	return l.T("play.opponent")
}

// isUser reports whether a seat is that of the only person at the device, who is "you".
func (c *Controller) isUser(seat game.Seat) bool {
	return len(c.Client.Here()) == 1 && c.Client.IsHere(seat)
}

// cards returns the Cards with their clocks. Notes holds what the game adds to each.
func (v *View) cards(notes []app.UI) []seatcard.Card {
	cards := v.c.Cards(v.L)
	for seat := range cards {
		if seat < len(notes) {
			cards[seat].Notes = notes[seat]
		}
		if !v.c.Client.Snapshot().Clocks.Control.IsZero() {
			cards[seat].Clock = &clockface.Face{L: v.L, Client: v.client, Seat: game.Seat(seat)}
		}
	}
	return cards
}
