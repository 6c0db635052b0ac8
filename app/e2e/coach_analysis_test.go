//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/gomoku/puzzle"
)

func TestAnalysisDeepensAndStepsThroughALine(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.GoOffline()
	page.Go("#/gomoku")
	clickPoints(page, "j10 k11 k9 i11")
	page.Click(action("analyse"))
	page.WaitCount(".candidate", 3)
	page.Wait(`document.querySelector(".status").dataset.depth > ` + page.Attr(".status", "data-depth"))
	page.Wait(`document.querySelector('[data-line="1"] .choice-label').textContent.split(" ").length > 2`)
	page.Click(hook("line", "1"), action("line-first"), action("line-forward"))
	page.WaitCount(".plan", 2)
	page.Click(action("add-line"))
	waitMoves(page, 2)
	page.Click(named("engine"))
	page.WaitCount(".candidate, .plan, [data-thinking]", 0)
	page.Reload()
	waitMoves(page, 2)
	page.Click(action("leave"))
	page.WaitFor("[data-brush]")
	waitPiece(page, "i11", "o")
}

func TestAnalysisDrawsAForcedWinAndAThreat(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/analysis?start=15&moves=h8.a1.i8.a15.j8")
	page.Click(action("threat"))
	page.WaitText(".verdict-sentence", "If White passes: Black wins in 3 moves")
	page.WaitCount(".plan", 3)
	page.Click(at("o1"))
	page.WaitText(".verdict-sentence", "Black wins in 3 moves")
	page.WaitCount(".plan-first", 2)
	page.WaitAttr(action("threat"), "aria-pressed", "false")
}

func TestAnalysisKeepsVariationsAndCommentsInACopy(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play")
	clickPoints(page, "j10 k11 k9")
	waitMoves(page, 3)
	page.Click(hook("fold", "more"), action("analyse"), named("engine"))
	page.WaitCount(".engine-lines", 0)
	page.Click(action("back"))
	waitMoves(page, 2)
	clickPoints(page, "l11 m12")
	waitMoves(page, 4)
	page.Click(action("promote"), action("comment"))
	page.Fill(named("comment"), "好棋 <b>]")
	page.Press("Escape")
	page.WaitText("[data-comment]", "好棋 <b>]")
	page.Click(at("a1"))
	waitMoves(page, 5)
	page.Click(action("delete"))
	waitMoves(page, 4)
	page.Click(action("restore"))
	waitMoves(page, 5)
	page.Click(action("delete"))
	waitMoves(page, 4)

	page.Reload()
	page.Click(hook("fold", "more"))
	sgf := exported(page)
	if want := `;B[jj];W[ki](;B[li];W[mh]C[好棋<b>\]])(;B[kk]))`; !strings.HasSuffix(sgf, want) {
		t.Errorf("exported %s, want it to end in %s", sgf, want)
	}
	page.Click(action("leave"))
	page.WaitFor(action("undo"))
	waitPiece(page, "k9", "x")
	page.Go("#/gomoku/play")
	waitMoves(page, 3)
}

func TestAnalysisReturnsToItsCopyAndFollowsOtherTabs(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play")
	comment := func(page *browsertest.Page, text string) {
		page.Click(action("comment"))
		page.Fill(named("comment"), text)
		page.Click(action("comment-done"))
		page.WaitText("[data-comment]", text)
	}
	page.Click(at("j10"))
	waitMoves(page, 1)
	page.Click(hook("fold", "more"), action("analyse"), named("engine"))
	comment(page, "first")
	page.Click(action("leave"))
	page.WaitFor(action("undo"))
	page.Click(at("k11"))
	waitMoves(page, 2)
	page.Click(hook("fold", "more"), action("analyse"))
	comment(page, "second")
	page.Click(action("back"))
	page.WaitText("[data-comment]", "first")

	other := page.NewTab(page.Eval("location.hash").Str())
	comment(other, "third")
	page.WaitText("[data-comment]", "third")
	other.Go("#/games")
	other.WaitCount("[data-saved]", 2)
}

func TestAnalysisExplainsBadInput(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/analysis?p=nonsense")
	page.WaitFor(notice("error"))
	page.Go("#/gomoku/analysis?start=15&moves=h8.a1.i8.a3.j9.a5.j10.a15")
	page.Click(hook("fold", "more"), hook("rule", "renju"))
	page.WaitFor(at("j8") + ".forbidden")
	page.Click(at("j8"))
	page.WaitContains(notice("error"), "two open threes")
	page.Click(hook("rule", "freestyle"), at("j8"))
	waitMoves(page, 9)
	page.Click(hook("rule", "renju"))
	page.WaitContains(notice("error"), "Move 9 (j8) is illegal")
	waitPiece(page, "j8", "x")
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
