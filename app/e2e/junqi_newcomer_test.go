//go:build !js

package e2e

import (
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

const (
	blueBacks = "?????/?????/?.?.?/??.??/?.?.?/?????/"
	// faces is a script for the number of different pictures on the board's pieces.
	faces = `new Set([...document.querySelectorAll('[data-point].insignia')].map(p => getComputedStyle(p, '::before').backgroundImage)).size`
)

func TestANewcomerPlaysJunqiAfterTwoTaps(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	page.Tap(hook("play", "junqi"), action("start"))
	page.WaitEval(onBoard, blueBacks+"CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	waitFocusOnBoard(page)
	page.WaitEval(faces, "12")

	page.Go("#/junqi/new")
	page.Fill(named("army"), "hook")
	page.WaitContains(".new-game", "left railway")
	page.Tap(action("start"))
	waitPiece(page, "a6", "A")
	page.Go("#/junqi/new")
	page.WaitText(named("army"), "hook")
}

func TestTheFacesFollowTheLanguageAndTheSetting(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiStart, "", 1, browsertest.Lang("zh-CN"))
	page.WaitText(at("e6"), "司令")
	page.Go("#/settings")
	page.Fill(named("show.faces"), "insignia")
	page.WaitCount(".face-samples .insignia", 5)
	page.Back()
	page.WaitEval(faces, "12")
	page.Reload()
	page.WaitFor(at("e6") + `.kind-1[aria-label*="司令"]`)
	for _, address := range []string{"#/junqi", "#/junqi/rules"} {
		page.Go(address)
		page.WaitFor(".tile.kind-F")
		page.WaitCount(".tile[lang]", 0)
	}
}

func TestPlayWithThisLayoutBetweenTwoPeople(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/layouts", phone...)
	openLayout(page)
	page.Tap(action("play"))
	chooseOpponent(page, "0")
	page.WaitCount(named("army")+", [data-point]", 0)
	page.Tap(hook("bringer", "second"), action("start"), action("uncover"))
	page.Wait(`document.querySelector('[data-point]') && ` + onBoard + ` !== '` + plainLayout + `'`)
	page.Tap(hook("stock", "spear"))
	waitPiece(page, "c6", "A")

	page.Go("#/junqi/layouts") // where Red might look for Blue's army
	page.WaitFor(hook("screen", "/junqi/layouts"))
	page.Wait(`document.querySelector('.library') && ` + onBoard + ` !== '` + plainLayout + `'`)
	page.WaitCount("[data-layout]", 0)
	page.Back()
	page.Tap(action("uncover"), action("ready"), action("uncover"))
	waitArmy(page, plainLayout)
	page.Tap(action("ready"))
	waitMoves(page, 0)
	waitFocusOnBoard(page)
	page.Tap(action("uncover"), at("a6"), at("b5"), action("uncover"))
	waitPiece(page, "d12", "z")
}

func TestTheLastJunqiMovesAreToldInView(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ moves, lang, want string }{
		{"e6-e7.e8-e7", "en", "your Marshal attacks and wins.\ne8-e7: Blue attacks your Marshal; both fall. Your flag is shown."},
		{"e6-e7.e8-e7", "zh", "你的军旗亮出"},
		{strings.Repeat("a6-b5.a7-b8.b5-a6.b8-a7.", 9) + "a6-b5.a7-b8", "en", "b8: Blue piece enters a camp."},
	} {
		page := savedJunqi(t, "hidden", junqiStart, test.moves, 1, append(phone, browsertest.Lang(test.lang))...)
		page.WaitContains(".status", test.want)
		stillness(page)(".status .verdict-detail")
	}
}

func TestTheCardsListTheFallenAndEscapeClosesWhatIsOpen(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiStart, "a6-a7.a7-a6.a5-a6.e7-e6", 1, phone...)
	page.WaitCount(hook("seat", "0")+" :is(.kind-3, .kind-B)", 2)
	page.WaitCount(hook("seat", "1")+" :is(.kind-1, .back)", 2)
	for _, opened := range []struct{ by, what string }{
		{hook("losses", "blue"), hook("fallen", "blue") + " .kind-1"}, {at("c7"), hook("guess", "1")}, {at("e6"), ".chosen"},
	} {
		page.Tap(opened.by)
		page.WaitFor(opened.what)
		page.Press("Escape")
		page.WaitCount(opened.what, 0)
	}
	page.Go("#/junqi/layouts")
	page.WaitFor(".library")
	page.Tap(at("a6"))
	page.WaitFor(".chosen")
	page.Press("Escape")
	page.WaitCount(".chosen", 0)
}

func TestAFinishedJunqiGameIsReviewed(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiEnding, "e6-b11.c10-c9", 1, phone...)
	page.Go("#/junqi/review?id=test")
	page.WaitContains(notice("info"), "once it is over")
	page.WaitCount("[data-point]", 0)
	page.Go("#/games")
	page.WaitFor("[data-saved]")
	page.WaitCount(action("review"), 0)

	page.Tap(action("open"), at("b11"), at("b12"), "[data-result-card] "+action("review"))
	page.WaitFor(".replay")
	page.WaitEval(onBoard, strings.TrimSuffix(junqiEnding, " red"))
	page.Tap(action("forward"))
	page.WaitContains(".status", "Red Engineer turns on the railway")
	page.Tap(hook("note", "3"))
	page.WaitContains(hook("turning", "flag-taken"), "Red takes the flag")
	page.WaitFor(at("b12") + ".turning")
	waitInView(page, ".status")
	waitInView(page, action("forward"))
	waitInView(page, ".board")
	page.Tap(action("first"), action("leave"))
	page.WaitFor("[data-result-card]")

	page.Go("#/games")
	page.WaitCount("[data-saved]", 1)
	page.Tap(action("review"), hook("note", "3"))
	waitMoves(page, 3)
}
