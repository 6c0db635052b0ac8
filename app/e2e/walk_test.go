//go:build !js

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

var (
	walkSteps = flag.Int("walk.steps", 250, "the length of each random walk")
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

// watchDeletions notes in the tab's own storage that the user deleted something.
var watchDeletions = browsertest.Before(`document.addEventListener("click", (e) => {
	if (e.target.closest('[data-action*="delete"]')) sessionStorage.deleted = "yes";
	if (e.target.closest('input[type="file"], a:not([href^="#"]):not([download])')) e.preventDefault();
}, true)`)

// savedMoves counts the moves of each game in the backup that a tab on My games exports.
func savedMoves(t *testing.T, games *browsertest.Page) map[string]int {
	_, file := games.Download(action("export-all"))
	var backup struct{ Documents map[string]string }
	if err := json.Unmarshal(file, &backup); err != nil {
		t.Fatal(err)
	}
	moves := map[string]int{}
	for name, text := range backup.Documents {
		if !strings.HasPrefix(name, "game.") {
			continue
		}
		var doc struct{ Data struct{ Moves string } }
		if err := json.Unmarshal([]byte(text), &doc); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		moves[name] = len(aMove.FindAllString(doc.Data.Moves, -1))
	}
	return moves
}

var aMove = regexp.MustCompile(`(^|\.)[a-z]`)

// repeatable matches the names that noteClicks gives to what may be pressed twice at
// once. It is the walk's own list, so that a control cannot excuse itself.
var repeatable = regexp.MustCompile(`^(key-.+|undo.*|restore|turn-.+|next-turning-point|next-collision|lens|mute|first|back|forward|last|aim-Arrow.*|.*-page|more-notes|random|mirror|theme|language|[a-y]\d+|field|fold)$`)

var walkKeys = strings.Fields("Tab Tab Shift+Tab Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown Home End [ ] { } ? h 8 X")

func TestRandomWalk(t *testing.T) {
	t.Parallel()
	t.Run("mouse", func(t *testing.T) { walk(t, 0, browsertest.Viewport(800, 600)) })
	t.Run("finger", func(t *testing.T) { walk(t, 1, browsertest.Viewport(360, 600), browsertest.Touch()) })
}

func walk(t *testing.T, stream uint64, device ...browsertest.Option) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*walkSeed, stream))
	page := browsertest.Open(t, "#/", append(device, watchDeletions, noteClicks, fakeClipboard, browsertest.Motion(), browsertest.Sound())...)
	screens, games := addresses(page), page.NewTab("#/games")
	page.Rod.MustActivate()
	var trail []string
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the last of %d steps:\n%s", len(trail), strings.Join(trail[max(0, len(trail)-12):], "\n"))
		}
	})

	const stepsPerBackup = 10
	var moves map[string]int
	deletions := 0 // each excuses one game, however many taps it took
	for step := range *walkSteps {
		trail = append(trail, walkStep(t, page, random, screens))
		page.Eval(settled)
		if page.Count("html[data-ready]") == 0 {
			t.Fatalf("the page has stopped: %s", page.Text("body"))
		}
		if page.Eval(`(() => { const was = sessionStorage.deleted; delete sessionStorage.deleted; return !!was })()`).Bool() {
			deletions++
		}
		if (*walkSteps-1-step)%stepsPerBackup != 0 {
			continue
		}
		now := savedMoves(t, games)
		for name, before := range moves {
			if after, ok := now[name]; !ok || after < before {
				deletions--
				if deletions < 0 {
					t.Fatalf("%s had %d moves and now has %d", name, before, after)
				}
			}
		}
		moves = now
	}

	games.Reload()
	games.WaitFor("[data-saved]")
	if games.Count("[data-saved] "+notice("warning")) > 0 {
		t.Errorf("the walk left a game that does not open: %s", games.Text("main"))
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
		what := target["what"].Str()
		if _, ok := target["x"]; !ok {
			return what
		}
		x, y := target["x"].Num(), target["y"].Num()
		if random.IntN(3) > 0 {
			page.TapAt(x, y)
			return what
		}
		walkDoubleTap(t, page, x, y, random.IntN(2) == 0)
		return "twice " + what
	}
}

// walkDoubleTap fails unless the second tap does nothing, or repeats what may be repeated.
func walkDoubleTap(t *testing.T, page *browsertest.Page, x, y float64, afterRedraw bool) {
	doubleTapAt(page, x, y, afterRedraw)
	clicks := page.Eval("clicks").Arr()
	if len(clicks) > 1 && (clicks[0].Str() != clicks[1].Str() || !repeatable.MatchString(clicks[0].Str())) {
		t.Errorf("a double tap pressed %v at %s", clicks, page.Eval("location.hash").Str())
	}
}
