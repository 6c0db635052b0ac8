//go:build !js

package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// A sight is a screen in some state: an address and what to click there.
type sight struct {
	address string
	clicks  []string
}

// addresses asks the shell for every screen, so that no new one can be forgotten.
func addresses(page *browsertest.Page) []string {
	return strings.Fields(strings.ReplaceAll(" / "+page.Attr("[data-screens]", "data-screens"), " /", " #/"))
}

// sights returns every screen as it first appears, and the states that look different.
func sights(page *browsertest.Page) []sight {
	var all []sight
	for _, address := range addresses(page) {
		all = append(all, sight{address: address})
	}
	const renju = "#/gomoku/play?rule=renju&moves=h8.a1.i8.a3.j9.a5.j10.a7.B1.a4.C5aW95qOL.H"
	return append(all,
		sight{"#/nowhere", nil},
		sight{"#/tomek?p=XXXT/..../O.../....", nil},
		sight{"#/gomoku", []string{hook("example", "1")}},
		sight{"#/junqi?a=3&d=8", []string{hook("fold", "table")}},
		sight{"#/gomoku/new", []string{moreOptions, hook("clock", "own")}},
		sight{"#/gomoku/new?p=" + url.QueryEscape("5/5/2x2/5/5 o"), []string{hook("opponent", "people"), moreOptions, hook("clock", "3+2")}},
		sight{"#/tomek/new", []string{hook("t", "chosen")}},
		sight{renju, []string{named("show.threats"), named("show.numbers")}},
		sight{renju, []string{at("j8")}},
		sight{"#/tomek/play?moves=a1.b1.a2.b2.a3", []string{action("keep"), named("show.values")}},
		sight{renju, []string{more, action("import"), hook("fold", "record-options")}},
		sight{"#/tomek/play?moves=a1.b1.a2.b2.a3.b3.a4", []string{action("keep")}},
		sight{renju, []string{more, action("export")}},
		sight{"#/gomoku/new", []string{hook("opponent", "computer"), moreOptions, hook("clock", "10+5"), action("start"), more, action("resign")}},
		sight{"#/junqi/referee", []string{action("red-attacks"), hook("kind", "M")}},
		sight{"#/junqi/referee", []string{action("red-attacks"), hook("kind", "1"), action("confirm")}},
		sight{"#/junqi/referee", []string{action("red-attacks"), hook("kind", "1"), action("confirm"), action("uncover"), hook("kind", "F"), action("confirm"), action("log")}},
		sight{"#/junqi/new", []string{action("start"), at("a7")}},
		sight{"#/junqi/new", []string{action("start"), at("a7"), action("odds"), ".odds.known"}},
		sight{missedFlag, []string{hook("note", "1")}},
		sight{"#/junqi/new", []string{action("start"), at("a6")}},
		sight{"#/junqi/new", []string{action("start"), more, action("resign"), action("resign-agreed"), action("review")}},
		sight{"#/junqi4/new", []string{moreOptions, hook("clock", "10+5"), action("start"), at("l9")}},
		sight{"#/junqi4/new", []string{action("start"), more, action("resign"), action("resign-agreed"), action("stop")}},
		sight{"#/junqi4/play?rule=open&moves=l11-k12.g12-f11.f9-g9&start=" + url.QueryEscape(strings.Repeat(plainLayout+" ", 3)+plainLayout), []string{more}},
		sight{"#/junqi4/referee", []string{action("red-attacks"), hook("kind", "1"), action("confirm"), action("uncover-blue"), hook("kind", "1"), action("confirm")}},
		sight{"#/junqi4/review?rule=recorded&moves=l7-k6.event-blue-resigned&start=" + url.QueryEscape(strings.Repeat(plainLayout+" ", 3)+plainLayout), []string{action("last"), hook("viewer", "red")}},
		sight{"#/gomoku/test?input=3", []string{hook("fold", "other-device"), action("check")}},
		sight{"#/gomoku/test?input=3&3=No", nil},
		sight{"#/gomoku/test?input=2&2=no", nil},
		sight{"#/tomek/test?input=1&1=Draw&2=Draw", nil},
		sight{"#/junqi/test?input=1&1=1%0A0%0A-1%0A0%0ABingo%0AError%0AError&2=0", nil},
		sight{"#/junqi/test?input=3", nil},
		sight{"#/gomoku/cases", []string{action("sample")}},
		sight{"#/junqi/cases", []string{action("sample"), hook("tool", "make")}},
		sight{"#/tomek/cases", []string{action("sample"), hook("tool", "check"), casesTheirs}},
		sight{"#/gomoku/review?moves=" + blunders, []string{hook("note", "6")}},
		sight{"#/gomoku/analysis?moves=h8.i9.i7", []string{action("comment")}},
		sight{analysisOf + "h8.h9.i9.C5aW9.B2.i8.i9", []string{action("mark"), hook("fold", "effort")}},
		sight{analysisOf + "h8.h9.i9.B2.i8.i9", []string{action("turn"), action("find"), action("find-position")}},
		sight{"#/gomoku/play?rule=renju.soosyrv-8&moves=h8.h9.i9.choose-stay.a1", nil},
		sight{"#/gomoku/play?rule=standard.swap2&moves=h8.h9.i9", nil},
		sight{"#/games", []string{action("delete"), hook("fold", "backup-text"), action("rename")}},
		sight{"#/progress", nil}, // now that there are games
		sight{"#/", nil},
	)
}

