package playing

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/page"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// Listing gives the army that moved to reach a position, and the outcome of any collision. Every seat has seen both.
func Listing(l i18n.Lang, at game.Position) page.Listing {
	if !IsMove(at) {
		return page.Listing{}
	}
	event := lastEvent(at)
	seats := len(at.Seating().Sides)
	turn := (seats - int(at.Mover())) % seats // play goes round against the order of the seats
	listing := page.Listing{Column: turn + 1, Mover: look.Figure(l, event.Mover)}
	switch {
	case !event.Collided():
	case event.TakesFlag():
		listing.Outcome = l.T("listed.flag")
	case !event.Falls[event.Mover]:
		listing.Outcome = l.T("listed.wins")
	case event.Falls[event.Defender]:
		listing.Outcome = l.T("listed.both-fall")
	default:
		listing.Outcome = l.T("listed.falls")
	}
	return listing
}

// lastEvent takes the view only of a game with secrets, which has it ready. Any other would have to make it.
func lastEvent(at game.Position) junqi.Event {
	if state, ok := at.State().(junqi.State); ok {
		return state.Last()
	}
	return at.View().(junqi.View).Last
}
