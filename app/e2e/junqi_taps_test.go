//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

// doubleTap taps twice, with the first tap's effect drawn in between.
func doubleTap(page *browsertest.Page, selector string) {
	page.DoubleTap(selector, func() { page.Eval(settled) })
	page.Eval(settled)
}

func TestDoubleTapsLiftNoCover(t *testing.T) {
	t.Parallel()
	for _, height := range []int{560, 640, 740} {
		page := browsertest.Open(t, "#/junqi/new", browsertest.Viewport(360, height), browsertest.Touch())
		newJunqi(page, "hidden", "0")
		doubleTap(page, action("start"))
		for _, colour := range []string{"red", "blue"} {
			page.WaitFor(hook("cover", colour))
			doubleTap(page, action("uncover"))
			page.WaitContains(".status", "Tap two pieces to swap them.")
			openLayout(page)
			doubleTap(page, action("ready"))
		}
		page.WaitCount(hook("piece", "?"), 50)
		doubleTap(page, action("uncover"))
		page.WaitCount(".chosen, dialog, "+notice("error"), 0)

		doubleTap(page, at("c7"))
		page.WaitFor("dialog")
		page.WaitCount(".guessed", 0)
		doubleTap(page, hook("guess", "1"))
		page.WaitCount("dialog, .chosen", 0)
		page.Tap(at("c2"))
		doubleTap(page, at("b3")) // where the cover's button comes
		page.WaitFor(hook("cover", "blue"))
		page.WaitCount(hook("piece", "?"), 50)
	}
}

func TestADoubleTapOnAnEnemyPieceOnlyAttacks(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiStart, "", 1, phone...)
	page.Tap(at("a6"))
	page.DoubleTap(at("a7"), func() { waitMoves(page, 2) })
	page.Eval(settled)
	page.WaitCount("dialog, "+notice("error"), 0)
}
