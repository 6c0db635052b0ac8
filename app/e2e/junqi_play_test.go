//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// Blue's two armies have little in common but the marshal on a7.
const (
	junqiStart = "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/" + plainLayout + " red"
	junqiTwin  = "mzmhg/hmdei/g.x.f/eb.ic/x.h.d/acgif/" + plainLayout + " red"
	// junqiEnding is two moves from Red's taking the flag.
	junqiEnding = ".z.h./...../..a../...../...../c..../A...I/...../...../...../...../.Z... red"
)

// savedJunqi opens the play screen on a stored game. At a level above 0 the
// computer plays Blue.
func savedJunqi(t browsertest.T, rule, start, moves string, level int, options ...browsertest.Option) *browsertest.Page {
	data, _ := json.Marshal(map[string]any{"game": "junqi", "rule": rule, "start": start, "moves": moves, "level": level, "computer": 1, "seed": 1})
	document := fmt.Sprintf(`{"version": 1, "updated": 1, "data": %s}`, data)
	backup, _ := json.Marshal(map[string]any{"format": "sanqi-backup", "version": 1, "documents": map[string]string{"game.test": document}})
	page := browsertest.Open(t, "#/games", options...)
	page.Upload(named("backup"), "backup.json", backup)
	waitStored(page, `"junqi"`) // My games does not list it before the user has moved
	page.Go("#/junqi/play?id=test")
	page.WaitFor(".status")
	return page
}

// newJunqi fills in the sheet for a new game.
func newJunqi(page *browsertest.Page, mode, level string) {
	page.WaitFor(".new-game, .table")
	if page.Count(".new-game") == 0 {
		page.Click(action("new"))
	}
	page.Click(hook("mode", mode))
	chooseOpponent(page, level)
	page.Eval(settled) // the sheet changes its height
}

func TestHiddenJunqiAgainstTheComputer(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/new", browsertest.Viewport(360, 640))
	newJunqi(page, "hidden", "3")
	page.Fill(named("army"), "arrange")
	page.Click(hook("side", "second"), action("start"))
	openLayout(page)
	page.Click(action("ready"))
	waitMoves(page, 1)
	waitPiece(page, "d12", "z")
	waitPiece(page, "c1", "?")
	page.Wait(`document.querySelector('[data-point="e12"]').getBoundingClientRect().left < 60`) // Blue sits nearest
	page.Wait(`scrollY === 0 && document.querySelector('.verdict-sentence').getBoundingClientRect().bottom <= innerHeight`)
	clickPoints(page, "d9 d10")
	waitMoves(page, 3)
	page.Reload()
	waitPiece(page, "d10", "b")
	page.Click(more)
	page.WaitFor(action("resign"))
	page.WaitCount(action("swap")+", "+named("opponent")+` [value="0"]`, 0)
	page.WaitAttr(action("copy-link"), "aria-disabled", "true")
	page.Wait(`/^#\/junqi\/play\?id=\w+$/.test(location.hash)`)
}

func TestHiddenJunqiBetweenTwoPeople(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/new")
	newJunqi(page, "hidden", "0")
	page.Click(action("start"))
	for _, colour := range []string{"red", "blue"} {
		page.WaitFor(hook("cover", colour))
		page.WaitCount("[data-point]", 0)
		page.Click(action("uncover"))
		openLayout(page)
		page.Click(action("ready"))
	}
	waitMoves(page, 0)
	page.WaitCount(hook("piece", "?"), 50)
	page.Click(action("uncover"))
	waitPiece(page, "a6", "C")
	page.Wait(`document.activeElement.matches("[data-point]")`)
	clickPoints(page, "a6 a7")

	page.WaitFor(hook("cover", "blue"))
	page.WaitCount(hook("piece", "?"), 49)
	page.Wait(`document.activeElement.matches("[data-point]")`)
	page.WaitContains(".status", "a6-a7: Red piece falls to Blue piece.")
	page.WaitAttr(action("hint"), "aria-disabled", "true")
	page.Click(more)
	page.WaitAttr(action("resign"), "aria-disabled", "true")
	page.WaitCount(named("opponent"), 0)
	page.Fill(named("move"), "d12-d11") // the answer would tell that this is a mine or the flag
	page.Click(action("submit-move"))
	closeDialog(page)
	page.Click(action("uncover"))
	waitPiece(page, "a7", "a")
	waitPiece(page, "e6", "?")
	page.WaitCount(notice("error"), 0)
	page.Click(more)
	page.WaitText(named("move"), "")
	closeDialog(page)
	page.Click(action("undo"), action("agree-first"), action("agree-second"))
	page.WaitCount(hook("piece", "?"), 50)

	page.Click(action("uncover"))
	waitPiece(page, "a6", "C")
	page.Click(more, action("resign"), action("resign-agreed"))
	waitResult(page, "second")
	page.WaitCount(hook("piece", "?"), 0)
	page.Click(action("undo"))
	waitMoves(page, 0)
	clickPoints(page, "a6 a7")
	page.WaitFor(hook("cover", "blue"))
	page.WaitContains(notice("warning"), "Every piece was shown")
}

