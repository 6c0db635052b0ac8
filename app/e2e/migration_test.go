//go:build !js

package e2e

import (
	_ "embed"
	"testing"

	"sanqi/app/internal/browsertest"
)

// releasedStorage is all of localStorage as release 1e32839 left it, after it had
// been used in Chromium. It must never be changed to suit the code.
//
//go:embed testdata/local-storage-1e32839.json
var releasedStorage string

// asReleased opens a tab that runs nothing, and fills localStorage from it.
func asReleased(t *testing.T, options ...browsertest.Option) *browsertest.Page {
	page := browsertest.Open(t, "manifest.json", append(options, browsertest.NoWait())...)
	page.Wait(`location.pathname.endsWith("manifest.json")`)
	page.Eval("void Object.assign(localStorage, " + releasedStorage + ")")
	return page
}

func checkReleasedData(page *browsertest.Page) {
	page.WaitFor("html[data-ready]")
	page.WaitAttr("html", "data-theme", "dark")
	page.Go("#/gomoku/play")
	waitPiece(page, "b2", "o")
	page.Go("#/gomoku/play?id=mnb2qdfume")
	waitPiece(page, "i7", "x")
	page.Go("#/tomek/play")
	waitMoves(page, 3)
	page.Go("#/junqi/play")
	page.WaitEval("location.hash", "#/junqi/play?id=7raijr4ex6")
	page.Go("#/junqi/layouts")
	page.WaitText(hook("layout", "nmnrmsiae7")+`[aria-pressed="true"]`, "铁壁") // so it is the one in the editor too
	page.Go("#/junqi/referee")
	page.WaitFor(hook("shows-flag", "red"))
	page.Go("#/gomoku/puzzles")
	page.WaitText(action("missed"), "Missed (1)")
	page.Go("#/games")
	page.Click(action("unplayed-games")) // as the game of Junqi is
	page.WaitCount("[data-saved]", 4)
}

func TestWhatAReleaseLeftInLocalStorageIsMovedWhole(t *testing.T) {
	t.Parallel()
	page := asReleased(t).NewTab("#/")
	checkReleasedData(page)
	page.WaitEval("Object.keys(localStorage).join()", "sanqi.theme")
	page.Wait(storedUnder("sanqi.") + `.then((stored) => Object.entries(` + releasedStorage + `)
		.every(([key, text]) => !key.startsWith("sanqi.doc.") || stored[key] === text))`)
	page.Reload()
	checkReleasedData(page)
}

func TestAMoveThatIsInterruptedIsFinishedLater(t *testing.T) {
	t.Parallel()
	// Of the first visit's transactions only the third and the fourth are stored.
	old := asReleased(t, browsertest.Before(`if (!localStorage.later) {
		const put = IDBObjectStore.prototype.put;
		let transactions = 0;
		IDBObjectStore.prototype.put = function (...args) {
			if (this.transaction.fits ??= [3, 4].includes(++transactions)) return put.apply(this, args);
			throw new DOMException("", "QuotaExceededError");
		} }`))
	page := old.NewTab("#/")
	page.WaitFor(storageWarning)
	checkReleasedData(page)
	page.Wait(storedUnder("sanqi.") + `.then((moved) => Object.keys(moved).length > 0)`)
	page.Close()

	old.Eval("localStorage.later = 1")
	page = old.NewTab("#/")
	checkReleasedData(page)
	page.WaitEval(`Object.keys(localStorage).filter((key) => key.startsWith("sanqi.")).join()`, "sanqi.theme")
}
