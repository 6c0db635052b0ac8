//go:build !js

package e2e

import (
	"net/url"
	"testing"

	"sanqi/app/internal/browsertest"
)

// missedFlag reviews a game in which Red could take the flag, moves away and loses its own.
var missedFlag = "#/junqi/review?rule=open&moves=b11-a11.b2-b1&start=" +
	url.QueryEscape(".z.../.G.../...../...../...../...../...../...../...../...../.g.../.Z... red")

func TestAJunqiMistakeIsTriedAgainOnTheBoard(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, missedFlag, phone...)
	page.Tap(action("try-1"), at("b11"), at("c11"))
	page.WaitFor(hook("outcome", "wrong"))
	page.Tap(at("b11"), at("b12"))
	page.WaitFor(hook("outcome", "right"))
	waitInView(page, ".status")
	page.Tap(action("next-turning-point"))
	page.WaitContains(hook("turning", "flag-taken"), "Blue takes the flag")
}

func TestTheChancesOfAHiddenPieceStayOnOnceAskedFor(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiStart, "", 1, phone...)
	page.Tap(at("a7"), action("odds"))
	page.WaitCount("[data-odds]", 9)
	page.Tap(action("close"), at("a6"), at("b5"))
	waitMoves(page, 2)
	page.Tap(at("b12"))
	page.WaitFor(hook("odds", "F"))
}
