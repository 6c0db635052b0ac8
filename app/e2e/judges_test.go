//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestTomekJudgeFollowsEveryClick(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", fakeClipboard)
	page.Click(judgeLink("tomek"))
	waitVerdict(page, "Game has not completed")
	clickPoints(page, "a4 a2 b4 b2 c4")
	page.Click(hook("brush", "T"), at("d1"), at("d4")) // the second click moves the T
	waitVerdict(page, "X won")
	page.WaitCount(".point.win", 4)
	page.WaitEval("location.hash", "#/tomek?p=XXXT/..../OO../....")
	if got := copied(page, action("copy-input")); !strings.HasPrefix(got, "1\nXXXT\n....\nOO..\n....\n") {
		t.Errorf("copied %q", got)
	}

	page.Click(hook("brush", "."), at("b4"))
	waitVerdict(page, "Game has not completed")
	page.Click(action("undo"))
	waitVerdict(page, "X won")
	page.Click(action("undo"))
	waitPiece(page, "d1", "T")
	page.Click(action("clear"))
	page.WaitCount(hook("piece", "."), 16)
	page.Click(action("undo"))
	waitPiece(page, "d1", "T")
	page.Reload()
	waitPiece(page, "d1", "T")

	for i, answer := range []string{"X won", "Draw", "Game has not completed", "O won", "O won", "O won"} {
		page.Click(hook("example", strconv.Itoa(i+1)))
		page.WaitAttr(hook("example", strconv.Itoa(i+1)), "aria-pressed", "true")
		waitVerdict(page, answer)
	}
	page.Go("#/tomek?p=XXXX/OOOO/..../....")
	waitVerdict(page, "Invalid")
}

func TestUndoTakesBackOneStepAfterForwardAndAReload(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.Click(judgeLink("tomek"))
	clickPoints(page, "a1 b1 c1 d1")
	waitPiece(page, "d1", "O")
	page.Back()
	page.WaitEval("location.hash", "#/")
	page.Forward()
	waitPiece(page, "d1", "O")
	page.Click(action("undo"))
	page.WaitEval("location.hash", "#/tomek?p=..../..../..../XOX.")
	page.Click(action("clear"))
	page.Reload()
	page.Click(action("undo"))
	page.WaitEval("location.hash", "#/tomek?p=..../..../..../XOX.")
}

func TestAJudgeIsFoundAsItWasLeft(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek")
	clickPoints(page, "a1 b1")
	page.Click(tab("tomek/test"), tab("tomek/cases"))
	page.WaitFor(casesInput)
	page.Reload()
	page.Click(tab("tomek"))
	waitPiece(page, "b1", "O")
	page.Click(action("undo"))
	page.WaitCount(hook("piece", "."), 15)
	page.Click(action("home"), judgeLink("tomek"))
	waitPiece(page, "a1", "X")
	page.Go("#/tomek") // an address means what it says
	page.WaitCount(hook("piece", "."), 16)

	page.Go("#/junqi?a=9&d=M")
	page.Click(tab("junqi/test"), tab("junqi"))
	waitVerdict(page, "1")
}

func TestTheChoiceOfTOutlastsAReloadAndAGame(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyTomek)
	chosen := func() { page.WaitAttr(".new-game "+at("d1"), "data-piece", "T") }
	page.Click(action("new"), hook("t", "chosen"), ".new-game "+at("d1"))
	chosen()
	page.Reload()
	chosen()
	page.Click(action("start"))
	page.WaitCount(".new-game", 0)
	waitPiece(page, "d1", "T")
	page.Reload()
	page.Click(action("new"))
	chosen()
}

func TestGomokuJudgeFollowsEveryClick(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku")
	page.Click(hook("brush", "o"))
	clickPoints(page, "a19 b19 d19 e19")
	page.WaitContains("[data-verdict]", "does threaten five at 1,3")
	waitVerdict(page, "No")
	page.Click(hook("brush", "."), at("e19"), hook("brush", "o"), at("c19"))
	waitVerdict(page, "1:1,1")
	page.WaitAttr(".open-end", "data-point", "e19")
	page.Click(hook("brush", "auto"))
	clickPoints(page, "e19 k10") // turns alternate, although Black has fewer stones
	waitVerdict(page, "No")      // the edge is not an empty point
	waitPiece(page, "k10", "o")

	for i, answer := range []string{"1:9,8", "No", "2:1,19"} {
		page.Click(hook("example", strconv.Itoa(i+1)))
		waitVerdict(page, answer)
	}
	waitVerdict(page.NewTab(page.Eval("location.hash").Str()), "2:1,19")
}

func TestJunqiPicker(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi")
	for _, c := range [][3]string{{"9", "M", "1"}, {"1", "M", "-1"}, {"5", "5", "0"}, {"M", "1", "Error"}, {"B", "F", "Bingo"}} {
		page.Click(hook("attacker", c[0]), hook("defender", c[1]))
		waitVerdict(page, c[2])
	}
	page.Reload()
	page.WaitCount(hook("falls", "true"), 2)
	page.Click(hook("fold", "table"))
	page.WaitCount("[data-outcome]", 144)
	page.WaitAttr("td[aria-current]", "data-outcome", "Bingo")
}

