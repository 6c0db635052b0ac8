//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

// spyOnWorkers lists the page's workers, and lets a test hold back or spoil requests.
var spyOnWorkers = browsertest.Before(`
	window.workers = [];
	window.Worker = class extends Worker {
		constructor(url) { super(url); workers.push(this) }
		terminate() { this.ended = true; super.terminate() }
		postMessage(message) {
			if (typeof message !== "string") return super.postMessage(message);
			this.asked = true;
			if (window.crashes-- > 0) return setTimeout(() => this.dispatchEvent(new ErrorEvent("error", {message: "boom"})));
			if (!window.hold) super.postMessage(message);
		}
	}`)

func TestComputerPlaysGomokuOffline(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.GoOffline()
	page.Go(emptyGomoku)
	page.Click(action("new"))
	startGame(page, "3", hook("side", "second"))
	page.WaitContains(".status", "Move 1: Black")
	page.Click(at("a1"))
	waitMoves(page, 3)
	page.Click(action("undo"))
	waitMoves(page, 1)
	page.Click(more, action("swap"))
	waitMoves(page, 2)
	page.WaitContains(".status", "Your move (Black)")
	page.Click(more, action("swap"))
	waitMoves(page, 3)

	// Scattered stones along the edge lose to any opponent that tries.
	for _, point := range []string{"a1", "a4", "a7", "a10", "a13", "a15", "d15", "g15", "j15", "m15", "o15", "o12"} {
		page.Wait(`document.querySelector('.status[data-result], .points[aria-readonly="false"]')`)
		if page.Count(".status[data-result]") == 0 && page.Attr(at(point), "data-piece") == "." {
			page.Click(at(point))
			waitPiece(page, point, "o")
		}
	}
	waitResult(page, "first")
}

func TestPerfectTomekPunishesAMistake(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek/play?start=OO.T/..../X.X./....+X")
	page.Click(action("hint"))
	page.WaitAttr(".hint", "data-point", "c4")
	setOpponent(page, "4")
	page.Click(at("b1"))
	waitResult(page, "second")

	page.Click(more)
	page.WaitContains("dialog "+notice("info"), "stays as it was played")
	page.WaitCount(named("opponent"), 0)
	page.Go("#/games")
	page.WaitContains("[data-saved]", "You – Computer, Perfect")
	page.WaitCount("[data-saved]", 1)
}

func TestTheComputerWaitsWhileOneLooksBack(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=j10.k11.l9")
	setOpponent(page, "1")
	page.Click(hook("ply", "2"))
	setOpponent(page, "2")
	page.Eval(settled)
	page.WaitContains(".status", "The computer is waiting")
}

func TestAStaleAnswerIsNeverPlayed(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku, spyOnWorkers)
	setOpponent(page, "1")
	page.Eval("window.hold = true")
	page.Click(at("h8"))
	page.Wait("workers[0]?.asked")
	page.WaitFor(".status[data-thinking]")
	page.Click(action("undo"))
	page.Wait("workers[0].ended")
	page.Eval(`workers[0].dispatchEvent(new MessageEvent("message", {data: "=a1"}))`)

	page.Click(at("j10"))
	page.Wait("workers[1]?.asked")
	page.Click(action("stop"))
	page.Wait("workers[1].ended")
	page.Eval("window.hold = false")
	page.Click(action("go-on"))
	waitMoves(page, 2)
	waitPiece(page, "a1", ".")
}

func TestACrashedWorkerIsRestarted(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku, spyOnWorkers)
	setOpponent(page, "1")
	page.Eval("window.crashes = 1")
	page.Click(at("h8"))
	waitMoves(page, 2)
	page.WaitEval("workers.length", "2")

	page.Eval("window.crashes = 3")
	page.Click(at("a1"))
	page.WaitContains(notice("error"), "could not move")
	page.Click(action("go-on"))
	waitMoves(page, 4)
}
