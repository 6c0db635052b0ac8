//go:build !js

package e2e

import (
	"strconv"
	"strings"

	"sanqi/app/internal/browsertest"
)

func at(point string) string    { return `[data-point="` + point + `"]` }
func action(name string) string { return `[data-action="` + name + `"]` }
func named(name string) string  { return `[name="` + name + `"]` }
func notice(tone string) string { return `[data-notice="` + tone + `"]` }
func hook(k, v string) string   { return `[data-` + k + `="` + v + `"]` }

// These links open an empty board for two people, without the sheet.
const (
	emptyGomoku = "#/gomoku/play?start=19"
	emptyTomek  = "#/tomek/play?start=..../..../..../...."
)

// moreOptions unfolds the rare choices on the sheet.
const moreOptions = `[data-fold="options"]`

// phone is a small touch screen.
var phone = []browsertest.Option{browsertest.Viewport(360, 640), browsertest.Touch()}

// clickPoints clicks the points that are named in a list such as "h8 i9".
func clickPoints(page *browsertest.Page, points string) {
	for point := range strings.FieldsSeq(points) {
		page.Click(at(point))
	}
}

func waitPiece(page *browsertest.Page, point, piece string) {
	page.WaitAttr(at(point), "data-piece", piece)
}
func waitVerdict(page *browsertest.Page, answer string) {
	page.WaitAttr("[data-verdict]", "data-verdict", answer)
}

// waitMoves waits until the play screen shows the position after so many moves.
func waitMoves(page *browsertest.Page, n int) {
	page.WaitAttr(".status", "data-moves", strconv.Itoa(n))
}

// chooseOpponent chooses a level on the sheet for a new game, or for "0" other people.
func chooseOpponent(page *browsertest.Page, level string) {
	chosen := hook("opponent", "people")
	if level != "0" {
		page.Click(hook("opponent", "computer"))
		chosen = hook("level", level)
	}
	page.Click(chosen)
	page.WaitAttr(chosen, "aria-pressed", "true")
}

// startGame makes some choices on the sheet for a new game, starts, and waits for the sheet to go.
func startGame(page *browsertest.Page, level string, choices ...string) {
	chooseOpponent(page, level)
	page.Click(append(choices, action("start"))...)
	page.WaitCount(".new-game", 0)
}

// fakeClipboard keeps what the page copies in window.copied.
var fakeClipboard = browsertest.Before(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)

func copied(page *browsertest.Page, button string) string {
	page.Click(button)
	page.Wait("window.copied")
	return page.Eval("(() => { const text = copied; copied = ''; return text })()").Str()
}
