//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// choosePieces takes the referee through a collision, up to its last tap.
func choosePieces(page *browsertest.Page, colour, attacker, defender string) {
	page.Click(action(colour+"-attacks"), hook("kind", attacker), action("confirm"), action("uncover"), hook("kind", defender))
}

// collide takes the referee through one collision, in six taps.
func collide(page *browsertest.Page, colour, attacker, defender string) {
	choosePieces(page, colour, attacker, defender)
	page.Click(action("confirm"))
	page.WaitFor(hook("step", "rest"))
}

func TestRefereeThroughAMarshalsFallToTheFlag(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/referee", browsertest.Viewport(360, 640))
	collide(page, "red", "1", "3")
	page.WaitText(hook("ruling", "blue")+" h2", "Blue’s piece leaves the board.")
	page.WaitCount("[data-shows-flag], "+action("log"), 0)

	collide(page, "blue", "B", "1")
	page.WaitText(hook("ruling", "both")+" [data-shows-flag]", "Red must now show its flag.")
	page.Reload()
	page.WaitFor(hook("shows-flag", "red"))

	collide(page, "blue", "7", "F")
	page.WaitFor(hook("result", "blue"))
	if text := page.Text("main"); strings.Contains(text, "Captain") || strings.Contains(text, "连长") {
		t.Errorf("a piece is named before the log is asked for: %s", text)
	}
	page.Click(action("take-back"))
	page.WaitContains(".ruling", "2 collisions stand")
	page.Click(action("restore"), action("new"))
	page.WaitCount("[data-ruling]", 0)
	page.Reload()
	page.Click(action("restore"))
	page.WaitFor(hook("result", "blue"))
	page.Click(action("take-back"))
	collide(page, "blue", "8", "F")
	page.Click(action("log"))
	page.WaitCount(".collision-log li", 3)
	page.WaitContains(".collision-log li:last-child", "Blue’s Lieutenant attacks the Flag.")

	page.Click(action("take-back"))
	page.WaitContains(notice("warning"), "has been opened")
	page.WaitCount(".collision-log", 0)
	page.Click(action("end"), action("end-agreed"), action("new"), named("mines-fall"))
	collide(page, "red", "5", "M")
	page.WaitFor(hook("ruling", "both"))
}

func TestRefereeLeaksNothing(t *testing.T) {
	t.Parallel()
	var covers, rulings, orders []string
	for _, pieces := range [][2]string{{"2", "8"}, {"9", "M"}} {
		page := browsertest.Open(t, "#/junqi/referee")
		order := `[...document.querySelectorAll('[data-kind]')].map(e => e.dataset.kind).join('')`
		visits := page.Eval("history.length").Int()
		page.Click(action("red-attacks"), hook("kind", "1"), hook("kind", pieces[0])) // the first tap is a slip
		orders = append(orders, page.Eval(order).Str())
		page.Click(action("confirm"))
		page.Wait(`document.activeElement.matches('.cover h2')`)
		covers = append(covers, snapshot(page))
		page.Click(action("uncover"), hook("kind", pieces[1]))
		orders = append(orders, page.Eval(order).Str())
		page.Click(action("confirm"))
		page.WaitFor(hook("ruling", "blue"))
		page.WaitCount("[data-shows-flag]", 0)
		rulings = append(rulings, snapshot(page))
		if got := page.Eval("history.length").Int(); got != visits {
			t.Errorf("the history grew from %d to %d", visits, got)
		}
	}
	if covers[0] != covers[1] || rulings[0] != rulings[1] {
		t.Errorf("the page depends on the pieces:\n%s\n%s", covers, rulings)
	}
	if orders[0] == orders[1] || orders[0] == orders[2] {
		t.Errorf("the order repeats: %q", orders)
	}
}

