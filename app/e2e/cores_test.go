//go:build !js

package e2e

import (
	"fmt"
	"math"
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

// BenchmarkCores times the work that is shared among workers, with the start of those, as on a device
// with one core and with two. Each figure is the geometric mean over its positions, since a few take most of the time.
func BenchmarkCores(b *testing.B) {
	first := func(count int) string { return strings.Join(strings.Split(sixtyMoves, ".")[:count], ".") }
	for _, work := range []struct {
		name, address, click, until string
		moves                       []string
	}{
		{"lines", "analysis?rule=renju&start=15", `input[name="engine"]`, `.status[data-depth="18"]`, []string{
			"h8.h9.k9", "h8.i9.j7", "h8.i9.g7.g9", "h8.h9.f6.i7", "h8.i9.j6.h6.k8", "h8.h9.i6.g8.i10.j9",
			"h8.i9.f6.g8.f9", "h8.h9.h6.i8", "d4.f6.i4", "h8.i9.h6.j8.h10.h9", "h8.h9.j8.g8", "h8.i9.k6",
		}},
		{
			"defences", "analysis?start=15", action("defences"), `.analysis:has([data-action="defences"][aria-pressed="true"]) .status[aria-busy="false"]`,
			[]string{first(5), first(7), first(11), first(31), first(41), first(51)},
		},
		{"review", "play?start=15", action("review"), "[data-graph]", []string{sixtyMoves}},
	} {
		b.Run(work.name, func(b *testing.B) {
			s := samples{}
			for range b.N {
				for _, cores := range []int{1, 2} {
					var logs float64
					for _, moves := range work.moves {
						page := browsertest.Open(b, "#/gomoku/"+work.address+"&moves="+moves, withCores(cores), browsertest.Before(`localStorage["sanqi.hide.engine"] = "on"`))
						page.WaitSaved()
						took := timeClick(page, work.click, work.until)
						logs += math.Log(took)
						page.Close()
					}
					s.add(fmt.Sprint(cores, "-cores-ms"), math.Exp(logs/float64(len(work.moves))))
				}
			}
			s.report(b)
		})
	}
}
