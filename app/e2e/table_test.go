//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

var more = action("more")

func closeDialog(page *browsertest.Page) {
	page.WaitFor("dialog[open]")
	page.Press("Escape")
	page.WaitCount("dialog", 0)
}

// setOpponent changes the level of the game on the board, in the More sheet.
func setOpponent(page *browsertest.Page, level string) {
	page.Click(more)
	page.Fill(named("opponent"), level)
	closeDialog(page)
}

// waitInView waits until all of an element can be seen without scrolling: it is in
// the window, no ancestor cuts it off or fades it, and nothing lies over it.
func waitInView(page *browsertest.Page, selector string) {
	page.WaitEval(fmt.Sprintf(`((e) => {
		if (!e) return "it is missing";
		if (!e.checkVisibility({opacityProperty: true, visibilityProperty: true})) return "it is hidden";
		const box = e.getBoundingClientRect();
		if (box.height < 8) return "it is only spoken";
		if (box.top < -1 || box.left < -1 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1) return "it is outside the window";
		if (e.scrollHeight > e.clientHeight + 2 && getComputedStyle(e).overflowY != "visible") return "its text is cut";
		for (const y of [box.top + 3, box.bottom - 3]) {
			const hit = document.elementFromPoint(box.left + box.width / 2, y);
			if (!e.contains(hit)) return "it lies under " + hit?.cloneNode().outerHTML;
		}
		return "in view";
	})(document.querySelector(%q))`, selector), "in view")
}

// places gives where the parts of the play screen are.
const places = `[...document.querySelectorAll('[data-seat], .stage-board .board, .table-panel, [data-action="undo"]')].map((e) => {
	const {x, y, height} = e.getBoundingClientRect();
	return [x, y, height].map(Math.round).join();
}).join(" ")`

// stillness returns a check that the play screen fits the window, and that its parts are where they are now.
func stillness(page *browsertest.Page) func(inView ...string) {
	page.WaitCount("[data-seat]", 2)
	page.Eval(settled)
	first := page.Eval(places).Str()
	return func(inView ...string) {
		for _, selector := range append(inView, hook("seat", "0"), hook("seat", "1"), action("undo"), more) {
			waitInView(page, selector)
		}
		page.WaitEval(places, first)
		page.WaitEval(`(({scrollHeight, scrollWidth}) => scrollHeight <= innerHeight && scrollWidth <= innerWidth)(document.documentElement)`, "true")
		page.WaitEval(`(({top, bottom}) => top >= 0 && bottom <= innerHeight)(document.querySelector(".stage-board .board").getBoundingClientRect())`, "true")
		page.WaitEval(`(() => {
			const board = document.querySelector(".stage-board .board").getBoundingClientRect();
			return [...document.querySelectorAll("[data-seat], .standing, .standing .status, .onward, .reply .notice, .actions, .aim-bar")].filter((e) => {
				const box = e.getBoundingClientRect();
				return box.left < board.right - 1 && box.right > board.left + 1 && box.top < board.bottom - 1 && box.bottom > board.top + 1;
			}).map((e) => e.className).join();
		})()`, "")
	}
}

// eachWindow runs a test on touch screens of every shape, and on the smallest in both languages.
func eachWindow(t *testing.T, test func(*testing.T, ...browsertest.Option)) {
	for name, options := range map[string][]browsertest.Option{
		"phone":             {browsertest.Viewport(360, 640)},
		"phone in Chinese":  {browsertest.Viewport(360, 640), browsertest.Lang("zh-CN")},
		"phone on its side": {browsertest.Viewport(640, 360)},
		"tablet":            {browsertest.Viewport(768, 1024), browsertest.Lang("zh-CN")},
		"desktop":           {browsertest.Viewport(1280, 720)},
	} {
		t.Run(name, func(t *testing.T) { test(t, append(options, browsertest.Touch(), browsertest.Motion())...) })
	}
}

const (
	reply      = ".reply .notice"
	detail     = ".status .verdict-detail"
	resultCard = "[data-result-card]"
)

