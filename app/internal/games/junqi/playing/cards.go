package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/seatcard"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

// corners returns the corner of each seat's card, or nil if the board has no room for them.
func (d *Display) corners() []page.Corner {
	if d.board() != junqi.Four {
		return nil
	}
	return look.Corners(d.View.Seats(), d.Nearest)
}

// WithCards puts the seats' cards into the corners of the board of a position that is only looked at, if that has room.
func (d *Display) WithCards(v page.Visit, board app.UI, players table.Players, at game.Position) app.UI {
	cards := seatcard.Describe(v.L, v.Game, players, at)
	for seat, colour := range d.View.Seats() {
		if lost := d.losses(colour); lost.total > 0 {
			cards[seat].Notes = app.P().Class("losses").Role("img").Aria("label", d.spokenLosses(v.L, lost)).Body(
				app.Raw(lost.tiles(v.L)), app.Span().Text(lost.number()),
			)
		}
	}
	return seatcard.InCorners(v.L, board, cards, d.corners())
}
