// Package junqi is Junqi in the page. Its own screens are in its folders.
package junqi

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/army"
	"sanqi/app/internal/games/army/layouts"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/games/army/referee"
	"sanqi/app/internal/games/junqi/guide"
	"sanqi/app/internal/games/junqi/picker"
	"sanqi/app/internal/games/junqi/replay"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/quiz"
	"sanqi/app/internal/screen/statement"
	"sanqi/rules/game"
	"sanqi/rules/judge"
	"sanqi/rules/junqi"
)

var problem = cases.Problem{
	Judge: judge.Junqi, Explain: picker.ExplainCase,
	Answers: []string{
		junqi.AttackerWins.String(), junqi.DefenderWins.String(), junqi.BothFall.String(), junqi.FlagTaken.String(), junqi.CannotMove.String(),
	},
}

// Game is the game's entry in the page's list.
var Game = &page.Game{
	Rules: junqi.Definition(),
	Art: func() string {
		return look.Characters.Tile(i18n.Chinese, junqi.Marshal, junqi.Red) + look.Insignia.Tile(i18n.Chinese, junqi.Bomb, junqi.Blue) + look.Insignia.Tile(i18n.Chinese, junqi.Flag, junqi.Red)
	},
	Screens: []page.Entry{
		picker.Entry(),
		referee.Entry(referee.TwoArmies),
		newgame.Entry(),
		play.Entry(),
		quiz.Entry(problem),
		cases.Entry(problem),
		statement.Entry(problem),
		layouts.Entry(junqi.Red),
		guide.Entry(),
		replay.Entry(),
	},
	Look: page.Look{Side: side, Variant: variant},
	Computer: army.Computer(func(view game.View) string {
		seen := view.(junqi.SeatView)
		return seen.View.String()
	}),
	Preferences:  func(l i18n.Lang) []app.UI { return []app.UI{look.FacesField(l)} },
	NewSheetPart: newSheetPart,
	NewBoard:     func() page.PlayBoard { return &playBoard{} },
}
