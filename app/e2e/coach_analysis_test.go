//go:build !js

package e2e

import (
	"os"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/gomoku/puzzle"
)

const analysisOf = "#/gomoku/analysis?rule=renju&start=15&moves="

func TestAnalysisInTheRealWorker(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.GoOffline()
	page.Go("#/gomoku")
	clickPoints(page, "j10 k11 k9 i11")
	page.Click(action("analyse"))
	page.Wait(`document.querySelector('[data-line="1"] .choice-label')?.textContent.split(" ").length > 2`)
	page.Click(hook("line", "1"), action("line-first"), action("line-forward"), action("add-line"))
	waitMoves(page, 2)
	page.WaitFor(".engine-line") // the lines move what is below them
	page.Click(named("engine"))
	page.WaitCount(".candidate, .plan, [data-thinking], .engine-lines", 0)

	page.Click(hook("fold", "effort"))
	page.Fill(named("seconds"), "soon")
	page.WaitFor(notice("error"))
	page.Click(named("unlimited"))
	page.WaitCount(named("seconds"), 0)
	page.Click(action("mark"), at("a1"))
	page.Fill(named("label"), "<A>")
	page.Click(action("submit-label"))
	page.WaitContains(at("a1"), "<A")
	page.Click(action("tool-done"), action("comment"))
	page.Fill(named("comment"), "好棋 <b>]")
	page.Press("Escape")
	page.WaitText("[data-comment]", "好棋 <b>]")

	other := page.NewTab(page.Eval("location.hash").Str())
	other.Click(action("delete"))
	waitMoves(page, 1)
	other.Click(action("restore"))
	waitMoves(page, 2)
	other.Close()
	page.Click(action("leave"))
	page.WaitFor("[data-brush]")
	waitPiece(page, "i11", "o")

	page.Go("#/gomoku/analysis")
	page.WaitFor(".analysis")
	page.Go("#/gomoku/play?rule=renju&moves=h8.a1.i8.a3.j8")
	page.Click(hook("fold", "more"), action("analyse"), action("turn"), action("turn-flip"))
	waitPiece(page, "a15", "o")
	page.Click(action("defences"))
	page.WaitCount(".defence", 2)
	page.Click(action("empty-board"))
	waitMoves(page, 0)
}

func TestTheButtonsThatEditAStudy(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, analysisOf+"h8.a1.i8.a3.j9.a5.j10.a15")
	page.Click(named("engine")) // whose lines would move what is below them
	page.WaitFor(at("j8") + ".forbidden")
	page.Click(hook("fold", "more"), hook("rule", "freestyle"))
	page.WaitCount(".forbidden", 0)

	page.Click(action("back"), at("o1"), action("promote"))
	page.WaitAttr(action("promote"), "aria-disabled", "true")

	importBook(page, randomBook(4))
	page.WaitContains(".toast", "Renju")
	page.Click(action("first"), at("a1"), action("keep-trial"))
	page.WaitCount(action("keep-trial"), 0)
	waitPiece(page, "a1", "x")
}

// The shell's tour sees these screens only as they first appear.
func TestTheCoachFitsAPhoneAndPassesAxe(t *testing.T) {
	t.Parallel()
	axe, _ := os.ReadFile("../../.tools/axe.min.js") // TestAxeFindsNothing says if it is missing
	const tomekGame = "#/tomek/review?moves=a1.a2.b1.b2.c1.c2.d4.d2"
	for name, options := range map[string][]browsertest.Option{"English": nil, "Chinese, dark": {browsertest.Lang("zh-CN"), browsertest.Dark()}} {
		t.Run(name, func(t *testing.T) {
			page := browsertest.Open(t, "#/", append(options, browsertest.Viewport(360, 640), browsertest.Before(string(axe)))...)
			for _, s := range []sight{
				{"#/gomoku/analysis?moves=h8.a1.i8.a15.j8.o1", []string{hook("line", "1"), hook("fold", "more")}},
				{"#/gomoku/review?moves=" + blunders, []string{hook("note", "6"), action("better-line")}},
				{tomekGame, []string{action("try-6"), at("d1")}},
				{puzzleAddress(puzzle.WinsByFours()[len(puzzle.WinsByFours())-1]), []string{action("hint")}},
				{"#/gomoku/learn?step=7", []string{action("answer")}},
			} {
				page.Go(s.address)
				page.Click(s.clicks...)
				page.Eval(settled)
				faults := page.Eval(layoutFaults).Str()
				if axe != nil {
					faults += page.Eval(axeFaults).Str()
				}
				if faults != "" {
					t.Errorf("%v: %s", s, faults)
				}
			}
		})
	}
}
