//go:build !js

package e2e

import (
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

func waitResult(page *browsertest.Page, result string) {
	page.WaitAttr(".status", "data-result", result)
}

func TestTomekForTwo(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyTomek)
	page.Click(action("new"))
	startGame(page, "0", hook("t", "chosen"), ".new-game "+at("d4"))
	waitPiece(page, "d4", "T")
	clickPoints(page, "a4 a1 b4")
	waitMoves(page, 3)
	page.Reload()
	page.WaitContains(".status", "O to move")
	page.Click(named("show.values"))
	page.WaitText(at("c4"), "Draw")
	page.WaitText(at("b1"), "Loss in 2")
	clickPoints(page, "b1 c4")
	waitResult(page, "first")
	page.WaitCount(".point.win", 4)
}

func TestGomokuForTwo(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku)
	page.Click(named("show.threats"), named("show.numbers"))
	clickPoints(page, "h8 a1 i8 a3 j8")
	page.WaitContains(".threats", "Black: open three, h8–j8")
	page.WaitContains(".threats", "White must block: g8, k8")
	page.Click(at("h8"))
	page.WaitContains(notice("error"), "h8 is already taken")
	page.Reload()
	page.WaitText(at("j8"), "5")
	clickPoints(page, "a5 k8 g8 l8")
	waitResult(page, "first")

	page.Press("[", "[")
	waitMoves(page, 7)
	page.Click(at("l8"))
	page.WaitContains(reply, "new, assisted game")
	page.WaitFor("[data-assisted]")
	page.Press("[")
	waitMoves(page, 7)
	page.Click(at("g8"))
	page.WaitCount("[data-variation]", 2)
	page.Click(hook("ply", "2"))
	page.Press("ArrowRight")
	waitMoves(page, 3)
	page.Click(more)
	page.WaitText(action("resign"), "Resign as Black")
	page.Click(action("resign"))
	page.WaitContains(".status", "Black resigned")
	waitMoves(page, 9)
	page.Back()
	waitResult(page, "first")
	page.WaitCount("[data-assisted]", 0)
}

func TestRenjuExplainsAForbiddenPoint(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku)
	page.Click(action("new"))
	startGame(page, "0", hook("rule", "renju"))
	page.WaitCount("[data-point]", 15*15)
	clickPoints(page, "h8 a1 i8 a3 j9 a5 j10 a7")
	page.WaitAttr(".forbidden", "data-point", "j8")
	page.Click(at("j8"))
	page.WaitContains(notice("error"), "two open threes, h8–j8 and j10–j8")
	page.WaitCount(".strokes .foul", 2)
	waitMoves(page, 8)
}

func TestPlayFromHereWithEitherSideToMove(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek?p=XXX./OOO./..../....")
	page.Click(action("play-from-here"))
	startGame(page, "0", hook("turn", "second"))
	page.WaitContains(".status", "O to move")
	page.Reload()
	page.Click(at("d3"))
	waitResult(page, "second")
}

func TestAPlayAddressWithAPositionOffersAGameFromThere(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.Go("#/tomek/play?p=XXX./OOO./..../....")
	startGame(page, "0")
	waitPiece(page, "c4", "X")
	page.Back()
	page.WaitFor("[data-play]") // and not the address that leads on again
}

func TestGamesByKeyboardAlone(t *testing.T) {
	t.Parallel()
	for address, moves := range map[string]string{emptyTomek: "a1 a2 b1 b2 c1 c2 d1", emptyGomoku: "h8 a1 i9 a2 j10 a3 k11 a4 l12"} {
		page := browsertest.Open(t, address)
		waitFocusOnBoard(page)
		for move := range strings.FieldsSeq(moves) {
			page.Type(move)
			page.Press("Enter")
			page.WaitAttr(".last", "data-point", move)
		}
		waitResult(page, "first")
	}
}

// Keys wait in a queue while the page is busy, and all name the point that had the focus then.
func TestKeysTypedAheadOfABusyPageReachTheirPoint(t *testing.T) {
	t.Parallel()
	for point, keys := range map[string]string{"k12": "k 1 2", "l11": "ArrowRight ArrowRight ArrowUp"} {
		page := browsertest.Open(t, emptyGomoku)
		waitFocusOnBoard(page)
		page.Eval(`((focused) => "` + keys + ` Enter".split(" ").map((key) => new KeyboardEvent("keydown", {key, bubbles: true}))
			.forEach((e) => focused.dispatchEvent(e)))(document.activeElement)`)
		page.WaitAttr(".last", "data-point", point)
		page.Close()
	}
}

func TestAMoveCanBeTyped(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku)
	page.Click(hook("fold", "more"), named("move"))
	page.Type("H 8")
	page.Press("Enter")
	page.WaitContains(".status", "Move 1: Black, h8")
	page.Click(more, named("move"))
	page.Type("z99")
	page.Press("Enter")
	page.WaitContains(notice("error"), "“z99” is not a point")
	page.WaitText(named("move"), "z99")
}

func TestALinkOpensOfflineBesideTheGameInProgress(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku, fakeClipboard)
	clickPoints(page, "h8 i9")
	page.Click(hook("fold", "more"))
	_, link, _ := strings.Cut(copied(page, action("copy-link")), "#")
	closeDialog(page)
	page.Click(action("new"))
	startGame(page, "0")
	waitMoves(page, 0)
	page.Click(at("c3"))
	waitMoves(page, 1)
	page.GoOffline()

	tab := page.NewTab("#" + link)
	waitPiece(tab, "i9", "o")
	tab.Click(action("mine"))
	waitPiece(tab, "c3", "x")
	tab.Back()
	waitPiece(tab, "i9", "o")
	tab.Click(at("j10"))
	waitMoves(tab, 3)
	tab.Go("#/games")
	tab.WaitCount("[data-saved]", 2) // the link has continued its own game
}
