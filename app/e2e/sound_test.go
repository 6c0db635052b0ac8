//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

// listener counts the page's audio outputs, and lists the length in milliseconds
// of each sound that starts with samples in it, and each buzz.
var listener = browsertest.Before(`Object.assign(window, {outputs: 0, heard: [], buzzes: []});
	window.AudioContext = class extends AudioContext { constructor() { super(); outputs++ } };
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function () {
		const peak = Math.max(...this.buffer.getChannelData(0));
		if (peak > 0.1 && peak < 1) heard.push(Math.round(1000 * this.buffer.duration));
		start.call(this);
	};
	navigator.vibrate = (pattern) => buzzes.push(pattern)`)

// The sounds, by their lengths.
const (
	stoneSound   = "110"
	refusedSound = "300"
	winSound     = "970"
)

// waitHeard waits for exactly some sounds since it was last called.
func waitHeard(page *browsertest.Page, lengths string) {
	page.Eval(nextFrames)
	page.WaitEval(`heard.join(" ")`, lengths)
	page.Eval("heard.length = 0")
}

// withoutSetting starts the page with a switch turned off.
func withoutSetting(name string) browsertest.Option {
	return browsertest.Before(`localStorage.setItem("sanqi.` + name + `", "off")`)
}

func TestAGameIsHeardAndFelt(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, almostFive, listener, browsertest.Sound(), browsertest.Touch())
	waitMoves(page, 8)
	page.Tap(at("h8"), action("place"))
	waitHeard(page, refusedSound)
	page.WaitEval("String(buzzes.length)", "1")
	page.Tap(at("l8"), action("place"))
	waitHeard(page, stoneSound+" "+winSound)
	page.WaitEval("[outputs, buzzes.length].join()", "1,2")
}

func TestNoAudioIsOpenedBeforeAGestureOrByAJudge(t *testing.T) {
	t.Parallel()
	// The driver's own scripts may count as gestures.
	untouched := browsertest.Before(`Object.defineProperty(navigator, "userActivation", {value: {hasBeenActive: false}})`)
	page := browsertest.Open(t, almostFive, listener, browsertest.Sound(), untouched)
	page.WaitFor(at("a2"))
	page.Eval(`document.querySelector('[data-point="a2"]').click()`)
	waitMoves(page, 9)
	waitHeard(page, "")
	page.WaitEval("String(outputs)", "0")

	page = browsertest.Open(t, "#/tomek", listener, browsertest.Sound())
	page.Click(at("a1"))
	waitPiece(page, "a1", "X")
	waitHeard(page, "")
	page.WaitEval("String(outputs)", "0")
}

func TestMutingIsTwoTapsAwayAndIsKept(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyTomek, listener, browsertest.Sound(), browsertest.Viewport(360, 640))
	page.Click(hook("fold", "more"), action("mute"))
	page.WaitText(action("mute"), "Unmute")
	page.Reload()
	page.Click(at("a1"))
	waitMoves(page, 1)
	waitHeard(page, "")
	page.WaitEval("String(outputs)", "0")
	page.Go("#/settings")
	page.Click(named("sound"))
	waitHeard(page, stoneSound)
}

func TestAPuzzleIsHeard(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/puzzles", listener, browsertest.Sound())
	page.Click(hook("piece", "x"))
	waitHeard(page, refusedSound)
	for range 3 {
		page.Click(action("hint"))
	}
	page.Click(".point.hint")
	page.WaitAttr("[data-outcome]", "data-outcome", "right")
	waitHeard(page, stoneSound+" "+winSound)
}

func TestAGameGoesOnWithoutAudio(t *testing.T) {
	t.Parallel()
	for _, fault := range []string{
		`delete window.AudioContext; delete Navigator.prototype.vibrate; delete Element.prototype.animate`,
		`window.AudioContext = navigator.vibrate = function () { throw new Error("no device") }`,
		`AudioContext.prototype.resume = () => Promise.reject(new Error("not allowed"));
		Object.defineProperty(AudioContext.prototype, "state", {value: "suspended"})`,
	} {
		page := browsertest.Open(t, almostFive, browsertest.Before(fault), browsertest.Sound(), browsertest.Motion(), browsertest.Touch())
		clickPoints(page, "h8 l8")
		waitMoves(page, 9)
		page.Eval(settled)
		page.Click(action("undo"))
		waitMoves(page, 8)
	}
}
