package app

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/game/gomoku/analysis"
	"sanqi/app/internal/game/gomoku/learn"
	"sanqi/app/internal/game/gomoku/puzzles"
	"sanqi/app/internal/game/junqi/guide"
	"sanqi/app/internal/game/junqi/layouts"
	"sanqi/app/internal/game/junqi/picker"
	"sanqi/app/internal/game/junqi/referee"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/screen/mygames"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/screen/setup"
)

// gameNames lists the games in the order of the home screen.
var gameNames = []string{"tomek", "gomoku", "junqi"}

// A screen is one address of the page.
type screen struct {
	path  string
	title string // a message's key
	under string // the tab that is current there, if only links lead to it
	build func(visit) app.UI
}

// game returns the game that the screen belongs to, or "".
func (s screen) game() string {
	if name, _, _ := strings.Cut(strings.TrimPrefix(s.path, "/"), "/"); slices.Contains(gameNames, name) {
		return name
	}
	return ""
}

// A visit is what a screen is built from.
type visit struct {
	l     i18n.Lang
	game  string
	route nav.Route
}

// screens lists every screen but the home screen, each game's in tab order.
var screens = []screen{
	{"/tomek", "tab.judge", "", setupScreen},
	{"/tomek/play", "tab.play", "", playScreen(play.Tomek)},
	{"/tomek/cases", "tab.cases", "", casesScreen},
	{"/tomek/review", "review.title", "/tomek/play", reviewScreen},

	{"/gomoku", "tab.judge", "", setupScreen},
	{"/gomoku/play", "tab.play", "", playScreen(play.Gomoku)},
	{puzzles.Path, "tab.puzzles", "", puzzlesScreen},
	{"/gomoku/cases", "tab.cases", "", casesScreen},
	{analysis.Path, "analysis.title", "/gomoku/play", analysisScreen},
	{"/gomoku/review", "review.title", "/gomoku/play", reviewScreen},
	{learn.Path, "learn.title", puzzles.Path, learnScreen},

	{"/junqi", "tab.judge", "", pickerScreen},
	{"/junqi/referee", "tab.referee", "", refereeScreen},
	{"/junqi/play", "tab.play", "", playScreen(play.Junqi)},
	{"/junqi/cases", "tab.cases", "", casesScreen},
	{layouts.Path, "layouts.title", "/junqi/play", layoutsScreen},
	{guide.Path, "battle.rules", "/junqi/play", primerScreen},

	{"/games", "games.title", "", gamesScreen},
}

func setupScreen(v visit) app.UI  { return &setup.Screen{L: v.l, Game: v.game, Route: v.route} }
func pickerScreen(v visit) app.UI { return &picker.Screen{L: v.l, Route: v.route} }
func casesScreen(v visit) app.UI  { return &cases.Screen{L: v.l, Game: v.game} }
func gamesScreen(v visit) app.UI  { return &mygames.Screen{L: v.l} }

func refereeScreen(v visit) app.UI { return &referee.Screen{L: v.l} }
func layoutsScreen(v visit) app.UI { return layouts.Screen(v.l) }
func primerScreen(v visit) app.UI  { return &guide.Screen{L: v.l} }

func analysisScreen(v visit) app.UI { return &analysis.Screen{L: v.l, Route: v.route} }
func reviewScreen(v visit) app.UI   { return &review.Screen{L: v.l, Game: v.game, Route: v.route} }
func puzzlesScreen(v visit) app.UI  { return &puzzles.Screen{L: v.l, Route: v.route} }
func learnScreen(v visit) app.UI    { return &learn.Screen{L: v.l, Route: v.route} }

func playScreen(table func() play.Table) func(visit) app.UI {
	return func(v visit) app.UI { return play.New(v.l, v.game, v.route, table()) }
}

func screenAt(path string) (screen, bool) {
	for _, s := range screens {
		if s.path == path {
			return s, true
		}
	}
	return screen{}, false
}

// tabsOf returns the screens that have a tab in a game's header.
func tabsOf(game string) []screen {
	var tabs []screen
	for _, s := range screens {
		if s.game() == game && s.under == "" {
			tabs = append(tabs, s)
		}
	}
	return tabs
}
