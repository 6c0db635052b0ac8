//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

// In blunders White ignores a three, Black lets the open four go and later
// passes up a five, and Black wins all the same.
const blunders = "h8.h9.i8.i9.j8.a1.a15.o1.k8.g8.o15.a8.l8"

func TestAReviewInTheRealWorker(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", spyOnWorkers, browsertest.Before("window.hold = true"))
	page.GoOffline()
	page.Go("#/gomoku/play?moves=" + blunders)
	page.Click(action("review"))
	page.WaitFor("progress")
	page.Wait("workers[0]?.asked")
	page.Click(action("cancel-review"))
	page.Wait("workers[0].ended")
	page.Eval("window.hold = false")
	page.Click(action("start-review"), action("show-losing"))
	waitMoves(page, 12)
	page.Click(action("try-11"))
	page.Wait(focusedPoint)
	page.Type("l8")
	page.Press("Enter")
	waitOutcome(page, "right")

	page.Click(hook("note", "6"), action("better-line"))
	page.WaitFor("[data-line-step]")
	page.Click(action("analyse"))
	page.WaitFor(action("threat"))
	waitMoves(page, 5) // where that line begins
	page.Click(action("leave"))
	page.WaitFor("[data-graph]")
	page.Click(action("leave"))
	waitResult(page, "first")

	page.Go("#/gomoku/review?start=15&moves=b5.c5.b12.d5.o1.e5.a15.f3.c12.h4.d13.i4.d14.o8")
	page.Click(hook("note", "14"), action("losing-line"), action("line-first"))
	page.WaitContains("[data-line-step]", "o8")

	page.Go("#/tomek/review?moves=a1.a2.b1.b2.c1.c2.d4.d2")
	page.WaitText(".tabs [aria-current]", "Play")
	page.Click("[data-graph]") // in its middle
	waitMoves(page, 4)
	page.Press("ArrowRight", "ArrowUp")
	waitMoves(page, 6)
	page.Click(action("try-again"), at("a4"))
	waitOutcome(page, "wrong")
	page.Click(at("d1"), action("next-note"), at("d1"))
	page.WaitContains(".status", "completes the line a1–d1")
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
