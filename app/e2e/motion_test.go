//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"sanqi/app/internal/browsertest"
)

// heldMotion stops each animation that the page starts at its first frame, and
// lists them in window.held. Its seek shows them all at some millisecond.
var heldMotion = browsertest.Before(`window.held = [];
	const animate = Element.prototype.animate;
	Element.prototype.animate = function (...args) { const a = animate.apply(this, args); a.pause(); held.push(a); return a };
	window.seek = (ms) => held.forEach((a) => { a.currentTime = ms });
	window.release = () => held.splice(0).forEach((a) => a.finish());
	window.middle = (e) => { const r = e.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] };
	window.over = (e) => document.elementFromPoint(...middle(e)).dataset.point`)

const (
	nextFrames = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`
	// almostFive is won by Black at l8.
	almostFive = "#/gomoku/play?start=15&moves=h8.h9.i8.i9.j8.j9.k8.a1"
)

// wantMotion checks which points have been animated since it was last called, and lets them finish.
func wantMotion(t *testing.T, page *browsertest.Page, after, want string) {
	t.Helper()
	page.Eval(nextFrames)
	if got := page.Eval(`[...new Set(held.map((a) => a.effect.target.dataset.point).filter(Boolean))].join(" ")`).Str(); got != want {
		t.Errorf("%s animates %q, want %q", after, got, want)
	}
	page.Eval("release()")
}

func TestAStoneLandsOnlyWhenItIsPlayed(t *testing.T) {
	t.Parallel()
	for address, piece := range map[string]string{emptyGomoku: "x", emptyTomek: "X"} {
		page := browsertest.Open(t, address, heldMotion, browsertest.Motion())
		page.Click(at("b2"))
		waitPiece(page, "b2", piece)
		wantMotion(t, page, "a move", "b2")
		page.Click(at("b2"))
		page.WaitFor(notice("error"))
		wantMotion(t, page, "a redraw", "")
		clickPoints(page, "c2 c3") // the second is taken while the first has not landed
		waitMoves(page, 3)
		page.Eval(nextFrames + ".then(release)")
		page.Click(action("undo"))
		waitMoves(page, 2)
		wantMotion(t, page, "an undo", "")
		page.WaitSaved()
		page.Reload()
		waitMoves(page, 2)
		wantMotion(t, page, "a reload", "")
	}
}

func TestTheWinningLineDrawsItself(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, almostFive, heldMotion, browsertest.Motion())
	page.Click(at("l8"))
	const line = `getComputedStyle(document.querySelector(".strokes .win"))`
	page.WaitEval(line+".opacity", "0")
	page.Eval("seek(380)")
	page.Wait(fmt.Sprintf(`%[1]s.opacity === "1" && Math.abs(parseFloat(%[1]s.strokeDashoffset) - 2) < 1`, line))
	wantMotion(t, page, "a win", "l8 h8 i8 j8 k8")
	page.WaitEval(line+".strokeDasharray", "none")
}

func TestAJunqiPieceTravelsRoundACornerAndFalls(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "open", junqiEnding, "", 0, heldMotion, browsertest.Motion())
	clickPoints(page, "e6 a7")
	waitPiece(page, "e6", ".")
	waitPiece(page, "a7", "c")
	page.WaitCount(".motion .point", 2)
	page.WaitCount("[data-point], [data-piece]", 60)
	const mover = `document.querySelector(".motion .red")`
	way := page.Eval(`[...new Set(Array.from({length: 100}, (_, i) => (seek(3 * i + 30), over(` + mover + `))).filter(Boolean))].join(" ")`).Str()
	if want := "e6 d6 c6 c7 b7 a7"; way != want {
		t.Errorf("the engineer passes %s, want %s", way, want)
	}
	page.WaitCount(".motion .red i", 1)
	page.WaitCount(".motion .blue i", 0)
	page.Click(action("undo"))
	page.WaitCount(".motion *", 0)
}

func TestAJunqiMoveIsPlayedOnlyOnceTheCoverIsLifted(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiEnding, "", 0, heldMotion, browsertest.Motion())
	page.Click(action("uncover"))
	clickPoints(page, "a6 a7")
	page.WaitFor(hook("cover", "blue"))
	wantMotion(t, page, "a move under the cover", "")
	page.Click(action("uncover"))
	page.WaitCount(".motion .blue i", 1)
	// The marshal is drawn as Blue knows it: like its hidden neighbour, less the marks of a point.
	page.Wait(`(({classList, textContent}) => textContent === "" &&
		[...classList].every((name) => document.querySelector('[data-point="e6"]').classList.contains(name)))(document.querySelector(".motion .red"))`)
	wantMotion(t, page, "lifting the cover", "a7")
	page.WaitCount(".motion *", 0)
}

func TestACollisionAtTheEdgeDoesNotMakeThePageScroll(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "open", ".z.../...../...../...../...../....c/....A/...../...../...../...../.Z... red", "", 0, heldMotion, browsertest.Motion(), browsertest.Viewport(320, 640))
	clickPoints(page, "e6 e7")
	page.WaitCount(".motion .burst", 1)
	page.Wait(`[0, 200, 400, 550, 800].every((ms) => (seek(ms), document.documentElement.scrollWidth <= document.documentElement.clientWidth))`)
}

func TestNothingMovesWhereMotionIsReduced(t *testing.T) {
	t.Parallel()
	reduced := browsertest.Media("prefers-reduced-motion", "reduce")
	page := browsertest.Open(t, almostFive, heldMotion, reduced)
	page.Click(at("l8"))
	page.WaitCount(".strokes .win", 1)
	wantMotion(t, page, "a win", "")

	page = savedJunqi(t, "open", junqiEnding, "", 0, heldMotion, reduced)
	clickPoints(page, "e6 a7")
	waitMoves(page, 1)
	wantMotion(t, page, "a collision", "")
	page.WaitCount(".motion *", 0)
}
