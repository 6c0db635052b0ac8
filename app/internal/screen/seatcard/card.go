// Package seatcard describes the seats of a game, and draws their cards: in a row, or in the corners of a board.
package seatcard

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Card is what a seat's card says.
type Card struct {
	Figure page.Figure
	Player string // "You", a level, a name from a record, or else the Figure's name
	Team   string // says with whom the seat plays, or is ""
	Role   string // "Partner" or "Opponent" in words, where the people at the device have one side
	State  string // "turn", "thinking", "waiting", "away", "out", "winner" or ""
	Doing  string // the State in words
	Mine   bool   // it is that of the only person at the device
	// Presence is "connected" or "away" for a person on another device, and otherwise "".
	Presence string

	Notes, Clock app.UI // what the game adds, and the seat's time; either may be nil
}

// Describe returns each seat's card in a position, as an onlooker sees it.
func Describe(l i18n.Lang, g *page.Game, players table.Players, at game.Position) (cards []Card) {
	figures, names := g.Seats(l, at), g.Names(l, players, at)
	seating, result := at.Seating(), at.Result()
	for seat, figure := range figures {
		card := Card{Figure: figure, Player: cmp.Or(names[seat], figure.Name)}
		if players[seat].IsComputer() {
			card.Player = g.LevelName(l, players[seat].Level)
		}
		for other, side := range seating.Sides {
			if other != seat && side == seating.Sides[seat] {
				card.Team = l.T("seat.with", figures[other].Name)
			}
		}
		switch {
		case result.Over && !result.Drawn && seating.Sides[seat] == result.Winner:
			card.SetState(l, "winner")
		case at.IsOut(game.Seat(seat)):
			card.SetState(l, "out")
		case !result.Over && game.Seat(seat) == seating.ToAct:
			card.SetState(l, "turn")
		}
		cards = append(cards, card)
	}
	return cards
}

// SetState sets the State and its words.
func (c *Card) SetState(l i18n.Lang, state string) { c.State, c.Doing = state, l.T("seat."+state) }

// box returns the card's element, with its hooks.
func (c *Card) box(seat int) app.HTMLDiv {
	box := app.Div().DataSet("seat", seat).Role("group").Aria("label", c.Figure.Name)
	if c.State != "" {
		box.DataSet("state", c.State)
	}
	return box
}
