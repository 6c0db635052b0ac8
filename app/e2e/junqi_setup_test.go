//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestTheFormAndASetUpOutlastAReload(t *testing.T) {
	page := browsertest.Open(t, "#/junqi/play")
	newJunqi(page, "open", "2")
	page.Click(named("mines-fall"), hook("side", "second"))
	page.WaitAttr(hook("side", "second"), "aria-pressed", "true")
	page.Reload()
	page.Click(action("start"))
	openLayout(page)
	page.Reload()
	waitArmy(page, plainLayout)
	page.Click(action("ready"))
	waitMoves(page, 1)
	waitPiece(page, "d12", "z")
	page.WaitText(named("opponent"), "2")
	page.Reload()
	waitMoves(page, 1)
	page.Go("#/games")
	page.WaitContains("[data-saved]", "Open, mines fall")
}

func TestDoubleTapsLiftNoCover(t *testing.T) {
	for _, height := range []int{560, 640, 740} {
		page := browsertest.Open(t, "#/junqi/play", browsertest.Viewport(360, height), browsertest.Touch())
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

func TestASetUpBetweenTwoPeopleOutlastsAnUpdate(t *testing.T) {
	old, next := newRelease(t, "old"), newRelease(t, "next")
	page := browsertest.Serve(t, old.dir).Open("#/junqi/play")
	page.WaitSaved()
	newJunqi(page, "hidden", "0")
	page.Click(action("start"), action("uncover"))
	openArmy(page, plainLayout)
	page.Click(action("ready"), action("uncover"))
	openArmy(page, twinLayout)

	page.Host.Deploy(next.dir)
	checkForUpdate(page)
	page.Reloads(func() { page.Click(updateButton) })
	next.runsIn(page)
	page.WaitFor(hook("cover", "blue"))
	page.WaitCount("[data-point]", 0)
	page.Click(action("uncover"))
	waitArmy(page, twinLayout)
	page.Click(action("ready"))
	waitMoves(page, 0)
	page.Click(action("uncover"))
	page.WaitEval(onBoard, "?????/?????/?.?.?/??.??/?.?.?/?????/"+plainLayout)
}
