//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/judge"
)

// timePaste pastes window.text over the input. It resolves to the milliseconds
// until the output is complete and until it is drawn, and the longest time for
// which the page did not answer.
const timePaste = `(async () => {
	const area = document.querySelector('textarea[name="input"]'), output = document.querySelector("[data-output]");
	const drawn = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
	area.value = "";
	area.dispatchEvent(new Event("input"));
	await new Promise(resolve => setTimeout(resolve, 200));
	const clipboardData = new DataTransfer();
	clipboardData.setData("text/plain", window.text);
	const filled = new Promise(resolve => new MutationObserver((_, observer) => {
		if (output.firstChild) { observer.disconnect(); resolve(); }
	}).observe(output, {childList: true}));
	let last = performance.now(), stall = 0;
	const beat = () => { stall = Math.max(stall, performance.now() - last); last = performance.now(); };
	const start = last, heart = setInterval(beat, 5);
	if (area.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}))) {
		area.value = window.text;
		area.dispatchEvent(new Event("input"));
	}
	await filled;
	const complete = performance.now() - start;
	await drawn();
	beat();
	clearInterval(heart);
	return {complete, drawn: last - start, stall};
})()`

func BenchmarkCasesPaste(b *testing.B) {
	for _, size := range []struct {
		game     judge.Game
		n, pages int
	}{{judge.Tomek, 1000, 15}, {judge.Tomek, 100_000, 1}, {judge.Gomoku, 20_000, 1}, {judge.Junqi, 4_000_000, 1}} {
		b.Run(fmt.Sprint(size.game, "-", size.n), func(b *testing.B) {
			input, output := madeCases(b, size.game, size.n)
			s := samples{}
			var p *browsertest.Page
			for i := range size.pages * b.N { // at a page's first paste the browser has the reader to compile
				if i > 0 {
					p.Close()
				}
				p = browsertest.Open(b, "#/"+string(size.game)+"/cases")
				p.Rod.MustEval(`text => { window.text = text }`, input)
				s.add("first-complete-ms", p.Eval(timePaste).Get("complete").Num())
			}
			for range 7 * b.N {
				for name, ms := range p.Eval(timePaste).Map() {
					s.add(name+"-ms", ms.Num())
				}
			}
			if p.Text(casesOutput) != output {
				b.Error("the output is wrong")
			}
			s.report(b)
		})
	}
}

// BenchmarkCasesInvalid pastes 16 MB into a fresh page, valid and not, and weighs Go's memory after it.
func BenchmarkCasesInvalid(b *testing.B) {
	for _, game := range []judge.Game{judge.Tomek, judge.Gomoku, judge.Junqi} {
		valid, _ := madeCases(b, game, judge.MaxCases(game))
		sample := judge.Sample(game)
		fill := func(unit string) string {
			return sample + strings.Repeat(unit, (len(valid)-len(sample))/len(unit)) + "?"
		}
		for _, input := range [][2]string{
			{"valid", valid}, {"zeros", fill("0\n")}, {"blank-lines", fill("\n")}, {"one-line", fill("1")},
			{"prose", fill("This line is a sentence, and no part of the input.\n")},
		} {
			b.Run(string(game)+"-"+input[0], func(b *testing.B) {
				s := samples{}
				for range b.N {
					p := browsertest.Open(b, "#/"+string(game)+"/cases", keepMemory)
					p.Rod.MustEval(`text => { window.text = text }`, input[1])
					s.add("drawn-ms", p.Eval(timePaste).Get("drawn").Num())
					s.add("go-MB", p.Eval("goMemory.buffer.byteLength").Num()/1e6)
					p.Close()
				}
				s.report(b)
			})
		}
	}
}
