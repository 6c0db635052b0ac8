// Package gomoku is Gomoku in the page. Its own screens are in its folders.
package gomoku

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/gomoku/analysis"
	"sanqi/app/internal/games/gomoku/learn"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/games/gomoku/puzzles"
	"sanqi/app/internal/games/gomoku/scan"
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
	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
)

var problem = cases.Problem{
	Judge: judge.Gomoku, Explain: explainCase, MarkWrongAnswer: markWrongAnswer,
	Answers: []string{"No"}, Characters: "1234567890:,",
}

// Game is the game's entry in the page's list.
var Game = &page.Game{
	Rules:     gomoku.Definition(),
	Art:       func() string { return placing.Art("....." + ".o.x." + ".ox.." + ".xoo." + "x....") },
	Thumbnail: thumbnail,
	Screens: []page.Entry{
		setup.Entry(editor),
		newgame.Entry(),
		play.Entry(),
		friends.Entry(),
		analysis.Entry(),
		scan.Entry(),
		puzzles.Entry(),
		quiz.Entry(problem),
		cases.Entry(problem),
		statement.Entry(problem),
		review.Entry(review.Coach{Board: look.Position, Opening: look.OpeningLine, Puzzles: puzzles.Mistakes{}}),
		learn.Entry(),
	},
	Look: page.Look{
		Side: look.Side, Player: look.Player, Variant: look.Variant, Move: look.Move, Caption: look.Caption, Why: look.Why,
		Typed: func(view game.View, text string) string { return look.Typed(view.(gomoku.State), text) },
	},
	Computer: page.Computer{
		Levels:  perLevel("gomoku-level."),
		Notes:   perLevel("gomoku-note."),
		Ratings: []int{600, 830, 1342, 1766, 2244, 2626, 3104},
		Write:   writeForWorker,
	},
	Picture:      look.Picture,
	NewSheetPart: newSheetPart,
	NewBoard:     func() page.PlayBoard { return &playBoard{} },
	Daily:        puzzles.Daily,
	Practice:     puzzles.Practice,
	Preferences: func(l i18n.Lang) []app.UI {
		return []app.UI{screen.SettingSwitch(showNumbers, l.T("play.numbers")), screen.SettingSwitch(showThreats, l.T("play.threats"))}
	},
}

// writeForWorker gives the worker a position or, while an opening rule lasts, the start and its moves.
func writeForWorker(view game.View) (rule, position string) {
	state := view.(gomoku.State)
	if len(state.Steps()) == 0 {
		return state.Rule().String(), state.String()
	}
	b := state.Board()
	rule, position = gomoku.Definition().WriteStart(gomoku.NewGame(b.Size(), state.Rule(), state.Opening()))
	return rule, job.WithMoves(position, state.OpeningMoves())
}

// levels is engine.Levels. To import the engine would put its weights into the page too.
const levels = 7

// perLevel returns the key of a message for each level.
func perLevel(prefix string) (keys []string) {
	for level := range levels {
		keys = append(keys, prefix+strconv.Itoa(level+1))
	}
	return keys
}
