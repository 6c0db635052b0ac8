//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"sanqi/app/internal/browsertest"
)

var (
	walkSteps = flag.Int("walk.steps", 250, "the length of the random walk")
	walkSeed  = flag.Uint64("walk.seed", 1, "the seed of the random walk")
)

// aimAtRandom scrolls to a control or a point, chosen by a number from 0 to 1,
// and returns where and what it is. A list is changed at once, since its menu
// is not part of the page.
const aimAtRandom = `((number, onBoard) => {
	const scope = document.querySelector("dialog[open]") ?? document;
	const visible = (selector) => [...scope.querySelectorAll(selector)].filter((e) => e.checkVisibility());
	const points = onBoard ? visible("[data-point]") : [];
	const all = points.length ? points : visible('button, a[href^="#"], summary, select, textarea, input:not([type="file"])');
	const target = all[Math.floor(number * all.length)];
	const what = target.cloneNode().outerHTML.slice(0, 160);
	if (target.options) {
		target.selectedIndex = Math.floor(number * 1e6) %% target.length;
		target.dispatchEvent(new Event("change"));
		return {what};
	}
	target.scrollIntoView({block: "center"});
	const {x, y, width, height} = target.getBoundingClientRect();
	return {what, x: x + width / 2, y: y + height / 2};
})(%v, %v)`

// storedMoves counts the moves in each stored game.
const storedMoves = `Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("sanqi.doc.game."))
	.map(([key, text]) => [key, JSON.parse(text).data.moves.split(".").filter((word) => /^[a-z]/.test(word)).length]))`

// watchDeletions notes in the tab's own storage that the user deleted something.
var watchDeletions = browsertest.Before(`addEventListener("click", (e) => {
	if (e.target.closest('[data-action*="delete"]')) sessionStorage.deleted = "yes";
	if (e.target.closest('input[type="file"], a:not([href^="#"]):not([download])')) e.preventDefault();
}, true)`)

var walkKeys = strings.Fields("Tab Tab Shift+Tab Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown Home End [ ] { } ? h 8 X")

func TestRandomWalk(t *testing.T) {
	random := rand.New(rand.NewPCG(*walkSeed, 0))
	page := browsertest.Open(t, "#/", watchDeletions, fakeClipboard, browsertest.Viewport(800, 600))
	screens := addresses(page)
	var trail []string
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the last of %d steps:\n%s", len(trail), strings.Join(trail[max(0, len(trail)-12):], "\n"))
		}
	})

	moves := map[string]int{}
	for range *walkSteps {
		trail = append(trail, walkStep(t, page, random, screens))
		page.Eval(settled)
		if page.Count("html[data-ready]") == 0 {
			t.Fatalf("the page has stopped: %s", page.Text("body"))
		}
		if page.Eval(`(() => { const was = sessionStorage.deleted; delete sessionStorage.deleted; return !!was })()`).Bool() {
			clear(moves)
		}
		now := page.Eval(storedMoves).Map()
		for key, before := range moves {
			if after, ok := now[key]; !ok || after.Int() < before {
				t.Fatalf("%s had %d moves and now has %v", key, before, after)
			}
		}
		for key, n := range now {
			moves[key] = n.Int()
		}
	}

	page.Go("#/games")
	page.WaitFor(action("export-all"))
	if len(moves) == 0 || page.Count("[data-saved] "+notice("warning")) > 0 {
		t.Errorf("the walk left no game, or one that does not open: %s", page.Text("main"))
	}
}

// walkStep does one thing at random and says what it was.
func walkStep(t *testing.T, page *browsertest.Page, random *rand.Rand, screens []string) string {
	switch n := random.IntN(100); {
	case n < 2:
		page.Reload()
		return "reload"
	case n < 6:
		page.Eval("navigation.canGoBack && history.back()")
		return "back"
	case n < 11:
		address := screens[random.IntN(len(screens))]
		page.Go(address)
		return address
	case n < 28:
		key := walkKeys[random.IntN(len(walkKeys))]
		page.Press(key)
		return key
	default:
		target := page.Eval(fmt.Sprintf(aimAtRandom, random.Float64(), n < 62)).Map()
		if _, ok := target["x"]; ok {
			page.Rod.Mouse.MustMoveTo(target["x"].Num(), target["y"].Num())
			if err := page.Rod.Mouse.Click(proto.InputMouseButtonLeft, 1); err != nil {
				t.Fatal(err)
			}
		}
		return target["what"].Str()
	}
}
