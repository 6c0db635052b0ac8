//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"sanqi/app/internal/browsertest"
)

func waitEnding(page *browsertest.Page, mood string, texts ...string) {
	page.WaitAttr(resultCard, "data-result-card", mood)
	for _, text := range texts {
		page.WaitContains(resultCard, text)
	}
}

// nearlyWon opens a game against a level of the computer, in which the user wins by d4.
func nearlyWon(t *testing.T, level string, options ...browsertest.Option) *browsertest.Page {
	page := browsertest.Open(t, "#/tomek/play?moves=a4.a3.b4.b3.c4.c3", options...)
	setOpponent(page, level)
	return page
}

func TestAWinOffersTheNextLevelAndARematchSwapsSides(t *testing.T) {
	t.Parallel()
	page := nearlyWon(t, "1", phone...)
	page.Tap(at("d4"))
	waitEnding(page, "won", "You won", "Four in a row", "Easy")
	page.Tap(action("next-level"))
	waitMoves(page, 0)
	page.WaitContains(hook("seat", "0"), "You")
	page.WaitContains(hook("seat", "1"), "Medium")
	waitFocusOnBoard(page)

	page.Tap(more, action("resign"))
	waitEnding(page, "lost", "You lost", "You resigned", "Medium won")
	page.WaitCount(action("next-level"), 0)
	page.Tap(action("rematch"))
	waitMoves(page, 1)
	page.WaitContains(hook("seat", "1"), "You")
	page.Back()
	waitEnding(page, "lost")
	page.Back()
	waitEnding(page, "won")
	page.Tap(action("review"))
	page.WaitFor("[data-graph]")
}

func TestTheTopLevelHasNoNext(t *testing.T) {
	t.Parallel()
	page := nearlyWon(t, "4")
	page.Click(at("d4"))
	waitEnding(page, "won")
	page.WaitCount(action("next-level"), 0)
}

func TestTwoPeopleAgreeToADraw(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=h8", phone...)
	page.Tap(more, action("offer-draw"))
	page.WaitContains("dialog", "White offers a draw")
	closeDialog(page)
	page.WaitContains(reply, "declined")
	waitInView(page, reply)
	page.Click(at("a1"), more, action("offer-draw"), action("accept-draw"))
	waitEnding(page, "drawn", "Draw", "By agreement")
	waitResult(page, "draw")
}

func TestTheComputerAnswersAnOfferOfADraw(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek/play?moves=a4.a3.b4.b3.a1.c3.d1.b1", phone...)
	setOpponent(page, "4")
	page.Tap(more, action("offer-draw"))
	page.WaitFor(reply + ", " + resultCard)
}

func TestALongerRowIsNotCalledFive(t *testing.T) {
	t.Parallel()
	const stones = "#/gomoku/play?moves=e8.a1.f8.a3.g8.a5.i8.a7.j8.a9."
	page := browsertest.Open(t, stones+"h8")
	waitEnding(page, "decided", "Black wins", "Six in a row")
	page.Click(named("show.threats"))
	page.WaitContains(".threats", "6 in a row")
	page.Go("#/gomoku/analysis?moves=e8.a1.f8.a3.g8.a5.i8.a7.j8.a9.h8")
	page.WaitContains(".status", "Six in a row")
}

func TestJunqisEndingsAreToldFromTheUsersSide(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiEnding, "e6-b11.c10-c9", 1, phone...)
	still := stillness(page)
	page.Tap(at("b11"), at("b12"))
	waitEnding(page, "won", "flag")
	still(resultCard, detail, action("rematch"), action("next-level"))

	page = savedJunqi(t, "open", ".z.../...../...../...../...../a..../C..../...../...../...../...../.Z... blue", "", 3, phone...)
	waitEnding(page, "lost", "You have no move")
}

func TestADoubleTapOnTheLastMovePressesNothingOnTheCard(t *testing.T) {
	t.Parallel()
	for _, drawn := range []bool{false, true} {
		page := browsertest.Open(t, "#/gomoku/play?moves=h8.a1.i8.a3.j8.a5.k8.a7", append(phone, noteClicks, browsertest.Motion())...)
		page.Tap(at("l8"))
		x, y := page.Centre(action("place"))
		doubleTapAt(page, x, y, drawn)
		waitClicks(page, "place")
		waitEnding(page, "decided")
		page.Wait(`document.elementFromPoint(` + fmt.Sprint(x, ",", y) + `).closest(".onward .button")`) // it was in the way
		page.Close()
	}
}
