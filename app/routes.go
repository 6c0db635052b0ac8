package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/analysis"
	"sanqi/app/internal/cases"
	"sanqi/app/internal/games"
	"sanqi/app/internal/layouts"
	"sanqi/app/internal/learn"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/picker"
	"sanqi/app/internal/play"
	"sanqi/app/internal/primer"
	"sanqi/app/internal/puzzles"
	"sanqi/app/internal/referee"
	"sanqi/app/internal/review"
	"sanqi/app/internal/setup"
)

// gameNames lists the games in the order of the home screen.
var gameNames = []string{"tomek", "gomoku", "junqi"}

// A screen is one address of the page.
type screen struct {
	path  string
	game  string // the game among whose tabs it stands, if any
	title string // a message's key; unless it starts with "tab.", only links lead here
	build func(visit) app.UI
}

// A visit is what a screen is built from.
type visit struct {
	l     i18n.Lang
	game  string
	route nav.Route
}

// screens lists every screen but the home screen, each game's in tab order.
var screens = []screen{
	{"/tomek", "tomek", "tab.judge", setupScreen},
	{"/tomek/play", "tomek", "tab.play", playScreen(play.Tomek)},
	{"/tomek/cases", "tomek", "tab.cases", casesScreen},
	{"/tomek/review", "tomek", "review.title", reviewScreen},
	{"/gomoku", "gomoku", "tab.judge", setupScreen},
	{"/gomoku/play", "gomoku", "tab.play", playScreen(play.Gomoku)},
	{puzzles.Path, "gomoku", "tab.puzzles", puzzlesScreen},
	{"/gomoku/cases", "gomoku", "tab.cases", casesScreen},
	{analysis.Path, "gomoku", "analysis.title", analysisScreen},
	{"/gomoku/review", "gomoku", "review.title", reviewScreen},
	{learn.Path, "gomoku", "learn.title", learnScreen},
	{"/junqi", "junqi", "tab.judge", pickerScreen},
	{"/junqi/referee", "junqi", "tab.referee", refereeScreen},
	{"/junqi/play", "junqi", "tab.play", playScreen(play.Junqi)},
	{"/junqi/cases", "junqi", "tab.cases", casesScreen},
	{layouts.Path, "junqi", "layouts.title", layoutsScreen},
	{primer.Path, "junqi", "battle.rules", primerScreen},
	{"/games", "", "games.title", gamesScreen},
}

func setupScreen(v visit) app.UI  { return &setup.Screen{L: v.l, Game: v.game, Route: v.route} }
func pickerScreen(v visit) app.UI { return &picker.Screen{L: v.l, Route: v.route} }
func casesScreen(v visit) app.UI  { return &cases.Screen{L: v.l, Game: v.game} }
func gamesScreen(v visit) app.UI  { return &games.Screen{L: v.l} }

func refereeScreen(v visit) app.UI { return &referee.Screen{L: v.l} }
func layoutsScreen(v visit) app.UI { return layouts.Screen(v.l) }
func primerScreen(v visit) app.UI  { return &primer.Screen{L: v.l} }

func analysisScreen(v visit) app.UI { return &analysis.Screen{L: v.l, Route: v.route} }
func reviewScreen(v visit) app.UI   { return &review.Screen{L: v.l, Game: v.game, Route: v.route} }
func puzzlesScreen(v visit) app.UI  { return &puzzles.Screen{L: v.l, Route: v.route} }
func learnScreen(v visit) app.UI    { return &learn.Screen{L: v.l, Route: v.route} }

func playScreen(table func() play.Table) func(visit) app.UI {
	return func(v visit) app.UI { return &play.Screen{L: v.l, Game: v.game, Route: v.route, NewTable: table} }
}

func screenAt(path string) (screen, bool) {
	for _, s := range screens {
		if s.path == path {
			return s, true
		}
	}
	return screen{}, false
}

// tab returns the path of the tab that is current on a screen. One that only
// links lead to stands under its game's Play, but the introduction under Puzzles.
func (s screen) tab() string {
	switch {
	case strings.HasPrefix(s.title, "tab."):
		return s.path
	case s.path == learn.Path:
		return puzzles.Path
	}
	return play.Path(s.game)
}

// tabsOf returns the screens of a game.
func tabsOf(game string) []screen {
	var tabs []screen
	for _, s := range screens {
		if game != "" && s.game == game && strings.HasPrefix(s.title, "tab.") {
			tabs = append(tabs, s)
		}
	}
	return tabs
}
