package saved

import (
	"slices"

	"sanqi/rules/game"
)

// Has reports whether a game is stored, without reading it.
func Has(id string) bool { return id != "" && slices.Contains(documents.IDs(), id) }

// KeepAs is Keep for a game between devices, in which the user had a seat, or only watched as game.Nobody.
func (g *Game) KeepAs(seat game.Seat) {
	if seat != game.Nobody {
		g.doc.Data.Table.OwnSeat = SeatName(seat)
	}
	g.Keep()
}

// OwnSeats returns the seats that were played on this device. Those of a record or of a link are not
// known, except that whoever has kept or played on a game against the computer is taken for its player.
func (g *Game) OwnSeats() (seats []game.Seat, known bool) {
	players := g.Players()
	for seat := range players {
		if SeatName(game.Seat(seat)) == g.doc.Data.Table.OwnSeat {
			return []game.Seat{game.Seat(seat)}, true
		}
	}
	if g.isOwn() || g.ID() != "" && players.HasComputer() {
		return players.People(), true
	}
	return nil, false
}

// OwnSide returns the side that all the OwnSeats have at the End, if they have but one.
func (g *Game) OwnSide() (side game.Side, ok bool) {
	own, _ := g.OwnSeats()
	if len(own) == 0 {
		return 0, false
	}
	sides := g.End().Seating().Sides
	side = sides[own[0]]
	return side, !slices.ContainsFunc(own, func(seat game.Seat) bool { return sides[seat] != side })
}
