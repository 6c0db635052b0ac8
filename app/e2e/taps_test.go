//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"sanqi/app/internal/browsertest"
)

// noteClicks lists in window.clicks what each click that reaches a control lands on.
var noteClicks = browsertest.Before(`window.clicks = []; document.addEventListener("click", (e) => {
	const control = e.target.closest("button, a, summary, input, select, textarea, [data-point]");
	if (control) clicks.push(control.dataset.action ?? control.dataset.point ?? (control.dataset.fold ? "fold" : control.matches("input, select, textarea") ? "field" : control.textContent));
}, true)`)

// doubleTapAt empties window.clicks, double-taps, and waits until what that does is drawn.
func doubleTapAt(page *browsertest.Page, x, y float64, afterRedraw bool) {
	page.Eval("clicks.length = 0")
	page.DoubleTapAt(x, y, func() {
		if afterRedraw {
			page.Eval(settled)
		}
	})
	page.Eval(settled)
}

// A doubler double-taps a control.
type doubler func(selector string)

// eachDoubleTap runs a test with a mouse and with a finger, and with the second
// tap before and after the redraw.
func eachDoubleTap(t *testing.T, address string, test func(*browsertest.Page, doubler)) {
	for device, options := range map[string][]browsertest.Option{"mouse": {browsertest.Viewport(360, 640)}, "finger": phone} {
		for _, drawn := range []bool{false, true} {
			t.Run(fmt.Sprint(device, " drawn ", drawn), func(t *testing.T) {
				page := browsertest.Open(t, address, append(options, noteClicks, browsertest.Motion())...)
				test(page, func(selector string) {
					x, y := page.Centre(selector)
					doubleTapAt(page, x, y, drawn)
				})
			})
		}
	}
}

func waitClicks(page *browsertest.Page, want string) { page.WaitEval(`clicks.join(" ")`, want) }

func TestADoubleTapActsOnce(t *testing.T) {
	t.Parallel()
	eachDoubleTap(t, emptyTomek, func(page *browsertest.Page, double doubler) {
		for range 2 {
			page.Click(at("a1"), action("new"), hook("t", "none"))
			chooseOpponent(page, "0")
			double(action("start"))
			waitClicks(page, "start")
			waitMoves(page, 0)
		}
		double(at("b2"))
		waitClicks(page, "b2")
		double(action("home"))
		waitClicks(page, "home")
		double(action("games"))
		waitClicks(page, "games")
		page.WaitCount("[data-saved]", 3)
		double(action("delete"))
		page.WaitCount("[data-saved]", 2)

		page.Go("#/gomoku/learn?step=1")
		double(action("next"))
		page.WaitEval("location.hash", "#/gomoku/learn?step=2")
	})
}

func TestADoubleTapInJunqiActsOnce(t *testing.T) {
	t.Parallel()
	eachDoubleTap(t, "#/junqi/referee", func(page *browsertest.Page, double doubler) {
		for _, button := range []string{"red-attacks", "confirm", "uncover", "confirm"} {
			if button == "confirm" {
				page.Click(hook("kind", "1"))
			}
			double(action(button))
			waitClicks(page, button)
		}
		page.WaitAttr("[data-ruling]", "data-ruling", "both")

		page.Go("#/junqi/layouts")
		for i, name := range []string{"one", "two", "three"} {
			page.Click(action("random"))
			page.Fill(".entry input", name)
			page.Click(".entry button")
			page.WaitCount(action("delete"), i+1)
		}
		double(action("delete"))
		waitClicks(page, "delete")
		page.WaitCount(action("delete"), 2)
	})
}

func TestWhatIsMeantToBeRepeatedCanBe(t *testing.T) {
	t.Parallel()
	eachDoubleTap(t, emptyTomek, func(page *browsertest.Page, double doubler) {
		clickPoints(page, "a1 b1 c1 d1 a2")
		double(action("undo"))
		waitMoves(page, 3)
		double(action("back"))
		waitMoves(page, 1)
		double(more)
		waitClicks(page, "more")
		double(named("show.values"))
		waitClicks(page, "field field")
		page.Go("#/junqi?a=3&d=8")
		double(hook("fold", "table"))
		waitClicks(page, "fold fold")
	})
}

func TestScriptsAndKeysNeedNoPause(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/learn?step=1", phone...)
	step := func(n int) { page.WaitAttr(hook("step", fmt.Sprint(n)), "aria-pressed", "true") }
	page.Tap(action("next"))
	step(2)
	page.Tap(action("next")) // waits for the shield, as any driver does for what is covered
	step(3)
	page.Eval(`document.querySelector('[data-action="next"]').click()`)
	step(4)
	page.Focus(action("next"))
	page.Press("Enter")
	step(5)
	page.Click(action("next"), action("next"))
	step(7)
}

func TestADoubleTapOnPlaceOnlyPlaces(t *testing.T) {
	t.Parallel()
	for height := 560; height <= 640; height += 20 {
		page := browsertest.Open(t, emptyGomoku, browsertest.Viewport(412, height), browsertest.Touch(), noteClicks, browsertest.Motion())
		page.Tap(at("r1")) // the bar may come up under this finger
		page.DoubleTap(action("place"), func() { page.Eval(settled) })
		page.Eval(settled)
		waitClicks(page, "place")
		waitMoves(page, 1)

		page.DoubleTap(at("h8"), nil) // aims, and confirms
		waitMoves(page, 2)
		page.Close()
	}
}