func TestSecretsDoNotChangeThePage(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ rule, moves string }{{"hidden", "a6-a7.b7-b8"}, {"flip", "a7.a6"}} {
		var pages []string
		for _, start := range []string{junqiStart, junqiTwin} {
			page := savedJunqi(t, test.rule, start, test.moves, 3)
			if test.rule == "hidden" {
				page.Click(named("show.proofs"))
			}
			page.Click(action("hint"))
			page.WaitContains(".status", "Hint")
			seen := snapshot(page)
			page.Go("#/games")
			page.WaitFor("[data-saved]")
			pages = append(pages, seen+snapshot(page))
		}
		if pages[0] != pages[1] {
			t.Errorf("%s: the page or the engine's move depends on a secret:\n%s\n%s", test.rule, pages[0], pages[1])
		}
	}
}

func TestGuessesAndProofs(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiStart, "a6-a7.b7-b8", 1)
	page.Click(named("show.proofs"))
	page.WaitText(at("a7")+" small", "1/2")
	page.Click(at("a7"))
	page.WaitContains("[data-proof]", "Marshal, General")
	page.Click(hook("guess", "2"))
	page.Reload()
	page.WaitFor(at("a7") + `[aria-label*="your guess: General, can only be: Marshal, General"]`)
	page.Click(at("a7"), action("no-guess"))
	page.WaitCount(".guessed", 0)
}

func TestJunqiIsRevealedAndSharedOnlyAtTheEnd(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiEnding, "e6-b11.c10-c9", 1, fakeClipboard)
	waitPiece(page, "b12", "?")
	clickPoints(page, "b11 b12")
	page.WaitContains(hook("result", "first"), "The flag is taken")
	page.Click(action("first"))
	page.WaitEval(onBoard, strings.TrimSuffix(junqiEnding, " red"))

	page.Click(more)
	link := copied(page, action("copy-link"))
	_, fragment, _ := strings.Cut(link, "#")
	waitPiece(browsertest.Open(t, "#"+fragment), "a7", "c")
	unfinished := browsertest.Open(t, "#"+strings.Replace(fragment, ".b11-b12", "", 1))
	unfinished.WaitContains(notice("error"), "unfinished game with hidden pieces")
}

// The fixture is what users have stored. It must never be changed to suit the code.
func TestJunqiFormat1StillOpens(t *testing.T) {
	t.Parallel()
	backup, err := os.ReadFile("testdata/junqi-backup-1.json")
	if err != nil {
		t.Fatal(err)
	}
	page := browsertest.Open(t, "#/games")
	page.Upload(named("backup"), "backup.json", backup)
	page.Click(action("open"))
	page.WaitText(at("b8")+".guessed", "1?") // the guess has followed the piece from a7
	page.Go("#/junqi/referee")
	page.WaitFor(hook("ruling", "both") + " " + hook("shows-flag", "red"))
	page.Go("#/junqi/layouts")
	page.Click(hook("layout", "left"))
	page.WaitEval(onBoard, plainLayout)
}

func TestOpenJunqiByKeyboard(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "open", junqiEnding, "", 0)
	page.Focus(at("e6"))
	page.Press("Enter")
	page.WaitFor(at("b11") + ".destination")
	page.WaitFor(at("a7") + ".target")
	page.Press("PageUp", "ArrowDown", "Home", "ArrowRight", "Enter")
	waitPiece(page, "b11", "I")
	page.WaitEval(`document.querySelector('.trail').points.length`, "9") // the engineer's route

	clickPoints(page, "d12")
	page.WaitContains(notice("error"), "A piece in a headquarters never moves.")
	clickPoints(page, "a7 a6")
	page.WaitContains(".status", "Blue Major general falls to Red Marshal")
}

func TestOpenJunqiEndsWhenTheComputerHasNoMove(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "open", strings.Replace(junqiEnding, "..a..", ".....", 1), "", 2)
	clickPoints(page, "a6 a7")
	page.WaitContains(hook("result", "first"), "no move")
}

func TestFlipJunqiAgainstTheComputer(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/new", browsertest.Viewport(360, 640))
	newJunqi(page, "flip", "2")
	page.Click(action("start"))
	page.WaitCount(".face-down", 50)
	page.WaitEval("scrollY", "0")
	page.WaitContains(".status", "First player")
	page.Click(at("c6"))
	waitMoves(page, 2)
	page.WaitCount(".face-down", 48)
	colour := "Red"
	if piece := page.Attr(at("c6"), "data-piece"); piece == strings.ToLower(piece) {
		colour = "Blue"
	}
	page.WaitContains(".status", "Your move ("+colour+")")
}
