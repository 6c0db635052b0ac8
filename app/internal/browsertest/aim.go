//go:build unix

package browsertest

import (
	"strconv"

	"github.com/ysmood/gson"
)

// locate scrolls to an element and gives its centre, or why it takes no click.
const locate = `(async (e) => {
	if (!e) return "no such element";
	// go-app draws on a timer of 8 ms. Like a person, wait to see what the last act did.
	await new Promise((done) => setTimeout(done, 20));
	if (e.matches(":disabled")) return "it is disabled";
	e.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
	const centre = () => { const r = e.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2]; };
	const before = centre();
	await new Promise(requestAnimationFrame);
	const [x, y] = centre();
	if (!e.isConnected || !e.checkVisibility()) return "it is hidden";
	if (x !== before[0] || y !== before[1]) return "it is moving";
	const hit = document.elementFromPoint(x, y);
	if (e.contains(hit) || hit?.control === e) return [x, y];
	// An element that lets clicks through is reached where it lies, unless that is only for a moment.
	if (getComputedStyle(e).pointerEvents === "none" && !e.getAnimations().length) return [x, y];
	e.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
	return "it is covered by " + hit?.cloneNode().outerHTML;
})`

// Centre returns the window's coordinates of the first match of selector, once
// that is in view, at rest, enabled and not covered.
func (p *Page) Centre(selector string) (x, y float64) {
	p.t.Helper()
	at := p.await(selector+" to take a click", locate+"("+first(selector)+")", func(at gson.JSON) bool {
		return len(at.Arr()) == 2
	}).Arr()
	return at[0].Num(), at[1].Num()
}

// dropMisses keeps a press from the page if window.aim names an element and the
// press lands elsewhere, because the layout has shifted since the aim was taken.
// It runs before the page's scripts, so that its listeners come first.
const dropMisses = `for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) addEventListener(type, (event) => {
	const aim = window.aim;
	if (!aim || !event.isTrusted) return;
	const e = document.querySelector(aim.selector);
	const isHit = e && (e.contains(event.target) || event.target.control === e || getComputedStyle(e).pointerEvents === "none");
	if (type === "pointerdown") Object.assign(aim, { missed: !isHit, pressed: e });
	// A mouse must also be released on the same element, unless the press has taken that away.
	if (type === "pointerup" && event.pointerType === "mouse" && e) aim.missed ||= !isHit || e !== aim.pressed;
	// A finger's click goes to whatever has come under it since.
	if (type === "click" && event.pointerType === "touch" && e) aim.missed ||= !isHit;
	if (!aim.missed) return;
	event.preventDefault();
	event.stopImmediatePropagation();
}, true)`

// hit calls press with the centre of the first match of selector, and again if it misses.
func (p *Page) hit(selector string, press func(x, y float64)) {
	p.t.Helper()
	const tries = 10
	for range tries {
		x, y := p.Centre(selector)
		p.Eval("window.aim = {selector: " + strconv.Quote(selector) + "}")
		press(x, y)
		// A press that loads another page leaves nothing to ask, and has not missed.
		missed, _ := p.eval("(aim => (window.aim = null, aim?.missed))(window.aim)")
		if !missed.Bool() {
			return
		}
	}
	p.t.Fatalf("%s moved away from %d presses", selector, tries)
}
