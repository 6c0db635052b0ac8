package e2e

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// withCores makes the page believe that the device has so many.
func withCores(count int) browsertest.Option {
	return browsertest.Before(fmt.Sprintf(`Object.defineProperty(navigator, "hardwareConcurrency", {value: %d})`, count))
}

const livingWorkers = "workers.filter(w => !w.ended).length"

func TestAReviewIsTheSameOnAnyNumberOfCores(t *testing.T) {
	t.Parallel()
	var reviews []string
	for _, cores := range []int{1, 3} {
		page := browsertest.Open(t, "#/gomoku/review?start=15&moves="+blunders, spyOnWorkers, withCores(cores))
		page.WaitFor("[data-graph]")
		reviews = append(reviews, page.Eval(`[...document.querySelectorAll("[data-graph], [data-note]")].map(e => e.innerHTML).join()`).Str())
		page.WaitEval("workers.length", map[int]string{1: "1", 3: "4"}[cores])
		page.WaitEval(livingWorkers, "1")
		page.Close()
	}
	if reviews[0] != reviews[1] {
		t.Errorf("on one core:\n%s\non three:\n%s", reviews[0], reviews[1])
	}
}

func TestHelpersEndWithTheirSearchAndAreReplacedAfterACrash(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/analysis?rule=renju&start=15&moves=h8.i9.j8", spyOnWorkers, withCores(2))
	page.Wait("workers.length > 2")
	page.Eval(`workers[1].dispatchEvent(new ErrorEvent("error", {message: "boom"}))`)
	page.Wait("workers[0].ended && workers[2].ended && " + livingWorkers + " > 2")
	page.Wait(`document.querySelector(".status").dataset.depth > 6`)
	page.Go("#/")
	page.WaitEval(livingWorkers, "0")
}

// BenchmarkCores times the work that is shared among workers, with the start of those, as
// on a device with one core and with two. Each figure is the sum over its positions.
func BenchmarkCores(b *testing.B) {
	s, moves := samples{}, strings.Split(sixtyMoves, ".")
	board := func(played int) string {
		return "#/gomoku/analysis?start=15&moves=" + strings.Join(moves[:played], ".")
	}
	for range b.N {
		for _, cores := range []int{1, 2} {
			timed := func(address, click, until string) float64 {
				page := browsertest.Open(b, address, withCores(cores), browsertest.Before(`localStorage["sanqi.hide.engine"] = "on"`))
				defer page.Close()
				page.WaitSaved()
				return timeClick(page, click, until)
			}
			var lines, defences float64
			for _, played := range []int{2, 3, 6, 7, 10, 11} {
				lines += timed(board(played), `input[name="engine"]`, `.status[data-depth="17"]`)
			}
			for _, played := range []int{3, 5, 7, 11, 31, 41, 51} {
				defences += timed(board(played), action("defences"), `.analysis:has([data-action="defences"][aria-pressed="true"]) .status[aria-busy="false"]`)
			}
			s.add(fmt.Sprint("lines-", cores, "-ms"), lines)
			s.add(fmt.Sprint("defences-", cores, "-ms"), defences)
			s.add(fmt.Sprint("review-", cores, "-ms"), timed("#/gomoku/play?start=15&moves="+sixtyMoves, action("review"), "[data-graph]"))
		}
	}
	s.report(b)
}
