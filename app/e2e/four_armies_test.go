//go:build !js

package e2e

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/junqi"
)

// pointWidth is a script for the width of a point, once the board has come to rest.
const pointWidth = `document.querySelector(".field-of-play").getAnimations().length ? 0 : Math.round(document.querySelector('[data-point]').getBoundingClientRect().width)`

// inView returns a script that says whether a point lies wholly within the board's window.
func inView(point string) string {
	return fmt.Sprintf(`((p, b) => p.left >= b.left && p.right <= b.right && p.top >= b.top && p.bottom <= b.bottom)(
		...[%q, ".board"].map((s) => document.querySelector(s).getBoundingClientRect()))`, at(point))
}

func TestFourArmiesOnAPhoneStartInTwoTapsAndMoveOnlyWhenEnlarged(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", append(phone, browsertest.Motion())...)
	page.GoOffline()
	page.Tap(hook("play", "junqi4"), action("start"))
	page.WaitCount("[data-seat]", 4)
	page.WaitCount(".point.concealed", 75)
	page.WaitEval(pointWidth, "20")

	page.DoubleTap(at("l9"), func() {}) // the second tap neither drops the piece nor moves it
	page.WaitEval(pointWidth, "44")
	page.WaitFor(at("l9") + ".chosen")
	page.Wait(inView("l9") + " && " + inView("g9"))

	page.Tap(action("lens"))
	page.WaitEval(pointWidth, "20")
	page.Tap(at("i9")) // on the small board that only enlarges
	page.WaitEval(pointWidth, "44")
	waitMoves(page, 0)
	page.Tap(at("i9"))
	page.WaitEval(pointWidth, "20")
	waitMoves(page, 4)

	page.Reload()
	waitMoves(page, 4)
	page.Tap(action("lens"), action("back"), action("back"), action("back"))
	waitMoves(page, 1)
	page.Wait(inView("i9") + " && " + inView("l9")) // it follows the moves
}

