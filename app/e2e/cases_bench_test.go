//go:build !js

package e2e

import (
	"fmt"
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
		game judge.Game
		n    int
	}{{judge.Tomek, 1000}, {judge.Tomek, 100_000}, {judge.Gomoku, 20_000}, {judge.Junqi, 4_000_000}} {
		b.Run(fmt.Sprint(size.game, "-", size.n), func(b *testing.B) {
			input, output := madeCases(b, size.game, size.n)
			p := browsertest.Open(b, "#/"+string(size.game)+"/cases")
			p.Rod.MustEval(`text => { window.text = text }`, input)
			s := samples{}
			for range 7 * b.N {
				for name, ms := range p.Eval(timePaste).Map() {
					s.add(name+"-ms", ms.Num())
				}
			}
			s.add("first-complete-ms", s["complete-ms"][0]) // the browser still has the reader to compile
			if p.Text(casesOutput) != output {
				b.Error("the output is wrong")
			}
			s.report(b)
		})
	}
}