func TestBrokenLinksGetAMessage(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek?p=100%")
	page.WaitContains(notice("error"), "link is broken")
	for address, message := range map[string]string{
		"#/tomek?p=XXX/..../..../....":   "Row 1 has 3 points",
		"#/tomek?p=%zz./..../..../....":  "“%” is not a piece",
		"#/gomoku?p=<b>":                 "The board has one row",
		"#/junqi?a=Q":                    "“Q” is not a piece",
		"#/gomoku/play?moves=h8.h8":      "Move 2 (h8) is illegal",
		"#/gomoku/play?p=x":              "The board has one row",
		"#/tomek/play?id=somebody-elses": "not saved in this browser",
		"#/chess":                        "no screen at #/chess",
	} {
		page.Go(address)
		page.WaitContains(notice("error"), message)
	}
}

func TestLanguageAndThemeAreRemembered(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek?p=XXXT/..../OO../....", browsertest.Lang("fr,zh-TW"), browsertest.Dark())
	page.WaitContains("[data-verdict]", "X 獲勝")
	waitVerdict(page, "X won")
	page.Click(action("language"), action("theme"))
	page.WaitContains("[data-verdict]", "X has won")
	page.Reload()
	page.WaitAttr("html", "lang", "en")
	page.WaitAttr("html", "data-theme", "light")
	page.WaitEval("document.title", "Tic-Tac-Toe-Tomek · Judge · Sanqi")
}

func TestGomokuJudgeCountsAsItsAnswerDoes(t *testing.T) {
	t.Parallel()
	// labelsOf reads the coordinates that stand beside the answer's stone and above it.
	const labelsOf = `(() => {
		const p = document.querySelector(".answer").getBoundingClientRect();
		const label = (at) => [...document.querySelectorAll(".coordinates text")].find((e) => at(e.getBoundingClientRect())).textContent;
		const within = (from, to, low, high) => low < (from + to) / 2 && (from + to) / 2 < high;
		return label((r) => within(r.top, r.bottom, p.top, p.bottom)) + "," + label((r) => r.bottom < p.top && within(r.left, r.right, p.left, p.right));
	})()`
	page := browsertest.Open(t, "#/gomoku", phone...)
	page.Tap(hook("example", "1"))
	waitVerdict(page, "1:9,8")
	page.WaitEval(labelsOf, "9,8")
	page.WaitContains("[data-verdict]", "from 9,8 to 12,8 is open at 13,8")
	page.Tap(at("h11"))
	page.WaitText(action("place"), "Place 9,8")
	page.Tap(hook("brush", "."))
	page.WaitText(action("place"), "Erase 9,8")
	page.Tap(action("place"))
	waitPiece(page, "h11", ".")

	page.Go("#/gomoku/cases")
	page.Tap(action("sample"))
	page.WaitFor(".answer")
	page.WaitEval(labelsOf, "9,8")
}

func TestEachJudgeTellsItsProblem(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", fakeClipboard)
	limits := map[string]string{"tomek": "at most 110 cases", "gomoku": "one board", "junqi": "65,536 KB"}
	for game, output := range map[string]string{"tomek": "Case #1: X won\n", "gomoku": "1:9,8\n", "junqi": "1\n0\n-1\nBingo\n"} {
		page.Go("#/" + game)
		page.Click(tab(game + "/problem"))
		page.WaitContains(hook("listing", "command"), "sanqi test "+game+" -- ")
		page.WaitContains(".statement header", "the last one too")
		page.WaitContains(".statement header", limits[game])
		if got := copied(page, action("copy-output")); !strings.HasPrefix(got, output) {
			t.Errorf("%s: the example's output is %q", game, got)
		}
		page.Click(tab(game+"/cases"), tab(game+"/problem"))
		page.WaitEval("location.hash", "#/"+game+"/problem")
		page.WaitEval("String(scrollY)", "0")
	}
}

func TestAProblemLinksToTheArchivesOfASiteThatHasThem(t *testing.T) {
	t.Parallel()
	host := browsertest.Serve(t, browsertest.Site(t))
	host.Override("downloads/sanqi-windows-amd64.zip", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "the archive") })
	page := host.Open("#/tomek/problem", phone...)
	page.WaitFor(".statement")
	page.WaitCount("a[download]", 0)
	page.WaitSaved()

	page.Eval(`document.head.insertAdjacentHTML("beforeend", '<meta name="downloads" content="linux-amd64 darwin-arm64 windows-amd64">')`)
	page.Go("#/gomoku/problem")
	page.WaitCount("a[download]", 3)
	if name, content := page.Download("a[download]"); name != "sanqi-windows-amd64.zip" || string(content) != "the archive" {
		t.Errorf("downloaded %s: %q", name, content)
	}
	page.WaitEval(`caches.match("downloads/sanqi-windows-amd64.zip").then(String)`, "undefined")
	if faults := page.Eval(layoutFaults).Str(); faults != "" {
		t.Error(faults)
	}
}
