//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestTheFormAndASetUpOutlastAReload(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/new")
	newJunqi(page, "open", "2")
	page.Fill(named("army"), "arrange")
	page.Click(moreOptions, named("mines-fall"), hook("side", "second"))
	page.WaitAttr(hook("side", "second"), "aria-pressed", "true")
	page.Reload()
	page.Click(action("start"))
	openLayout(page)
	page.Reload()
	waitArmy(page, plainLayout)
	page.Click(action("ready"))
	waitMoves(page, 1)
	waitPiece(page, "d12", "z")
	page.Click(more)
	page.WaitText(named("opponent"), "2")
	page.Reload()
	waitMoves(page, 1)
	page.Go("#/games")
	page.Click(action("unplayed-games"))
	page.WaitContains("[data-saved]", "Open, mines fall")
}

func TestASetUpBetweenTwoPeopleOutlastsAnUpdate(t *testing.T) {
	t.Parallel()
	old, next := newRelease(t, "old"), newRelease(t, "next")
	page := browsertest.Serve(t, old.dir).Open("#/junqi/new")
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