// underCards returns a script that counts those of a selector's elements that overlap a seat's card.
func underCards(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((element) => [...document.querySelectorAll("[data-seat]")].some((card) => {
		const [e, c] = [element, card].map((e) => e.getBoundingClientRect());
		return e.left < c.right && e.right > c.left && e.top < c.bottom && e.bottom > c.top;
	})).length`, selector)
}

func TestFourArmiesFitOneScreenWithTheirCardsInTheCorners(t *testing.T) {
	t.Parallel()
	eachWindow(t, func(t *testing.T, options ...browsertest.Option) {
		page := browsertest.Open(t, "#/junqi4/new", options...)
		page.Fill(named("partner"), "2")
		page.Tap(moreOptions, hook("clock", "5+3"), action("start"))
		for _, seat := range []string{"0", "1", "2", "3"} {
			waitInView(page, hook("clock", seat))
			waitInView(page, hook("seat", seat)+" .corner-title")
		}
		waitInView(page, more)
		page.WaitEval(underCards("[data-point]"), "0")
		page.WaitEval(`document.documentElement.scrollHeight <= innerHeight`, "true")
	})
}

func TestFourArmiesByKeyboardWithAGuess(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi4/new")
	page.Click(action("start"))
	waitFocusOnBoard(page)
	page.Press("ArrowLeft", "ArrowLeft", "Enter") // from the centre, over a gap, to Green's front
	page.Click(hook("guess", "1"))
	page.WaitText(at("i6"), "1?")
	page.Focus(at("i6"))
	page.Press("l", "9", "Enter", "ArrowUp", "Enter")
	waitPiece(page, "l9", ".")
	page.WaitContains(".move-list", "l9-k9")
}

func TestAUserWhoResignsSkipsToTheEndAndReplaysIt(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi4/new")
	page.Click(hook("level", "2"), action("start"), more, action("resign"))
	page.WaitContains("dialog[open]", "goes on without Red")
	page.Click(action("resign-agreed"))
	page.WaitAttr(hook("seat", "0"), "data-state", "out")
	page.Click(action("skip"))
	for moves := ""; page.Count("[data-result-card]") == 0; moves = page.Attr(".status", "data-moves") {
		page.Wait(`document.querySelector("[data-result-card]") || document.querySelector(".status").dataset.moves != "` + moves + `"`)
	}
	page.WaitCount(".point.concealed", 0)
	page.Click(action("review"))
	waitMoves(page, 0)
	page.Click(hook("viewer", "blue"))
	page.WaitCount(".point.concealed", 75)
}

func TestTwoOfFourArmiesSetUpAndPlayBehindCovers(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi4/new", phone...)
	page.Click(hook("person", "second"), action("start"), action("uncover"), hook("stock", "balanced"), action("ready"))
	page.WaitFor(hook("cover", "green"))
	page.Reload()
	page.Click(action("uncover"), action("ready"))
	page.WaitFor(".table " + hook("cover", "red"))
	page.WaitCount(".point.concealed", 100)
	page.WaitEval(underCards(".hand-over"), "0")
	page.Click(action("uncover"))
	page.WaitCount(".point.red:not(.concealed)", 25)
	clickPoints(page, "l9 k9")
	page.WaitFor(hook("cover", "green"))
	page.WaitCount(".point.red:not(.concealed, [data-piece='Z'])", 0)
}

func TestAPhoneTellsAWholeRoundOfCollisionsAndShowsEachArmysLoss(t *testing.T) {
	t.Parallel()
	start := url.QueryEscape(strings.Repeat(plainLayout+" ", 3) + plainLayout)
	page := browsertest.Open(t, "#/junqi4/play?rule=open&moves=l11-k12.g12-f11.f7-g6.k6-l7&start="+start, browsertest.Viewport(360, 640))
	waitMoves(page, 4)
	page.WaitEval(`document.querySelector(".verdict-sentence").getBoundingClientRect().top >= document.querySelector(".talk").getBoundingClientRect().top`, "true")
	page.WaitEval(`[...document.querySelectorAll("[data-seat] .tile")].filter((e) => e.checkVisibility({visibilityProperty: true})).length`, "4")
}

// replayFile returns a .jgs file of four like armies, saved by Purple, with some entries.
func replayFile(entries ...string) []byte {
	layout, _ := junqi.ParseLayout(plainLayout)
	data := make([]byte, 412)
	copy(data, "QQGame JQS")
	data[15], data[25], data[26] = 2, 4, byte(len(entries))
	for seat, name := range []string{"<b>Ann</b>", "Bo", "\xd5\xc5\xc8\xfd", "Di"} {
		copy(data[40+88*seat:], name)
		copy(data[60+88*seat:], layout.JQL()[20:])
	}
	for _, entry := range entries {
		data = slices.Concat(data, []byte(entry), make([]byte, 10-len(entry)))
	}
	return data
}

// The entries l9-k9, i12-i11, and f9-i6, which no piece can play.
const redsMove, bluesMove, illegalMove = "\x5f\x00\x0b\x08\x0a\x08", "\x5f\x00\x08\x05\x08\x06", "\x5f\x00\x05\x08\x08\x0b"

func dropFile(page *browsertest.Page, selector, name string, data []byte) {
	page.Eval(fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], %q));
		document.querySelector(%q).dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, base64.StdEncoding.EncodeToString(data), name, selector))
}

func TestAReplayIsKeptAndSeenFromAnySeat(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi4/review", phone...)
	page.Upload(named("jgs"), "game.jgs", replayFile(redsMove, bluesMove))
	waitMoves(page, 0)
	page.WaitFor(".board.turned-left") // Purple saved it
	page.WaitCount(".point.concealed", 0)
	page.Click(action("forward"), hook("viewer", "red"))
	page.WaitText(hook("viewer", "red"), "<b>Ann</b>")
	page.WaitCount(".point.concealed", 75)
	page.Click(named("sees-partner"))
	page.WaitCount(".point.concealed", 50)

	page.Reload()
	waitMoves(page, 1)
	page.WaitCount(".point.concealed", 50)
	page.Go("#/games")
	page.WaitContains(".listed", "<b>Ann</b> & 张三 – Bo & Di")
	page.WaitContains(".listed", "2 moves")
	page.Click(action("open"))
	page.WaitFor(".replay4")
}

func TestAReplayCanBeDroppedAndAFaultIsPlaced(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/")
	page.Go("#/junqi4/new")
	startGame(page, "1")
	game := page.Eval("location.hash").Str()
	for _, screen := range [][2]string{{game, ".table"}, {"#/games", ".games"}, {"#/junqi4/review", ".replay-welcome"}} {
		page.Go(screen[0])
		page.WaitFor(screen[1])
		dropFile(page, screen[1], "bad.JGS", replayFile(redsMove, bluesMove, illegalMove))
		page.WaitContains(notice("error"), "“bad.JGS” was not opened. Move 3: f9-i6 is wrong.")
		page.Click(action("open-part"))
		page.WaitContains(".replay4 .status", "2 moves")
		dropFile(page, ".replay4", "good.jgs", replayFile(redsMove))
		page.WaitContains(".replay4 .status", "one move")
		page.Go("#/games")
		page.WaitCount(".listed", 1) // it is the same file each time
	}
}

func TestTheRefereeOfFourKnowsTheTeams(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi4/referee", phone...)
	page.Click(action("red-attacks"), hook("kind", "B"), action("confirm"))
	page.WaitCount(`[data-action^="uncover"]`, 2)
	page.Click(action("uncover-green"), hook("kind", "1"), action("confirm"))
	page.WaitFor(hook("ruling", "both") + " " + hook("shows-flag", "green"))
	page.Click(action("purple-attacks"), hook("kind", "8"), action("confirm"), action("uncover-green"), hook("kind", "F"), action("confirm"))
	page.WaitFor(hook("out", "green"))

	page.Reload()
	page.WaitAttr(action("green-attacks"), "aria-disabled", "true")
	page.Click(action("red-attacks"), hook("kind", "2"), action("confirm"))
	page.WaitText(action("uncover"), "I am Blue")
	page.Click(action("cancel"), action("withdraw"), action("blue-withdraws"))
	page.WaitContains(hook("result", "red"), "Red–Purple wins")
}
