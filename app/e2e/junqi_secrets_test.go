//go:build !js

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// twinLayout has little in common with plainLayout but the two corners of its front rank.
const twinLayout = "CIGFA/H.X.D/BE.CI/F.X.G/IMDEH/GHMZM"

// everything is a script for all that the page and its address hold, with each
// element's attributes in order and each field's value.
const everything = `(function dump(node) {
	if (node.nodeType !== Node.ELEMENT_NODE) return node.textContent
	if (node.matches('.slot:empty, .colophon')) return '' // which of its slots the shell uses depends on timing
	const attributes = [...node.attributes].map(a => a.name + '=' + a.value).sort()
	return '<' + [node.tagName, ...attributes, node.value].join(' ') + '>' + [...node.childNodes].map(dump).join('') + '\n'
})(document.querySelector('main')) + document.title + location.hash + JSON.stringify(history.state)`

// accidents are the IDs, the times and the ports, in which any two visits differ.
var accidents = regexp.MustCompile(`(\?id|data-saved|data-layout)=\w+|\d{4}-\d\d-\d\d \d\d:\d\d|127\.0\.0\.1:\d+`)

// snapshot returns all that somebody who looks at the page could learn from it.
func snapshot(page *browsertest.Page) string {
	page.Eval(settled)
	return accidents.ReplaceAllString(page.Eval(everything).Str(), "")
}

// layoutsScreen matches a layout on the screen of layouts, and not one on the sheet, which lists them too.
const layoutsScreen = `[data-screen="/junqi/layouts"] [data-layout]`

// A twin is one of two games between two people that differ only in what the
// watcher may not know: the other's army, and what the other does in private.
type twin struct {
	*browsertest.Page
	watcher string
	odd     bool // this is the one in which the other has twinLayout, and is busy
	steps   []string
	seen    []string
}

// look notes what the watcher sees, once a selector matches.
func (w *twin) look(step, selector string) {
	w.WaitFor(selector)
	w.steps, w.seen = append(w.steps, step), append(w.seen, snapshot(w.Page))
}

func (w *twin) lookAtCover(step, colour string) { w.look(step, hook("cover", colour)) }

// lift lifts a colour's cover. The watcher looks on only if it is their own.
func (w *twin) lift(step, colour string) {
	w.lookAtCover(step+", covered", colour)
	w.Click(action("uncover"))
	if colour == w.watcher {
		w.look(step, `.points[aria-readonly="false"]`)
	}
}

func (w *twin) army(colour string) string {
	if w.odd && colour != w.watcher {
		return twinLayout
	}
	return plainLayout
}

// setUp takes a colour through the editor, up to the button that ends its turn.
func (w *twin) setUp(step, colour string) {
	w.lookAtCover(step+", covered", colour)
	w.Click(action("uncover"))
	w.WaitFor("[data-point]")
	if first := strings.ToUpper(w.Eval(onBoard).Str()); first == plainLayout || first == twinLayout {
		w.Eval(`reportError(new Error("the editor begins with an army that was set up before"))`)
	}
	openArmy(w.Page, w.army(colour))
	if colour == w.watcher {
		w.look(step, action("ready"))
	} else if w.odd {
		w.Fill(named("layout"), "shared") // as one that both can see is called
		w.Click(action("submit-layout"), action("mirror"), action("submit-layout"), action("delete"), action("mirror"))
		w.Fill(named("layout"), "half a name")
	}
}

// fiddle does in private what leaves no move: a guess, a hint, and moves that are refused.
func (w *twin) fiddle(colour, enemyPiece, ownFlag string) {
	if !w.odd || colour == w.watcher {
		return
	}
	w.Click(at(enemyPiece), hook("guess", "B"), action("hint"))
	w.WaitContains(".status", "Hint")
	w.Click(more)
	w.Fill(named("move"), ownFlag+"-c6")
	w.Click(action("submit-move"))
	w.WaitFor(notice("error"))
	closeDialog(w.Page)
	w.Click(at(ownFlag))
}

func (w *twin) elsewhere(step string) {
	for _, screen := range []struct{ address, selector string }{
		{"#/junqi/layouts", layoutsScreen}, {"#/games", "[data-saved]"}, {"#/junqi/review", action("leave")}, {"#/", action("continue")},
	} {
		w.Go(screen.address)
		w.look(step+": "+screen.address, screen.selector)
		w.Back()
	}
}

