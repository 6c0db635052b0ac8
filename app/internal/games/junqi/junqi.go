// Package junqi is Junqi in the page, for two armies and for four. Its folders draw the pieces and the
// boards (look), show a game to the seat that is looking (playing), and hold its own screens.
package junqi

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/guide"
	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/games/junqi/picker"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/games/junqi/referee"
	"sanqi/app/internal/games/junqi/replay"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/screen/friends"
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

// TwoArmies is the entry in the page's list for Junqi itself.
var TwoArmies = playedOn(junqi.Two, []int{600, 918, 1168, 1434}, page.Game{
	Art: func() string {
		return named(junqi.Marshal, junqi.Red) + insignia(junqi.Bomb, junqi.Blue) + insignia(junqi.Flag, junqi.Red)
	},
	Screens: []page.Entry{
		picker.Entry(),
		newgame.Entry(),
		play.Entry(),
		referee.Entry(referee.TwoArmies),
		friends.Entry(),
		quiz.Entry(problem),
		cases.Entry(problem),
		statement.Entry(problem),
		layouts.Entry(junqi.Two),
		guide.TwoArmies(),
		replay.TwoArmies(),
	},
	Look:        page.Look{Side: side, Variant: variant},
	Preferences: func(l i18n.Lang) []app.UI { return []app.UI{look.FacesField(l)} },
})

// FourArmies is the entry in the page's list for the game of two teams.
var FourArmies = playedOn(junqi.Four, []int{600, 946, 1174, 1465}, page.Game{
	Art: func() string {
		return named(junqi.Marshal, junqi.Red) + insignia(junqi.Bomb, junqi.Green) + insignia(junqi.Flag, junqi.Purple) + named(junqi.Engineer, junqi.Blue)
	},
	Screens: []page.Entry{
		newgame.Entry(),
		play.Entry(),
		referee.Entry(referee.FourArmies),
		friends.Entry(),
		replay.FourArmies(),
		layouts.Entry(junqi.Four),
		guide.FourArmies(),
	},
	RecordScreen: page.Review,
	Look:         page.Look{Side: side, Seat: seat, Variant: variant, Move: moveName, Why: why},
})

// playedOn adds to a game all that follows from its board and its levels' ratings.
func playedOn(board *junqi.Board, ratings []int, g page.Game) *page.Game {
	g.Rules = board.Definition()
	g.Computer = page.Computer{
		Levels:     []string{"junqi-level.easy", "junqi-level.medium", "junqi-level.hard", "junqi-level.expert"},
		Notes:      []string{"junqi-note.easy", "junqi-note.medium", "junqi-note.hard", "junqi-note.expert"},
		Ratings:    ratings,
		FirstLevel: 1, // a game between people would greet a newcomer with a cover
		Write:      func(view game.View) (rule, position string) { return "", g.Rules.WriteView(view) },
		Explain:    explain,
	}
	g.NewSheetPart = func(last game.View, position string) (page.SheetPart, error) {
		o := newOptions(board, last, position)
		return page.SheetPart{Options: o, Folded: o.folded, Preparer: o}, nil
	}
	g.Thumbnail = look.Thumbnail
	g.Look.Listing = playing.Listing
	g.Picture = picture
	g.SetUps = layouts.SetUps(board)
	g.NewBoard = func() page.PlayBoard { return &playBoard{} }
	return &g
}

func named(k junqi.Kind, c junqi.Colour) string    { return look.Characters.Tile(i18n.Chinese, k, c) }
func insignia(k junqi.Kind, c junqi.Colour) string { return look.Insignia.Tile(i18n.Chinese, k, c) }