func TestRefereeRefusesAMineAsAttackerInPrivate(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/referee")
	page.Click(action("blue-attacks"), hook("kind", "M"))
	page.WaitContains(".refusal", "cannot attack")
	page.WaitAttr(action("confirm"), "aria-disabled", "true")
	page.WaitCount(".referee :is([role=alert], [role=status], [aria-live])", 0)
	page.Click(action("cancel"))
	page.WaitContains(".ruling", "A referee for your real set")
}

func TestRefereeKeepsTheScreenAwake(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/referee", browsertest.Before(
		`window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- })`))
	page.WaitEval("locks", "1")
	page.Go("#/junqi")
	page.WaitEval("locks", "0")
}

func TestRefereeGivesNoRulingForACollisionThatIsBrokenOff(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/referee", browsertest.Viewport(360, 640))
	collide(page, "red", "1", "3")
	for _, breakOff := range []func(){
		func() { page.Click(action("cancel")) },
		page.Reload,
		func() {
			page.Go("#/junqi")
			page.WaitCount(".referee", 0)
			page.Back()
		},
	} {
		choosePieces(page, "red", "3", "1")
		breakOff()
		page.WaitContains("[data-unjudged]", "No piece leaves the board.")
		page.WaitCount("[data-ruling]", 0)
		page.Click(action("last-ruling"))
		page.WaitText(hook("ruling", "blue")+" .earlier", "The last ruling given")
	}
}

func TestTwoRefereeTabsKeepEachOthersRulings(t *testing.T) {
	t.Parallel()
	one := browsertest.Open(t, "#/junqi/referee")
	other := one.NewTab("#/junqi/referee")
	other.Eval(`window.start = new BroadcastChannel("start"); start.onmessage = () => document.querySelector('[data-action="confirm"]').click()`)
	const rounds = 3
	for round := range rounds { // the first with nothing stored
		one.Rod.MustActivate() // a tab behind another draws slowly
		choosePieces(one, "red", "2", "5")
		other.Rod.MustActivate()
		choosePieces(other, "red", "6", "4")
		other.WaitAttr(action("confirm"), "aria-disabled", "false")
		one.Eval(`new BroadcastChannel("start").postMessage(0); document.querySelector('[data-action="confirm"]').click()`)
		for ruling, tab := range map[string]*browsertest.Page{"blue": one, "red": other} {
			tab.WaitContains(".referee", fmt.Sprint("Collision ", 2*round+2))
			tab.WaitFor(hook("ruling", ruling))
		}
	}
	one.Click(action("end"), action("end-agreed"))
	other.Click(action("log"))
	other.WaitCount(".collision-log li", 2*rounds)

	one.WaitContains(notice("warning"), "has been opened")
	one.Click(action("new"))
	other.WaitCount(".collision-log", 0)
	one.WaitFor(action("restore"))
	collide(other, "blue", "1", "3")
	one.WaitFor(hook("ruling", "red"))
	one.WaitCount(action("restore"), 0) // which would wipe that ruling
}

func TestDoubleTapsOnTheRefereePressEachButtonOnce(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/referee", phone...)
	for range 2 {
		doubleTap(page, action("red-attacks"))
		page.WaitFor(hook("step", "attacker"))
		page.WaitCount(`[data-kind][aria-pressed="true"]`, 0)
		page.Tap(hook("kind", "1"))
		doubleTap(page, action("confirm"))
		page.WaitFor(hook("step", "cover"))
		doubleTap(page, action("uncover"))
		page.Tap(hook("kind", "3"))
		doubleTap(page, action("confirm"))
		page.WaitFor(hook("ruling", "blue"))
	}
	page.Tap(action("blue-attacks"))
	doubleTap(page, action("cancel"))
	page.WaitFor("[data-unjudged]")
	doubleTap(page, action("take-back"))
	page.WaitContains(".ruling", "One collision stands")
	doubleTap(page, action("restore"))
	page.WaitContains(".ruling", "Collision 2")
	doubleTap(page, action("end"))
	doubleTap(page, action("end-agreed"))
	page.WaitContains(".ruling", "The game is over")
	doubleTap(page, action("new"))
	page.WaitContains(".ruling", "A referee for your real set")
}