func (w *twin) prepare() {
	openLayout(w.Page)
	w.Fill(named("layout"), "shared")
	w.Click(action("submit-layout"))
	w.Go("#/junqi/play?rule=open&start=ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/" + plainLayout)
	waitMoves(w.Page, 0)
	w.Click(at("a6"), at("b5")) // a game to come back to, with no computer whose reply would differ
	waitMoves(w.Page, 1)
	newJunqi(w.Page, "hidden", "0")
	w.Click(action("start"))

	for _, colour := range []string{"red", "blue"} {
		w.setUp("set-up of "+colour, colour)
		w.Click(action("cancel"))
		w.look("Cancel by "+colour, action("restore"))
		w.Click(action("restore"))
		w.lift("set-up of "+colour+" brought back", colour)
		w.Reload()
		w.lift("set-up of "+colour+" reloaded", colour)
		w.Go("#/junqi/layouts")
		w.look("the layouts during the set-up of "+colour, layoutsScreen)
		w.Back()
		w.lift("Back to the set-up of "+colour, colour)
		waitArmy(w.Page, w.army(colour))
		w.Click(action("ready"))
	}
}

func (w *twin) play() {
	w.lift("the start", "red")
	w.fiddle("red", "c7", "d1")
	w.Click(action("new"))
	w.look("the sheet", ".new-game")
	w.Click(action("close"))
	w.lift("the sheet closed", "red")
	w.fiddle("red", "c7", "d1")
	clickPoints(w.Page, "a6 a7")
	w.lookAtCover("a collision", "blue")
	w.Click(hook("losses", "red"))
	w.look("the fallen, covered", hook("fallen", "red"))
	closeDialog(w.Page)
	w.lift("a collision", "blue")
	w.elsewhere("in mid-game")
	w.lift("Back", "blue")
	w.Reload()
	w.lift("a reload", "blue")
	clickPoints(w.Page, "a7 a6")

	w.lookAtCover("a quiet move", "red")
	w.Click(action("undo"))
	w.lift("the quiet move undone", "blue")
	w.fiddle("blue", "c6", "b12")
	w.Click(action("undo"))
	w.look("asked to take the collision back", action("agree-first"))
	w.Click(action("agree-first"), action("decline"))
	w.lift("that declined", "blue")
	w.Click(action("first"))
	w.lift("the start in the move list", "red")
	clickPoints(w.Page, "a6 b5")
	w.look("asked to play on from there", action("agree-second"))
	w.Click(action("agree-second"), action("agree-first"))
	w.lift("played on", "blue")
	w.WaitFor("[data-assisted]")
	w.elsewhere("assisted")
	w.lift("before the next game", "blue")

	w.Click(action("new"), action("start"))
	w.setUp("the next game", "red")
	w.Click(action("ready"))
	w.setUp("the next game", "blue")
	w.Click(action("cancel"), action("close"))
	w.lift("the next game cancelled", "blue")
}

func TestASeatSeesTheSameInTwoGamesThatDifferInWhatItMayNotKnow(t *testing.T) {
	t.Parallel()
	for _, watcher := range []string{"red", "blue"} {
		t.Run(watcher, func(t *testing.T) {
			t.Parallel()
			var twins [2]twin
			for i := range twins {
				twins[i] = twin{Page: browsertest.Open(t, "#/junqi/layouts"), watcher: watcher, odd: i == 1}
				twins[i].prepare()
				twins[i].play()
			}
			for i, step := range twins[0].steps {
				if a, b := firstDifference(twins[0].seen[i], twins[1].seen[i]); a != b {
					t.Errorf("%s: the page tells a secret:\n%s\n%s", step, a, b)
				}
			}
		})
	}
}

func firstDifference(a, b string) (lineOfA, lineOfB string) {
	for lineOfA == lineOfB && a+b != "" {
		lineOfA, a, _ = strings.Cut(a, "\n")
		lineOfB, b, _ = strings.Cut(b, "\n")
	}
	return lineOfA, lineOfB
}

func TestTakingBackACollisionAgainstTheComputerMarksTheGame(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiStart, "a6-a7.b7-b8", 1, phone...)
	page.Tap(action("undo"))
	page.WaitContains("dialog", "marked as assisted for good")
	page.Tap(action("decline"))
	page.WaitCount("dialog, [data-assisted]", 0)
	waitMoves(page, 2)
	page.Tap(action("undo"), action("agree-first"))
	waitMoves(page, 0)
	page.Reload()
	page.WaitFor("[data-assisted]")
	page.Tap(at("a6"), at("b5"))
	page.WaitFor(`.status[data-moves="2"]`)
	page.Go("#/games")
	page.WaitContains("[data-saved]", "Assisted")
}
