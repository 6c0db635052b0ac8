// Package junqi4 is Junqi with four armies in the page. Its own screens are in its folders.
package junqi4

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/games/army"
	"sanqi/app/internal/games/army/layouts"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/games/army/referee"
	"sanqi/app/internal/games/junqi4/replay"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
)

// Game is the game's entry in the page's list.
var Game = &page.Game{
	Rules: four.Definition(),
	Art: func() string {
		return look.Characters.Tile(i18n.Chinese, junqi.Marshal, four.Red) + look.Insignia.Tile(i18n.Chinese, junqi.Bomb, four.Green) +
			look.Insignia.Tile(i18n.Chinese, junqi.Flag, four.Purple) + look.Characters.Tile(i18n.Chinese, junqi.Engineer, four.Blue)
	},
	Screens: []page.Entry{
		referee.Entry(referee.FourArmies),
		newgame.Entry(),
		play.Entry(),
		replay.Entry(),
		layouts.Entry(four.Red),
		guideEntry(),
	},
	RecordScreen: page.Review,
	Look:         page.Look{Side: side, Seat: seat, Variant: variant, Move: moveName, Why: why},
	Computer: army.Computer(func(view game.View) string {
		seen := view.(four.SeatView)
		return seen.View.String()
	}),
	NewSheetPart: newSheetPart,
	NewBoard:     func() page.PlayBoard { return &playBoard{} },
}
