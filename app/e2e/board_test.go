//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"sanqi/app/internal/browsertest"
)

const focusedPoint = "document.activeElement.dataset.point"

func TestBoardIsOneTabStop(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku")
	page.Focus(action("theme"))
	page.Press("Tab")
	page.WaitEval(focusedPoint, "j10")
	page.Press("Enter", "ArrowUp", "ArrowRight", "Space")
	page.WaitAttr(at("j10"), "aria-label", "10,10, Black")
	page.WaitAttr(at("k11"), "aria-label", "9,11, White")
	page.Press("Home", "PageUp", "ArrowLeft", "ArrowUp")
	page.WaitEval(focusedPoint, "a19")
	page.Type("9,8")
	page.WaitEval(focusedPoint, "h11")
	page.Type("c12")
	page.Press("Enter")
	waitPiece(page, "c12", "x")
	page.Press("Tab")
	page.WaitEval("document.activeElement.dataset.brush", "auto")
	page.Press("Shift+Tab")
	page.WaitEval(focusedPoint, "c12")
	page.WaitAttr("[data-verdict]", "role", "status")

	page.Press("?")
	page.WaitContains("dialog[open]", "Move on the board")
	page.Press("Escape")
	page.WaitCount("dialog", 0)
	page.WaitEval(focusedPoint, "c12")
}

func TestATouchAimsBeforeItPlaces(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku", phone...)
	page.Tap(at("h8"))
	page.WaitAttr(".aim", "data-point", "h8")
	page.Slide(at("h8"), at("i9"), at("j9"))
	page.WaitAttr(".aim", "data-point", "j9")
	page.Tap(action("aim-ArrowUp"))
	page.WaitAttr(".aim", "data-point", "j10")
	page.WaitCount(hook("piece", "."), 361)
	page.Tap(action("place"))
	waitPiece(page, "j10", "x")

	page.Tap(at("c3"), at("d4"), at("d4"))
	waitPiece(page, "d4", "o")
	page.Tap(at("e5"), action("aim-cancel"))
	page.WaitCount(".aim-bar", 0)
	page.WaitCount(hook("piece", "."), 359)

	page.Tap(at("e5"))
	page.Eval(`document.querySelector('[data-action="undo"]').click()`)
	page.WaitCount(".aim-bar", 0) // an aim belongs to one position

	page.Go("#/gomoku/play?rule=renju&moves=g8.a1.h8.a3.i9.a5.i10.a7")
	waitMoves(page, 8)
	page.Tap(at("i8"))
	page.WaitContains(".aim-bar", "two open threes")
	page.WaitAttr(action("place"), "aria-disabled", "true")

	page.Go("#/tomek")
	page.WaitFor(".tomek")
	page.Tap(at("a1")) // these squares are larger than a finger
	waitPiece(page, "a1", "X")
}

func TestTheGhostUnderTheMouseIsThePieceToCome(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	shape := func(point string) string {
		return page.Eval(fmt.Sprintf(`(({backgroundImage, backgroundColor, clipPath, maskImage}) => [backgroundImage, backgroundColor, clipPath, maskImage].join())
			(getComputedStyle(document.querySelector(%q), "::before"))`, at(point))).Str()
	}
	for screen, pieces := range map[string][2]string{"#/tomek": {"X", "O"}, "#/gomoku": {"x", "o"}} {
		page.Go(screen)
		page.WaitFor(hook("brush", pieces[0]))
		page.Click(at("a2"))
		page.WaitAttr(at("a2"), "data-piece", pieces[0])
		first := shape("a2")
		page.Hover(at("c2"))
		ghost := shape("c2")
		if shape("a2") != first || ghost == first {
			t.Errorf("%s: the first piece is %s and was %s; the ghost is %s", screen, shape("a2"), first, ghost)
		}
		page.Click(at("c2"))
		page.WaitAttr(at("c2"), "data-piece", pieces[1])
		if placed := shape("c2"); placed != ghost {
			t.Errorf("%s: the ghost was %s, and the piece is %s", screen, ghost, placed)
		}
	}
}

func TestATouchPlacesAtOnceIfNoConfirmingIsWanted(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/settings", phone...)
	page.Tap(named("confirm.touch"))
	for _, address := range []string{"#/gomoku", emptyGomoku} {
		page.Go(address)
		page.WaitCount(hook("piece", "."), 361)
		page.Tap(at("h8"))
		waitPiece(page, "h8", "x")
		page.WaitCount(".aim-bar", 0)
	}
}

// boardBox is where the board lies in the window.
const boardBox = `JSON.stringify(["x", "y", "width", "height"].map((side) => Math.round(document.querySelector(".board").getBoundingClientRect()[side])))`

func TestCoordinatesCanBeHiddenOnEveryBoard(t *testing.T) {
	t.Parallel()
	const shown = `[...document.querySelectorAll(".backdrop text")].some((text) => text.textContent === "a" && text.getBoundingClientRect().width > 0)`
	with, without := browsertest.Open(t, "#/", phone...), browsertest.Open(t, "#/", browsertest.Viewport(360, 640), browsertest.Touch(), withoutSetting("show.coordinates"))
	for _, name := range []string{"tomek", "gomoku", "junqi"} {
		for _, page := range []*browsertest.Page{with, without} {
			page.Go("#/" + name + "/new")
			page.Click(action("start"))
			page.WaitFor(".board." + name)
		}
		with.Wait(shown)
		without.Wait("!" + shown)
		without.WaitEval(boardBox, with.Eval(boardBox).Str())
	}
}

func TestAimingLeavesTheBoardWhereItIsAndInSight(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?start=15&rule=renju&moves=g8.a1.h8.a3.i9.a5.i10.a7", phone...)
	waitMoves(page, 8)
	box := page.Eval(boardBox).Str()
	for _, point := range []string{"o1", "i8"} { // the second is forbidden, and the bar says why
		page.Tap(at(point))
		page.WaitAttr(".aim", "data-point", point)
		page.WaitEval(boardBox, box)
		page.Wait(`((bar, board) => bar.top >= board.bottom && bar.bottom <= innerHeight)
			(...[".aim-bar", ".board"].map((part) => document.querySelector(part).getBoundingClientRect()))`)
	}
}

// The board changes its points' elements itself, and must leave them as a new board would have them.
func TestAChangedBoardIsTheSameAsANewOne(t *testing.T) {
	t.Parallel()
	const points = `document.querySelector(".points").innerHTML.replaceAll(/tabindex="-?\d"/g, "")`
	page := browsertest.Open(t, almostFive, browsertest.Before(`localStorage.setItem("sanqi.show.numbers", "on")`))
	clickPoints(page, "c3 d4")
	page.Click(action("undo"), action("undo"), at("l8"))
	waitPiece(page, "l8", "x")
	page.WaitCount(`.points [tabindex="0"]`, 1)
	changed := page.Eval(points).Str()
	page.WaitSaved()
	page.Reload()
	waitMoves(page, 9)
	page.WaitEval(points, changed)
}
