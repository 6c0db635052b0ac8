//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

// judgeLink is the home screen's link to a game's judge.
func judgeLink(gameName string) string { return `.home a[href="#/` + gameName + `"]` }

// tab is the header's link to a path such as "tomek/cases".
func tab(path string) string { return `.tabs a[href="#/` + path + `"]` }

func TestANewcomerPlaysAfterTwoTapsAndCanContinue(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	page.WaitFor(action("daily"))
	points := map[string]int{"tomek": 16, "gomoku": 225, "junqi": 60}
	for gameName := range points {
		waitInView(page, judgeLink(gameName))
		waitInView(page, hook("play", gameName))
	}
	for gameName, count := range points {
		page.Tap(hook("play", gameName))
		page.WaitEval("location.hash", "#/"+gameName+"/new")
		waitInView(page, action("start"))
		page.Tap(action("start"))
		page.WaitAttr(hook("seat", "0"), "data-state", "turn")
		page.WaitContains(hook("seat", "0"), "You")
		page.WaitCount("[data-point]", count)
		page.Back() // to the home screen, and not to a sheet that would start another
		page.WaitFor(action("daily"))
		page.WaitCount(action("continue"), 0) // since the user has not moved
	}

	page.Tap(hook("play", "gomoku"))
	choices := []string{hook("side", "second"), hook("rule", "renju"), hook("clock", "10+5")}
	page.Tap(moreOptions)
	startGame(page, "3", choices...)
	waitMoves(page, 1)
	page.Tap(at("a1"), at("a1"))
	waitPiece(page, "a1", "o")
	page.Reload()
	page.Tap(action("home"))
	for _, way := range []string{action("continue"), action("daily"), hook("play", "junqi4"), `a[href="#/junqi/referee"]`, judgeLink("junqi")} {
		waitInView(page, way)
	}
	page.Tap(hook("play", "gomoku"))
	for _, choice := range append(choices, hook("level", "3")) {
		page.WaitAttr(choice, "aria-pressed", "true")
	}
	page.Press("Escape")
	page.WaitEval("location.hash", "#/")
	page.Tap(action("continue"))
	page.WaitCount("[data-point]", 225)
}

func TestPlayersAndStudentsHaveTheirOwnTabs(t *testing.T) {
	t.Parallel()
	const labels = `[...document.querySelectorAll(".tabs a")].map((a) => a.textContent).join(" ")`
	page := browsertest.Open(t, "#/gomoku/analysis", phone...)
	page.WaitEval(labels, "Play Analysis Puzzles Coding")
	page.Tap(action("across"))
	page.WaitEval(labels, "Judge Test Cases Problem Play")
	page.Tap(action("across"))
	page.WaitText(".tabs [aria-current]", "Play")
}

func TestTheNarrowestPhoneHasTheSettingsOnAStudentsScreen(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek/cases", browsertest.Viewport(320, 568), browsertest.Touch())
	page.Tap(action("settings"))
	page.WaitEval("location.hash", "#/settings")
}

func TestTheHeadersWordsStandApartAtEveryWidth(t *testing.T) {
	t.Parallel()
	// crowded lists the words that touch the window's edge, or come within 10 px of those before.
	const crowded = `[...document.querySelectorAll(".place, .tabs a, .switches .button")].filter((e) => e.checkVisibility()).filter((e, i, all) => {
		const words = (e) => { const r = new Range(); r.selectNodeContents(e); return r.getBoundingClientRect() };
		return words(e).top < 4 || words(e).right > innerWidth || i > 1 && words(e).left - words(all[i - 1]).right < 10;
	}).map((e) => e.textContent || e.title).join()`
	for _, width := range []int{320, 360, 600, 840} {
		page := browsertest.Open(t, "#/", browsertest.Viewport(width, 568), browsertest.Touch())
		for _, language := range []string{"en", "zh-Hans", "zh-Hant"} {
			page.Go("#/settings")
			page.Fill(named("language"), language)
			for _, path := range []string{"gomoku/puzzles", "tomek/problem", "junqi4/referee"} {
				page.Go("#/" + path)
				page.WaitFor(tab(path) + "[aria-current]")
				if words := page.Eval(crowded).Str(); words != "" {
					t.Errorf("%s in %s at %d px: %s", path, language, width, words)
				}
			}
		}
		page.Close()
	}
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

func TestTheHeaderFollowsTheUsersLanguageAndTheme(t *testing.T) {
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
	for _, want := range []string{"en", "zh-Hans", "en"} {
		page.Click(action("language"))
		page.WaitAttr("html", "lang", want)
	}

	page.WaitAttr(action("theme"), "aria-label", "Switch to the dark theme")
	page.SetMedia("prefers-color-scheme", "dark")
	page.WaitAttr(action("theme"), "aria-label", "Switch to the light theme")
}
