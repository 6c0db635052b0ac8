//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

// judgeLink is the home screen's link to a game's judge.
func judgeLink(gameName string) string { return hook("game", gameName) + " .primary + a" }

func TestANewcomerPlaysAfterTwoTaps(t *testing.T) {
	t.Parallel()
	for gameName, points := range map[string]int{"tomek": 16, "gomoku": 225, "junqi": 60} {
		page := browsertest.Open(t, "#/", phone...)
		waitInView(page, judgeLink(gameName))
		waitInView(page, hook("play", gameName))
		page.Tap(hook("play", gameName))
		page.WaitEval("location.hash", "#/"+gameName+"/new")
		waitInView(page, action("start"))
		page.Tap(action("start"))
		page.WaitAttr(hook("seat", "0"), "data-state", "turn")
		page.WaitContains(hook("seat", "0"), "You")
		page.WaitCount("[data-point]", points)
		page.Back() // to the home screen, and not to a sheet that would start another
		page.WaitFor(hook("play", gameName))
		page.Close()
	}
}

func TestTheSheetRemembersTheLastChoices(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/new")
	choices := []string{hook("side", "second"), hook("rule", "renju"), hook("clock", "10+5")}
	startGame(page, "3", choices...)
	page.Reload()
	page.Click(action("home"), hook("play", "gomoku"))
	for _, choice := range append(choices, hook("level", "3")) {
		page.WaitAttr(choice, "aria-pressed", "true")
	}
	page.Press("Escape")
	page.WaitEval("location.hash", "#/")
}

func TestHomeContinuesTheLastGameThatIsNotOver(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	page.WaitFor(action("daily"))
	page.WaitCount(action("continue"), 0)

	page.Go("#/tomek/play")
	clickPoints(page, "a1 b2")
	waitMoves(page, 2)
	page.Go("#/gomoku/new")
	startGame(page, "0")
	page.Tap(more, action("resign"))
	page.WaitFor(resultCard)

	page.Go("#/")
	page.Reload()
	page.WaitContains(action("continue"), "Tomek")
	for _, way := range []string{action("continue"), action("daily"), hook("play", "junqi")} {
		waitInView(page, way)
	}
	page.Tap(action("continue"))
	waitPiece(page, "b2", "O")
	page.Tap(action("home"), action("daily"))
	page.WaitEval("location.hash", "#/gomoku/puzzles?id=daily")
}

func TestSettingsTakeEffectAndOutlastAReload(t *testing.T) {
	t.Parallel()
	const theme = `document.documentElement.dataset.theme ?? "system"`
	page := browsertest.Open(t, "#/gomoku/play?moves=h8.i9", phone...)
	page.Tap(action("settings"), hook("theme-choice", "dark"), named("show.numbers"))
	page.Fill(named("language"), "zh-Hans")
	page.Reload()
	page.WaitEval(theme, "dark")
	page.WaitContains(".header", "设置")
	page.Tap(hook("theme-choice", "system"))
	page.WaitEval(theme, "system")
	page.Tap(action("close"))
	page.WaitContains(at("i9"), "2")
}

func TestTheThemeButtonFollowsTheSystem(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.WaitAttr(action("theme"), "aria-label", "Switch to the dark theme")
	page.SetMedia("prefers-color-scheme", "dark")
	page.WaitAttr(action("theme"), "aria-label", "Switch to the light theme")
}

func TestTheHeaderSwitchesBetweenEnglishAndTheUsersOwnLanguage(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi", browsertest.Lang("zh-TW"))
	page.WaitContains(hook("attacker", "2"), "軍長")
	for _, want := range []string{"en", "zh-Hant"} {
		page.Click(action("language"))
		page.WaitAttr("html", "lang", want)
	}
	page.Go("#/settings")
	page.Fill(named("language"), "zh-Hans")
	page.WaitAttr("html", "lang", "zh-Hans")
	for _, want := range []string{"en", "zh-Hans"} {
		page.Click(action("language"))
		page.WaitAttr("html", "lang", want)
	}
}
