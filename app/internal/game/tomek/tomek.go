// Package tomek is Tic-Tac-Toe-Tomek in the page.
package tomek

import (
	"embed"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/screen/placing"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/screen/setup"
	"sanqi/app/internal/screen/statement"
	"sanqi/rules/game"
	"sanqi/rules/judge"
	"sanqi/rules/tomek"
)

//go:embed messages
var words embed.FS

var problem = cases.Problem{Judge: judge.Tomek, Explain: explainCase}

// Game is the game's entry in the page's list.
var Game = &page.Game{
	Rules: tomek.Definition(),
	Words: words,
	Art:   func() string { return placing.Art("X.O." + ".XO." + "O.T." + "...X") },
	Screens: []page.Entry{
		setup.Entry(editor),
		play.Entry(),
		cases.Entry(problem),
		statement.Entry(problem),
		review.Entry(review.Coach{Board: drawPosition, Exact: true}),
	},
	Look: page.Look{Side: figure},
	Computer: page.Computer{
		Levels: []string{"tomek-level.easy", "tomek-level.medium", "tomek-level.hard", "tomek-level.perfect"},
		Write: func(view game.View) (rule, position string) {
			state := view.(tomek.State)
			return "", state.String() + " " + tomek.MarkOf(state.Turn()).String()
		},
	},
	NewDraft: newDraft,
	NewTable: func() page.Table { return &table{} },
}
