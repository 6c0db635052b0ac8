//go:build !js

package e2e

import (
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// In blunders White ignores a three, Black lets the open four go and later
// passes up a five, and Black wins all the same.
const blunders = "h8.h9.i8.i9.j8.a1.a15.o1.k8.g8.o15.a8.l8"

func TestReviewOfAGomokuGame(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.GoOffline()
	page.Go("#/gomoku/play?moves=" + blunders)
	page.Click(action("review"), hook("note", "6"))
	page.WaitContains(".status", "This leaves an open three at h8–j8 unanswered.")
	page.WaitCount(".point.hint", 1)
	page.WaitCount(hook("kind", "losing"), 1)
	page.Click(hook("note", "11"))
	page.WaitContains(".status", "l8 wins: it makes five, h8–l8.")

	page.Click(action("try-6"))
	waitPiece(page, "a1", ".")
	page.Click(at("b2"))
	waitOutcome(page, "wrong")
	page.WaitContains(".status", "open three")
	page.Click(at("h8"))
	page.WaitContains(notice("error"), "already taken")
	page.Click(action("try-11"))
	page.Wait(focusedPoint)
	page.Type("l8")
	page.Press("Enter")
	waitOutcome(page, "right")

	page.Click(hook("note", "6"))
	waitMoves(page, 6)
	page.Click(action("analyse"))
	page.WaitFor(action("threat"))
	waitMoves(page, 6)
	page.Click(action("leave"))
	page.WaitFor("[data-graph]")
	page.Click(action("leave"))
	waitResult(page, "first")
}

func TestReviewPutsTheUnblockedThreeFirst(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/review?moves=g8.j10.h7.k10.f7.k11.g7.i9.i7.l9.e7")
	page.WaitContains("[data-summary]", "move 8. This leaves an open three at f7–h7 unanswered.")
	page.WaitAttr(".notes li:first-child [data-note]", "data-note", "8")
	page.Click(action("show-losing"))
	waitMoves(page, 8)
	page.WaitContains(".status", "blocks the open three at f7–h7")
	page.Click(action("try-again"), at("l12"))
	waitOutcome(page, "wrong")
}

func TestReviewShowsAWinByThreatsFromBothSides(t *testing.T) {
	t.Parallel()
	// Black allows White's win that begins at f4, and White allows Black's at d12.
	page := browsertest.Open(t, "#/gomoku/review?start=15&moves=b5.c5.b12.d5.o1.e5.a15.f3.c12.h4.d13.i4.d14.o8")
	page.Click(hook("note", "14"))
	page.WaitContains(".status", "wins: it starts an attack that leads to")
	page.Click(action("better-line"), action("line-first"))
	page.WaitCount(".plan", 1)
	page.Click(action("losing-line"), action("line-first"))
	page.WaitAttr(at("o8"), "data-piece", ".")
	page.WaitContains("[data-line-step]", "o8")
	page.Click(action("losing-line"))
	waitPiece(page, "o8", "o")
}

func TestReviewOfARenjuOpening(t *testing.T) {
	t.Parallel()
	// The fourth and fifth stones are as bad as can be, and Black then leaves a three unblocked.
	const rest = ".c2.o1.d2.o15.e2"
	for fifth, link := range map[string]string{
		"White picked it": "rule=renju.rif&moves=h8.h9.j6.choose-swap.b2.choose-a15.choose-i7.a15",
		"in a tournament": "rule=renju&moves=h8.h9.j6.b2.a15",
	} {
		page := browsertest.Open(t, "#/gomoku/review?"+link+rest)
		page.WaitContains("[data-summary]", "move 9. This leaves an open three at b2–d2 unanswered.")
		page.WaitContains("[data-opening]", "D13 Yusei")
		for _, ply := range []string{"1", "2", "3", "4", "5"} {
			page.WaitCount(hook("note", ply), 0)
		}
		page.WaitCount("[data-swapped]", strings.Count(link, "swap"))
		page.Click(hook("ply", "5"))
		page.WaitContains(".status", fifth)
	}
}

func TestReviewOfAnOpeningThatIsNotOver(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/review?rule=standard.swap2&moves=a1.h8.o15.choose-add.h9")
	page.WaitContains("[data-summary]", "no serious mistake")
	page.WaitAttr("[data-graph]", "aria-valuemax", "4")
}

func TestReviewOfATomekGameAndItsGraph(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek/play")
	clickPoints(page, "a1 a2 b1 b2 c1 c2 d4 d2")
	page.Click(action("review"))
	page.WaitContains("[data-summary]", "X lost the game at move 7.")
	page.WaitText(".tabs [aria-current]", "Play")
	page.Click("[data-graph]") // in its middle
	waitMoves(page, 4)
	page.WaitContains(".status", "A draw with best play")
	page.Press("ArrowRight", "ArrowUp")
	page.WaitAttr(".status", "data-better", "d1")
	page.Click(action("try-again"), at("a4"))
	waitOutcome(page, "wrong")
	page.Click(at("d1"))
	waitOutcome(page, "right")
	page.Click(action("next-note"), at("d1"))
	page.WaitContains(".status", "completes the line a1–d1")
	page.Click(action("leave"))
	waitMoves(page, 8)
}

func TestReviewCanBeCancelledAndStartedAgain(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/review?moves="+blunders, spyOnWorkers, browsertest.Before("window.hold = true"))
	page.WaitFor("progress")
	page.Wait("workers[0]?.asked")
	page.Click(action("cancel-review"))
	page.Wait("workers[0].ended")
	page.Eval("window.hold = false")
	page.Click(action("start-review"))
	page.WaitFor("[data-graph]")
}

func TestReviewOfARecordThatStopsShortOfTheFive(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek/review?moves=a1.a2.b1.b2.c1.c2")
	page.WaitContains("[data-summary]", "O lost the game at move 6.")
}

func TestReviewWithoutAGame(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/review")
	page.WaitContains(notice("info"), "no game to review")
	page.Go("#/gomoku/review?id=gone")
	page.WaitFor(notice("error"))
	page.Go("#/gomoku/review?moves=h8.h9.h9")
	page.WaitContains(notice("error"), "Move 3 (h9) is illegal")
	page.WaitAttr("[data-graph]", "aria-valuemax", "2")
}

// sixtyMoves is a game between two of the lower levels. It is slow to review,
// being open to the end and full of mistakes.
const sixtyMoves = "g7.h6.g6.i7.f5.g5.j8.h7.h5.i4.i6.h4.g4.f3.h8.j7.f6.e5.k7.i9.f7.e3.f4.f8.k8.i8.k6.k5.e8.d9." +
	"e6.d7.g8.d5.i10.h9.h3.i2.d6.c6.e4.f11.g10.g9.j9.h11.j10.k10.j12.j11.i11.h12.h13.f10.f9.g11.e9.e10.d3.c2.resign-1"

// BenchmarkReview times a review from the click to the graph, the start of the
// worker included.
func BenchmarkReview(b *testing.B) {
	s := samples{}
	for range 3 * b.N {
		for name, rules := range map[string]string{"19x19-ms": "start=19", "15x15-ms": "start=15"} {
			page := browsertest.Open(b, "#/gomoku/play?"+rules+"&moves="+sixtyMoves)
			page.WaitSaved()
			s.add(name, timeClick(page, action("review"), "[data-graph]"))
			page.Close()
		}
	}
	s.report(b)
}

func TestAnalysingARecordLeavesItsReviewAlone(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=h8.h9.i8.i9.j8.a1.a15.o1.k8.g8.o15.a8.l8")
	page.Click(action("keep"))
	page.WaitCount(action("keep"), 0) // what lies below it moves up
	page.Click(action("review"), hook("note", "6"), action("analyse"))
	page.WaitFor(hook("screen", "/gomoku/analysis") + " .board")
	page.Click(at("c3"))
	waitPiece(page, "c3", "x")
	page.Back()
	page.WaitFor(hook("note", "11"))
	page.Go("#/games")
	page.WaitContains("[data-saved]", "13 moves · Black wins")
}

func TestReviewCallsNoUnfinishedGameLost(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/review?moves=j10.a1.k10")
	if summary := page.Text("[data-summary]"); strings.Contains(summary, "lost") {
		t.Error(summary)
	}
}
