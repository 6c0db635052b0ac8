//go:build !js

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// quietGame returns n random moves on 19×19 that make no five.
func quietGame(n int) []string {
	random := rand.New(rand.NewPCG(1, 1))
	var state game.State
	state, _ = gomoku.NewState(gomoku.NewBoard(19), game.First, gomoku.Freestyle)
	var moves []string
	for len(moves) < n {
		move := game.Point{Col: 1 + random.IntN(17), Row: 1 + random.IntN(17)}.String()
		if next, err := state.Play(move); err == nil && !next.Result().Over {
			state, moves = next, append(moves, move)
		}
	}
	return moves
}

// timeClick clicks an element and returns the milliseconds until a selector matches.
func timeClick(page *browsertest.Page, click, until string) float64 {
	page.WaitFor(click)
	return page.Eval(fmt.Sprintf(`%s.then(() => new Promise((done) => {
		const target = document.querySelector(%q), start = performance.now();
		new MutationObserver((_, observer) => {
			const now = performance.now();
			if (document.querySelector(%q)) { observer.disconnect(); done(now - start) }
		}).observe(document, {subtree: true, attributes: true, childList: true});
		target.click();
	}))`, settled, click, until)).Num()
}

func afterMove(n int) string { return ".status" + hook("moves", strconv.Itoa(n)) }

// BenchmarkClick plays moves 151 to 191 with the threat overlay on.
func BenchmarkClick(b *testing.B) {
	moves := quietGame(191)
	s := samples{}
	for range b.N {
		for name, slowdown := range map[string]float64{"full-speed-ms": 1, "4x-slower-ms": 4, "4x-slower-phone-ms": 4} {
			options := []browsertest.Option{browsertest.Before(`localStorage["sanqi.show.threats"] = "on"`)}
			if strings.Contains(name, "phone") {
				options = append(options, phone...)
			}
			page := browsertest.Open(b, "#/gomoku/play?moves="+strings.Join(moves[:150], "."), options...)
			page.Click(action("keep"))
			page.WaitFor(".threats")
			if err := (proto.EmulationSetCPUThrottlingRate{Rate: slowdown}).Call(page.Rod); err != nil {
				b.Fatal(err)
			}
			for i := 150; i < len(moves); i++ {
				s.add(name, timeClick(page, at(moves[i]), afterMove(i+1)))
			}
			page.Close()
		}
	}
	s.report(b)
}

// BenchmarkInterrupt stops the strongest level in mid-search.
func BenchmarkInterrupt(b *testing.B) {
	page := browsertest.Open(b, "#/gomoku/play?moves=j10.k11")
	page.Click(more)
	page.WaitFor(named("opponent"))
	page.Fill(named("opponent"), page.Eval(`String(document.querySelector('[name="opponent"]').length - 1)`).Str())
	closeDialog(page)
	think := func() {
		page.WaitFor(".status[data-thinking]")
		page.Eval(`new Promise((done) => setTimeout(done, 200))`)
	}
	s := samples{}
	for range 9 * b.N {
		page.Click(at("l9"))
		think()
		s.add("stop-ms", timeClick(page, action("stop"), action("go-on")))
		page.Click(action("go-on"))
		think()
		s.add("undo-ms", timeClick(page, action("undo"), afterMove(2)))
	}
	page.Click(at("l9"))
	think()
	page.Click(action("new"))
	s.add("new-game-ms", timeClick(page, action("start"), afterMove(0)))
	s.report(b)
}

// BenchmarkTomekValues switches on the value of every square, in a page that
// has just started, for the empty board and each kind of place for the T.
func BenchmarkTomekValues(b *testing.B) {
	worst := 0.0
	for range b.N {
		for _, start := range []string{"..../..../..../....", "T.../..../..../....", ".T../..../..../....", "..../.T../..../...."} {
			page := browsertest.Open(b, "#/tomek/play?start="+start)
			worst = max(worst, timeClick(page, named("show.values"), ".value-draw"))
			page.Close()
		}
	}
	samples{"worst-ms": {worst}}.report(b)
}

// keepMemory exposes the Go program's memory.
var keepMemory = browsertest.Before(`const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => { const made = await instantiate(...args); window.goMemory = made.exports.mem; return made }`)

// BenchmarkMemory weighs the page after each of three rounds of 1,000 moves and
// 200 changes of screen.
func BenchmarkMemory(b *testing.B) {
	page := browsertest.Open(b, "#/", keepMemory)
	screens, moves := addresses(page), quietGame(100)
	const frame = `await new Promise((done) => setTimeout(done, 20));`
	s := samples{}
	for round := 1; round <= 3; round++ {
		for i := range 10 {
			page.Go("#/gomoku/play?start=19")
			page.WaitFor(hook("screen", "/gomoku/play") + " " + afterMove(0))
			page.Eval(fmt.Sprintf(`(async () => { for (const move of %q.split(" ")) {
				document.querySelector('[data-point="' + move + '"]').click(); %s } })()`, strings.Join(moves, " "), frame))
			waitMoves(page, len(moves))
			for j := range 20 {
				page.Go(screens[(i*20+j)%len(screens)])
				page.Eval(settled)
			}
		}
		page.Go("#/")
		page.Eval(settled)
		collected := proto.HeapProfilerCollectGarbage{}.Call(page.Rod)
		heap, err := proto.RuntimeGetHeapUsage{}.Call(page.Rod)
		if collected != nil || err != nil {
			b.Fatal(collected, err)
		}
		s.add(fmt.Sprintf("round%d-go-MB", round), page.Eval("goMemory.buffer.byteLength").Num()/1e6)
		s.add(fmt.Sprintf("round%d-js-MB", round), heap.UsedSize/1e6)
	}
	s.report(b)
}