// settled resolves once go-app has drawn what it was given, and that is painted.
const settled = `new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done)), 50))`

// finishAnimations keeps a check from seeing something half faded in, or half way.
const finishAnimations = `document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < Infinity).forEach((a) => a.finish())`

// tour shows each sight in turn and calls look with its name.
func tour(page *browsertest.Page, look func(name string)) {
	for _, s := range sights(page) {
		page.Go("#/elsewhere") // so that the screen starts afresh
		page.WaitContains(notice("error"), "#/elsewhere")
		page.Go(s.address)
		page.Wait(`!document.body.textContent.includes("#/elsewhere")`)
		page.Eval(settled)
		for _, click := range s.clicks {
			if strings.HasPrefix(click, `[name="show.`) && page.Count(click) == 0 {
				page.Click(more) // a small window keeps its switches there
			}
			page.Click(click)
			if click == casesTheirs { // the one field in which a tour types
				page.Fill(click, "Case #1: O won\nCase #2: draw")
			}
		}
		page.Eval(settled)
		page.Eval(finishAnimations)
		look(fmt.Sprint(s.address, s.clicks))
	}
}

// layoutFaults lists what does not fit the window, and any message's key that
// shows in place of its words.
const layoutFaults = `(() => {
	scrollTo(0, 0);
	const faults = [], {clientWidth, scrollWidth} = document.documentElement;
	if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
	const board = document.querySelector(".stage-board .board")?.getBoundingClientRect();
	if (board && board.bottom > innerHeight + 1) faults.push("the board needs scrolling");
	for (const control of document.querySelectorAll("button, .button, .tabs a")) {
		if (control.scrollWidth > control.clientWidth + 1 && control.clientWidth > 1) faults.push("cut off: " + control.textContent);
	}
	const key = document.body.innerText.match(/(^|\s)[a-z-]{2,}\.(?!out|jql|sgf|psq|txt|exe)[a-z-]{3,}(\s|$)|\{\d\}|%!/);
	if (key) faults.push("not translated: " + key[0]);
	return faults.join("; ");
})()`

// sizeFaults lists text below 12 px and targets below 44. A board's points and
// what is written on them are left out, as they must shrink with the board, and
// so are pictures and links within a sentence.
const sizeFaults = `(() => {
	const faults = new Set(), shown = (e) => e.checkVisibility() && !e.closest(".board, .art, .spoken");
	const name = (e) => e.localName + "." + e.className + " in ." + e.parentElement.closest("[class]:not(.slot)")?.className;
	for (const e of document.querySelectorAll("body *")) {
		const size = parseFloat(getComputedStyle(e).fontSize);
		if (size < 12 && [...e.childNodes].some((n) => n.nodeType == Node.TEXT_NODE && n.data.trim()) && shown(e)) faults.add(size + " px text: " + name(e));
	}
	for (const control of document.querySelectorAll("a, button, input, select, summary, textarea")) {
		const e = control.closest("label") ?? control, whole = getComputedStyle(e, "::after").position == "absolute";
		const {width, height} = (whole ? e.offsetParent : e).getBoundingClientRect();
		if (Math.min(width, height) < 43.5 && shown(e) && !e.matches("p > a")) faults.add(Math.round(width) + "×" + Math.round(height) + " target: " + name(e));
	}
	return [...faults].join("; ");
})()`

func TestEveryScreenFitsEveryWindow(t *testing.T) {
	t.Parallel()
	for name, options := range map[string][]browsertest.Option{
		"phone":                  {browsertest.Viewport(360, 640), browsertest.Motion()},
		"phone in Chinese":       {browsertest.Viewport(360, 640), browsertest.Lang("zh-CN")},
		"phone on its side":      {browsertest.Viewport(640, 360)}, // also a desktop zoomed to 200%
		"wide phone on its side": {browsertest.Viewport(780, 360), browsertest.Lang("zh-CN")},
		"tablet":                 {browsertest.Viewport(768, 1024), browsertest.Lang("zh-TW")},
		"desktop, forced colors": {browsertest.Media("forced-colors", "active")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := browsertest.Open(t, "#/", options...)
			page.GoOffline() // and no screen needs the network
			tour(page, func(name string) {
				for _, check := range []string{layoutFaults, sizeFaults} {
					if faults := page.Eval(check).Str(); faults != "" {
						t.Errorf("%s: %s", name, faults)
					}
				}
			})
		})
	}
}
