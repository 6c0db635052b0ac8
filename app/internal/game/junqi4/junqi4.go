// Package junqi4 is Junqi with four armies in the page. Its own screens are in its folders.
package junqi4

import (
	"embed"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/game/army"
	"sanqi/app/internal/game/army/layouts"
	"sanqi/app/internal/game/army/look"
	"sanqi/app/internal/game/army/referee"
	"sanqi/app/internal/game/junqi4/replay"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
)

//go:embed messages
var words embed.FS

// Game is the game's entry in the page's list.
var Game = &page.Game{
	Rules:       four.Definition(),
	Words:       words,
	SharedWords: army.Words,
	Art: func() string {
		return look.Characters.Tile(junqi.Marshal, four.Red) + look.Insignia.Tile(junqi.Bomb, four.Green) +
			look.Insignia.Tile(junqi.Flag, four.Purple) + look.Characters.Tile(junqi.Engineer, four.Blue)
	},
	Screens: []page.Entry{
		referee.Entry(referee.FourArmies),
		newgame.Entry(),
		play.Entry(),
		replay.Entry(),
		layouts.Entry(four.Red),
		guideEntry(),
	},
	Look: page.Look{Side: side, Seat: seat, Variant: variant, Move: moveName, Why: why},
	Computer: army.Computer(func(view game.View) string {
		seen := view.(four.SeatView)
		return seen.View.String()
	}),
	NewDraft: newDraft,
	NewTable: func() page.Table { return &table{} },
	Files:    replay.Files,
}
