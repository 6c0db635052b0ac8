//go:build !js

package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/app/internal/engine/job"
	"sanqi/rules/junqi"
)

// twinWorker starts a second worker just as the page starts its own, and offers
// ask, which gives it a request and returns the reply and its milliseconds.
var twinWorker = browsertest.Before(`const Real = Worker;
	window.Worker = class extends Real {
		constructor(url) { super(url); window.twin ??= new Real(url) }
		postMessage(message) {
			if (message instanceof WebAssembly.Module) twin.postMessage(message);
			super.postMessage(message);
		}
	};
	window.ask = (request) => new Promise((done) => {
		const start = performance.now();
		twin.onmessage = (e) => done({reply: e.data, ms: performance.now() - start});
		twin.postMessage(request);
	})`)

// BenchmarkJunqiMove has the top level play itself in the worker, one game in
// each mode of both games, and times every move from the request to the reply. The
// first includes the worker's start.
func BenchmarkJunqiMove(b *testing.B) {
	page := browsertest.Open(b, "#/junqi/new", twinWorker)
	page.Click(action("start"), action("hint"))
	page.WaitContains(".status", "Hint")
	s := samples{}
	const expert = 4
	measure := func(rules junqi.Rules) {
		name, mode := rules.Board.Name, rules.Mode.String()
		var times []float64
		for seed := range uint64(b.N) {
			for state := junqi.RandomStart(rules, rand.New(rand.NewPCG(seed, 0))); !state.Result().Over; {
				request := job.Request{Game: name, Task: job.Move, Level: expert, Seed: uint64(len(times)), Position: state.View(state.ToMove()).String()}
				answer := page.Eval(fmt.Sprintf("ask(%q)", request)).Map()
				next, err := state.Play(job.ParseReply(answer["reply"].Str()).Text)
				if err != nil {
					b.Fatal(err)
				}
				state, times = next.(junqi.State), append(times, answer["ms"].Num())
			}
		}
		s[name+"-"+mode+"-median-ms"], s[name+"-"+mode+"-worst-ms"] = times, []float64{slices.Max(times)}
	}
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		for _, mode := range board.Modes {
			measure(junqi.Rules{Board: board, Mode: mode})
		}
	}
	s.report(b)
}
