//go:build !js

package e2e

import (
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestWithNoGamePlayLeadsToTheSheetAndBackLeavesIt(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	for _, name := range []string{"tomek", "gomoku", "junqi", "junqi4"} {
		page.Go("#/" + name + "/play")
		page.WaitEval("location.hash", "#/"+name+"/new")
		waitInView(page, action("start"))
		waitInView(page, moreOptions)
		page.Tap(`.tabs [href$="/play"]`)
		page.Eval(settled)
		page.WaitEval("location.hash", "#/"+name+"/new")
		page.Back()
		page.WaitEval("location.hash", "#/")
	}
}

func TestTheSheetKeepsItsChoicesOverTheRulesAndThePlayTab(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/new", phone...)
	chooseOpponent(page, "3")
	page.Tap(action("rules"))
	page.WaitCount(".new-game", 0)
	page.Back()
	page.WaitAttr(hook("level", "3"), "aria-pressed", "true")
	page.Tap(`.tabs [href$="/play"]`)
	page.Eval(settled)
	page.WaitEval("location.hash", "#/junqi/new")
	page.WaitAttr(hook("level", "3"), "aria-pressed", "true")
}

func TestBackFromAPreparationReturnsToTheSheet(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	page.Go("#/junqi/new")
	page.Fill(named("army"), "arrange")
	page.Tap(hook("level", "2"), action("start"))
	page.WaitFor(action("ready"))
	page.Back()
	page.WaitAttr(hook("level", "2"), "aria-pressed", "true")
	page.Tap(action("start"), action("ready"))
	waitMoves(page, 0)
	page.Eval(settled)
	page.Back()
	page.WaitEval("location.hash", "#/")
}

func TestAFoldedClockIsNamedAndItsFaultIsShownBelowIt(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi4/new", phone...)
	page.Tap(moreOptions, named("mines-fall"), hook("clock", "own"))
	page.Fill(named("minutes"), "999")
	page.WaitText(moreOptions, "More options: House rule · Clock 999+10")
	page.Tap(moreOptions, action("start"))
	waitInView(page, notice("error"))
	waitInView(page, named("minutes"))
	page.Wait(`[...document.querySelectorAll(".own-clock input, .new-game .notice")].every((e) => {
		const box = e.getBoundingClientRect();
		return e.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2));
	})`)
}

func TestNamesShowWhereverThePlayersDo(t *testing.T) {
	t.Parallel()
	const black, white = "<b>Ann", "小明"
	page := browsertest.Open(t, "#/gomoku/new")
	chooseOpponent(page, "0")
	page.Click(named("name-first"))
	page.Type(black)
	page.Fill(named("name-second"), white)
	page.Eval(settled)
	page.Reload()
	page.Click(action("start"))
	page.WaitContains(hook("seat", "0"), black)
	page.WaitContains(hook("seat", "1"), white)
	clickPoints(page, "h8 a1 i8 a2 j8 a3 k8 a4 l8")
	page.WaitContains("[data-result-card]", black)
	page.Click(more, action("export"))
	if _, sgf := page.Download(action("download-record")); !strings.Contains(string(sgf), "PB["+black+"]") || !strings.Contains(string(sgf), "PW["+white+"]") {
		t.Errorf("the record is %s", sgf)
	}
	page.Go("#/games")
	page.WaitContains("[data-saved-game]", white)
}

func TestAGameMovesTheRankAndTheSheetFollowsIt(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/games", phone...)
	const won = `"game":"gomoku","start":"15","moves":"h8.a1.i8.a2.j8.a3.k8.a4.l8","level":1,"computer":1`
	page.Upload(named("backup"), "backup.json", backupOfGames(won))
	page.WaitFor("[data-saved-game]")
	page.Go("#/gomoku/new")
	page.WaitFor(hook("suggested-level", "2"))
	page.WaitAttr(hook("level", "2"), "aria-pressed", "true")
	page.Tap(hook("side", "second"), action("start"))
	waitMoves(page, 1)
	page.Tap(more, action("resign"))
	page.WaitFor("[data-result-card] " + hook("trend", "down"))
	points := page.Attr("[data-result-card] [data-rating]", "data-rating")
	page.Go("#/progress")
	page.WaitAttr(hook("progress", "gomoku")+" [data-rating]", "data-rating", points)
}
