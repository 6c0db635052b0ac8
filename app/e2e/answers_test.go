//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

func waitFocusOnBoard(page *browsertest.Page) {
	page.Wait(`document.activeElement.matches(".stage-board [data-point]")`)
}

func TestTheErrorForATypedMoveIsInView(t *testing.T) {
	t.Parallel()
	for _, screen := range []string{emptyTomek, emptyGomoku, "#/junqi/new", "#/gomoku/analysis"} {
		page := browsertest.Open(t, screen, phone...)
		if screen == "#/junqi/new" {
			page.Tap(action("start"))
		}
		page.Tap(hook("fold", "more"), named("move"))
		page.Type("z99")
		page.Press("Enter")
		page.WaitContains(notice("error"), "z99")
		waitInView(page, notice("error"))
		page.Close()
	}
}

func TestAFilesErrorIsInViewWhereverAFileIsChosen(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	for _, c := range []struct {
		address string
		taps    []string
		field   string
	}{
		{emptyGomoku, []string{more, action("import")}, "record-file"},
		{"#/gomoku/analysis", []string{hook("fold", "more"), action("import")}, "record-file"},
		{"#/junqi/layouts", nil, "jql"},
		{"#/games", nil, "backup"},
		{"#/tomek/cases", nil, "input-file"},
	} {
		page.Go(c.address)
		page.Tap(c.taps...)
		for range 2 { // the same error is brought back
			page.Eval(settled)
			page.Eval("scrollTo(0, 1e4)")
			page.Upload(named(c.field), "board.pdf", []byte("%PDF-1.7\n\x00\x00\x00\x09"))
			waitInView(page, notice("error"))
		}
	}
}

func TestTheReviewsSentenceIsInView(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "zh-CN"} {
		page := browsertest.Open(t, "#/gomoku/review?moves="+blunders, append(phone, browsertest.Lang(lang))...)
		page.WaitFor("[data-graph]")
		waitInView(page, ".status")
		waitInView(page, "[data-summary]")
		page.Tap(hook("note", "6"))
		page.WaitFor("[data-better]")
		waitInView(page, ".status")
		page.Tap(action("better-line"))
		waitInView(page, ".status")
		page.Tap(action("try-6"))
		waitInView(page, ".status")
		page.Tap(action("first"))
		waitMoves(page, 0)
		waitInView(page, ".status")
		page.Close()
	}
}

func TestATapOnABoardThatTakesNoMoveIsExplained(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku, append(phone, spyOnWorkers)...)
	setOpponent(page, "1")
	page.Eval("window.hold = true")
	page.Click(at("h8"))
	page.WaitAttr(hook("seat", "1"), "data-state", "thinking")
	page.Tap(at("a1"))
	page.WaitContains(reply, "is thinking")
	page.Tap(action("stop"))
	page.Press("Escape")
	page.WaitCount(reply, 0)
	page.Focus(at("a1"))
	page.Press("Enter")
	page.WaitContains(reply, "it is waiting")
	waitInView(page, reply)
	page.Tap(more, action("resign"), at("c3"))
	page.WaitContains(reply, "The game is over")
	page.WaitCount(reply, 0)
	waitInView(page, resultCard)
}

func TestTheKeyboardStartsOnTheBoardAndIsNeverLost(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"tomek", "gomoku", "junqi"} {
		page := browsertest.Open(t, "#/"+name+"/new")
		press := func(selector string) {
			page.Focus(selector)
			page.Press("Enter")
		}
		press(action("start"))
		waitFocusOnBoard(page)
		press(more)
		closeDialog(page)
		page.WaitEval("document.activeElement.dataset.action", "more")
		press(more)
		press(action("resign"))
		if name == "junqi" {
			press(action("resign-agreed"))
		}
		page.WaitFor(resultCard)
		page.Wait(`document.activeElement.matches("[data-action], [data-point]")`)
		press(action("rematch"))
		page.WaitCount(resultCard, 0)
		waitFocusOnBoard(page)
		page.Close()
	}

	page := browsertest.Open(t, "#/gomoku/play?moves=h8.z99", phone...)
	for _, vanishing := range []string{"dismiss", "keep", "aim-cancel"} {
		if vanishing == "aim-cancel" {
			page.Tap(at("a1"))
		}
		page.Focus(action(vanishing))
		page.Press("Enter")
		waitFocusOnBoard(page)
	}
}

func TestEscapeClosesWhateverIsOpen(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=h8", phone...)
	escape := func(selector string) {
		page.WaitFor(selector)
		page.Press("Escape")
		page.WaitCount(selector, 0)
	}
	page.Tap(at("a1"))
	escape(".aim-bar")
	page.Click(at("h8"))
	escape(reply)
	page.Tap(more, action("import"))
	escape(named("record"))
	escape("dialog")
	page.Tap(more)
	page.WaitFor("dialog[open]")
	page.TapAt(180, 10)
	page.WaitCount("dialog", 0)

	page.Go("#/junqi?a=3&d=8")
	page.Tap(hook("fold", "table"))
	escape("details[open]")
	page.Go("#/junqi/new")
	page.Tap(action("start"), at("a6"))
	escape(".destination, .target")
}
