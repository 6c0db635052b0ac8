//go:build !js

package e2e

import (
	"strconv"
	"testing"

	"sanqi/app/internal/browsertest"
)

// waitPlace waits until so many dialogs are open, at an entry of the history counted from the one that markStart found.
func waitPlace(page *browsertest.Page, dialogs, entry int) {
	page.WaitCount("dialog[open]", dialogs)
	page.WaitEval("String(navigation.currentEntry.index - sessionStorage.start)", strconv.Itoa(entry))
}

func markStart(page *browsertest.Page) {
	page.Eval("sessionStorage.start = navigation.currentEntry.index")
}

func TestBackClosesOneDialogAtATime(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=h8.i9", browsertest.Viewport(360, 640))
	markStart(page)
	openBoth := func() {
		page.Click(more, action("export"))
		waitPlace(page, 2, 2)
	}
	openBoth()
	page.Back()
	waitPlace(page, 1, 1)
	page.Back()
	waitPlace(page, 0, 0)

	for _, closeBoth := range []func(){
		func() { page.Eval("history.back(), history.back()") },
		page.Reload,
		func() {
			page.Press("Escape")
			waitPlace(page, 1, 1)
			page.Click("dialog " + action("close"))
		},
	} {
		openBoth()
		closeBoth()
		waitPlace(page, 0, 0)
		waitMoves(page, 2)
	}
}

func TestADialogThatLeadsOnLeavesNoEntry(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=h8.i9", browsertest.Viewport(360, 640))
	markStart(page)
	page.Click(more, `dialog a[href^="#/gomoku/analysis"]`)
	page.WaitFor(".analysis")
	waitPlace(page, 0, 1)

	page.Click(action("set-up"))
	waitPlace(page, 0, 2)
	page.Click(at("a1")) // which stores a copy, under another address
	page.Wait(`location.hash.includes("id=")`)
	stored := page.Eval("location.hash").Str()
	page.Back()
	page.WaitCount(".tool-bar", 0)
	page.WaitEval("location.hash", stored)
	waitPiece(page, "a1", "x")

	page.Click(action("import"))
	page.Fill(named("record"), "h8 i9 j10")
	page.Click(action("read-record"))
	waitMoves(page, 3)
	waitPlace(page, 0, 2)
	page.Back()
	waitPiece(page, "a1", "x")
	page.Back()
	waitMoves(page, 2)
	waitPlace(page, 0, 0)
}

func TestBackLeavesEachJudgeInOnePress(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	for game, presses := range map[string][]string{
		"tomek":  {at("a1"), at("b1"), at("c1"), action("undo")},
		"gomoku": {at("h8"), at("i9"), hook("example", "1")},
		"junqi":  {hook("attacker", "9"), hook("defender", "B"), hook("defender", "M")},
	} {
		page.Click(judgeLink(game))
		page.Click(presses...)
		page.Eval("new Promise((done) => setTimeout(done, 200))")
		left := page.Eval("location.hash").Str()
		for _, comeAgain := range []func(){page.Forward, func() { page.Click(judgeLink(game)) }} {
			page.Back()
			page.WaitEval("location.hash", "#/")
			comeAgain()
			page.WaitEval("location.hash", left)
		}
		page.Back()
	}
}

func TestTheIntroductionsNextIsAlwaysInView(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/learn", browsertest.Viewport(360, 640))
	const inView = `scrollY === 0 && document.querySelector('[data-action="next"]').getBoundingClientRect().bottom <= innerHeight &&
		document.querySelector(".status").getBoundingClientRect().bottom <= document.querySelector('[data-action="next"]').getBoundingClientRect().top`
	for range page.Count("[data-step]") {
		waitOutcome(page, "open")
		page.Wait(inView)
		page.Click(action("answer"))
		waitOutcome(page, "right")
		page.Wait(inView)
		page.Click(action("next"))
	}
}
