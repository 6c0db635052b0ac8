// Package tomek is Tic-Tac-Toe-Tomek in the page.
package tomek

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/screen/friends"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/placing"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/quiz"
	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/screen/setup"
	"sanqi/app/internal/screen/statement"
	"sanqi/rules/game"
	"sanqi/rules/judge"
	"sanqi/rules/tomek"
)

var problem = cases.Problem{
	Judge: judge.Tomek, Explain: explainCase,
	Answers: []string{tomek.XWon.String(), tomek.OWon.String(), tomek.Draw.String(), tomek.Unfinished.String()},
}

// Game is the game's entry in the page's list.
var Game = &page.Game{
	Rules: tomek.Definition(),
	Art:   func() string { return placing.Art("X.O." + ".XO." + "O.T." + "...X") },
	Thumbnail: func(at game.Position) string {
		return placing.Art(strings.ReplaceAll(at.View().(tomek.State).Board().String(), "/", ""))
	},
	Screens: []page.Entry{
		setup.Entry(editor),
		newgame.Entry(),
		play.Entry(),
		friends.Entry(),
		quiz.Entry(problem),
		cases.Entry(problem),
		statement.Entry(problem),
		review.Entry(review.Coach{Board: drawPosition, Exact: true}),
	},
	Look: page.Look{Side: figure},
	Computer: page.Computer{
		Levels:  []string{"tomek-level.easy", "tomek-level.medium", "tomek-level.hard", "tomek-level.perfect"},
		Notes:   []string{"tomek-note.easy", "tomek-note.medium", "tomek-note.hard", "tomek-note.perfect"},
		Ratings: []int{700, 969, 1029, 1047},
		Write: func(view game.View) (rule, position string) {
			state := view.(tomek.State)
			return "", state.String() + " " + tomek.MarkOf(state.Turn()).String()
		},
	},
	Picture:      picture,
	NewSheetPart: newSheetPart,
	NewBoard:     func() page.PlayBoard { return &playBoard{} },
	Preferences:  func(l i18n.Lang) []app.UI { return []app.UI{screen.SettingSwitch(showValues, l.T("play.values"))} },
}