func TestTomekFitsOneScreen(t *testing.T) {
	t.Parallel()
	eachWindow(t, func(t *testing.T, options ...browsertest.Option) {
		page := browsertest.Open(t, "#/tomek/play?start=XXX./OO../..../...O+X", options...)
		still := stillness(page)
		still(action("keep"), action("hint"), action("new"))
		page.Tap(at("a4"))
		still(reply)
		page.Tap(action("hint"))
		page.WaitFor(".hint")
		still(detail)
		page.Tap(at("d4"))
		still(resultCard, action("rematch"), action("review"))
		page.Tap(at("a1"))
		still(reply)
	})
}

func TestGomokuFitsOneScreen(t *testing.T) {
	t.Parallel()
	eachWindow(t, func(t *testing.T, options ...browsertest.Option) {
		page := browsertest.Open(t, "#/gomoku/play?rule=renju&moves=h8.a1.i8.a3.j9.a5.j10.a7", options...)
		still := stillness(page)
		page.Tap(at("j8"))
		still(reply, action("place"))
		page.Tap(action("aim-ArrowRight"))
		still(detail, action("place"), action("aim-cancel"))
		page.Tap(action("place"))
		waitMoves(page, 9)
		still(detail)
		page.Tap(more, action("resign"))
		still(resultCard, action("rematch"), action("review"))
	})
}

func TestJunqiFitsOneScreen(t *testing.T) {
	t.Parallel()
	eachWindow(t, func(t *testing.T, options ...browsertest.Option) {
		page := savedJunqi(t, "hidden", junqiStart, "", 0, options...)
		still := stillness(page)
		still(action("uncover"))
		page.Tap(action("uncover"), at("b1"))
		still(reply)
		page.Tap(at("a7"))
		waitInView(page, "dialog")
		closeDialog(page)
		page.Tap(at("a6"), at("a7"))
		waitMoves(page, 1)
		still(action("uncover"), detail)
		page.Tap(action("uncover"), more, action("resign"), action("resign-agreed"))
		still(resultCard, action("rematch"))
	})
}

func TestThePhonesBoardIsLargeAndItsClocksFit(t *testing.T) {
	t.Parallel()
	for name, least := range map[string]int{"tomek": 340, "gomoku": 350, "junqi": 445} {
		page := browsertest.Open(t, "#/"+name+"/new", phone...)
		page.Tap(moreOptions, hook("clock", "5+3"), action("start"))
		stillness(page)(hook("clock", "0"), hook("clock", "1"))
		page.WaitContains(hook("seat", "0"), "You")
		page.Wait(fmt.Sprint(`document.querySelector(".stage-board .board").offsetHeight >= `, least))
		page.WaitEval(`[...document.querySelectorAll(".seat-player span")].some((e) => e.scrollWidth > e.clientWidth)`, "false")
		page.Close()
	}
}

func TestJunqisLastMovesAndTheComingDrawAreInView(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "zh-CN"} {
		options := append([]browsertest.Option{browsertest.Lang(lang)}, phone...)
		page := savedJunqi(t, "hidden", junqiStart, "", 1, options...)
		still := stillness(page)
		page.Tap(at("a6"), at("a7"))
		waitMoves(page, 2)
		still(detail)

		page = savedJunqi(t, "open", junqiEnding, strings.Repeat("a6-b6.c10-c9.b6-a6.c9-c10.", 14)+"a6-b6.c10-c9", 1, options...)
		page.WaitContains(".standing", "12")
		stillness(page)(detail, ".standing")
	}
}

func TestTheMoveListStandsBesideTheBoardOnlyWhereThereIsRoom(t *testing.T) {
	t.Parallel()
	const game = "#/gomoku/play?moves=h8.i9.j10"
	desktop := browsertest.Open(t, game)
	waitInView(desktop, hook("ply", "3"))
	desktop.Wait(`document.querySelector(".move-list").getBoundingClientRect().left > document.querySelector(".board").getBoundingClientRect().right`)

	page := browsertest.Open(t, game, phone...)
	waitMoves(page, 3)
	page.WaitCount(".move-list, .tools, select, input", 0) // a closed sheet costs a move nothing
	page.Tap(action("back"))
	waitMoves(page, 2)
	page.Tap(more)
	for _, name := range []string{"resign", "offer-draw", "analyse", "import"} {
		waitInView(page, action(name))
	}
	page.Tap(hook("ply", "1"))
	waitMoves(page, 1)
	page.WaitCount("dialog", 0)
	page.Press("}")
	waitMoves(page, 3)
}
