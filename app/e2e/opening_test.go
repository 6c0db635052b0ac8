//go:build !js

package e2e

import (
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// startOpening starts a game under a rule and an opening rule.
func startOpening(page *browsertest.Page, level, rule, opening string, choices ...string) {
	page.Click(hook("rule", rule))
	page.WaitFor(named("opening-rule") + ` [value="` + opening + `"]`)
	page.Fill(named("opening-rule"), opening)
	startGame(page, level, choices...)
}

// makeMoves clicks points and, for a word that begins with "=", the button of that choice.
func makeMoves(page *browsertest.Page, played int, moves string) {
	for move := range strings.FieldsSeq(moves) {
		if choice, ok := strings.CutPrefix(move, "="); ok {
			page.Click(action("choose-" + choice))
		} else {
			page.Click(at(move))
		}
		played++
		waitMoves(page, played)
	}
}

func TestTwoPeoplePlaySoosyrv(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/new", fakeClipboard)
	startOpening(page, "0", "renju", "soosyrv-8")
	page.WaitContains(".status", "Place the first stone in the centre.")
	makeMoves(page, 0, "h8 h9")
	page.WaitFor(".backdrop .zone")
	page.Click(at("h11"))
	page.WaitContains(notice("error"), "within the central 5 × 5")
	makeMoves(page, 2, "h10")
	page.WaitContains(".status", "Player 2’s turn (White)")
	page.WaitContains(".status", "D1 Kansei")

	makeMoves(page, 3, "=swap h7 =2 =stay g7")
	page.WaitAttr(hook("seat", "0"), "aria-label", "White")
	page.Click(at("i7"))
	page.WaitContains(notice("error"), "the same shape as g7")
	makeMoves(page, 8, "g8")
	page.Reload()
	page.WaitCount(".plan", 2)
	page.WaitAttr(hook("seat", "0"), "data-state", "turn")
	makeMoves(page, 9, "g8 f8")
	page.WaitCount(".plan", 0)
	page.WaitAttr(`[data-ply="11"]`, "data-number", "6")
	page.WaitAttr("[data-opening]", "data-opening", "D1")

	page.Click(hook("fold", "more"))
	_, link, _ := strings.Cut(copied(page, action("copy-link")), "#")
	page.Click(action("export"))
	_, sgf := page.Download(action("download-record"))
	page.Click("dialog dialog "+action("close"), action("import"))
	page.Upload(named("record-file"), "game.sgf", sgf)
	page.WaitContains(".toast", "Renju, Soosyrv-8")
	waitMoves(page, 11)
	page.Go("#" + link)
	page.WaitFor(".linked")
	page.WaitAttr(hook("seat", "0"), "aria-label", "White")
	page.Click(action("undo"), action("undo"))
	page.WaitCount(".plan", 2)

	page.Go(strings.Replace("#"+link, "/play", "/review", 1))
	page.WaitFor("[data-summary]")
	page.WaitCount(".move-list button", 6)
}

func TestTheComputerPlaysEveryStepOfSwap2(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/new")
	startOpening(page, "1", "standard", "swap2", hook("side", "second"), moreOptions, hook("clock", "3+2"))
	page.WaitFor(action("choose-add"))
	page.WaitCount(`[data-piece="x"]`, 2)
	page.Click(action("hint"))
	page.WaitFor(".move-choices .primary")
	page.Click(action("choose-swap"))
	waitMoves(page, 5) // the computer answers at once
	page.WaitCount(`[data-piece="o"]`, 2)
	page.WaitContains(".status", "Your move (Black)")
	page.Click(action("undo"))
	page.WaitFor(action("choose-stay"))
}

func TestANewRenjuGameStartsInTheCentreAndAnOldOneAnywhere(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?rule=renju&start=15&moves=a1")
	waitPiece(page, "a1", "x")
	page.Click(action("keep"))
	page.WaitCount(action("keep"), 0) // what lies below it moves up
	page.Click(hook("fold", "more"), action("resign"), action("rematch"))
	page.WaitContains(".status", "in the centre")
	page.Go("#/gomoku/new")
	startGame(page, "0", hook("rule", "renju"))
	page.Click(at("a1"))
	page.WaitContains(notice("error"), "in the centre, h8")
	makeMoves(page, 0, "h8 a1")
}

func TestANamedOpeningIsAStartAndThatOfTheRematch(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/new")
	page.Click(hook("rule", "renju"))
	page.WaitFor(named("opening-rule") + ` [value="rif"]`)
	page.Fill(named("opening"), "I7")
	startOpening(page, "0", "renju", "taraguchi-10")
	waitMoves(page, 5)
	waitPiece(page, "i7", "x")
	page.Click(hook("fold", "more"), action("resign"), action("rematch"))
	page.WaitContains(".status", "I7 Hogetsu")
}
