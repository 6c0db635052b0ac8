//go:build !js

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestListOfGames(t *testing.T) {
	page := browsertest.Open(t, "#/tomek/play")
	clickPoints(page, "a1 b2")
	waitMoves(page, 2)
	page.Go("#/games")
	const name = `<img src=x> 第一局 {1}`
	page.Click(action("rename"), named("name"))
	page.Press("Escape")
	page.WaitEval("document.activeElement.dataset.action", "open")
	page.Click(action("rename"))
	page.Fill(named("name"), name)
	page.Click(action("submit-name"))
	page.WaitText("[data-saved] strong", name)
	_, backup := page.Download(action("export-all"))
	page.Click(action("delete"))
	page.WaitCount("[data-saved]", 0)
	page.Click(action("restore"), action("open"))
	waitPiece(page, "b2", "O")

	other := browsertest.Open(t, "#/games")
	other.Upload(named("backup"), "cut.json", backup[:len(backup)/2])
	other.WaitContains(notice("error"), "damaged or cut short")
	other.Upload(named("backup"), "backup.json", backup)
	other.WaitText("[data-saved] strong", name)
	other.Click(action("open"))
	waitPiece(other, "b2", "O")
}

func TestClosingTheTabResumesTheGame(t *testing.T) {
	page := browsertest.Open(t, "#/")
	tab := page.NewTab("#/gomoku/play")
	clickPoints(tab, "h8 i9")
	waitMoves(tab, 2)
	tab.Close()
	waitPiece(page.NewTab("#/gomoku/play"), "i9", "o")
}

func TestTwoTabsDoNotOverwriteEachOther(t *testing.T) {
	// Without the storage event a tab cannot catch up, as when both write at once.
	first := browsertest.Open(t, "#/gomoku/play", browsertest.Before(`addEventListener("storage", (e) => window.catchUp || e.stopImmediatePropagation())`))
	first.Click(at("h8"))
	waitMoves(first, 1)
	second := first.NewTab("#/gomoku/play")
	second.Click(at("a1"))
	waitMoves(second, 2)
	first.Wait(`Object.values(localStorage).some((text) => text.includes("h8.a1"))`)
	first.Click(at("s19"))
	first.WaitContains(notice("info"), "goes on in a copy")
	first.Reload()
	waitPiece(first, "s19", "o")
	second.Reload()
	waitPiece(second, "a1", "o")

	second.Eval("window.catchUp = true")
	first.NewTab(second.Eval("location.hash").Str()).Click(at("b2"))
	waitPiece(second, "b2", "x")
}

func TestUnreadableGamesAreKeptAndReported(t *testing.T) {
	for stored, message := range map[string]string{`{"version":1,"da`: "damaged", `{"version":99}`: "newer Sanqi"} {
		page := browsertest.Open(t, "#/")
		page.Eval(`localStorage["sanqi.doc.game.x"] = ` + strconv.Quote(stored) + `; localStorage["sanqi.current.tomek"] = "x"`)
		page.Go("#/tomek/play")
		page.WaitContains(notice("error"), message)
		page.Click(at("a1"))
		waitMoves(page, 1)
		page.Go("#/games")
		page.WaitContains(hook("saved", "x"), message)
		page.WaitEval(`localStorage["sanqi.doc.game.x"]`, stored)
	}
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	for fault, script := range map[string]string{
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`,
		"blocked": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError") } })`,
	} {
		t.Run(fault, func(t *testing.T) {
			page := browsertest.Open(t, "#/tomek/play", browsertest.Before(script))
			page.Click(action("theme"))
			clickPoints(page, "a1 a2 b1 b2 c1 c2 d1")
			waitResult(page, "first")
			page.WaitContains(notice("warning"), "cannot save")
			page.Click(action("rescue"))
			if _, backup := page.Download(action("export-all")); !strings.Contains(string(backup), "a1.a2.b1.b2.c1.c2.d1") {
				t.Errorf("the backup lacks the game: %s", backup)
			}
			page.Back()
			page.WaitContains(".status", "X wins")
			page.Reload()
			page.WaitContains(".status", "X wins") // the address holds it
		})
	}
}

func TestTheStartLeavesStorageAlone(t *testing.T) {
	const foreign = `{"Value":1,"ExpiresAt":"2000-01-01T00:00:00Z"}` // go-app would take it for its own
	page := browsertest.Open(t, "#/", browsertest.Before(`window.read = []; const get = Storage.prototype.getItem;
		Storage.prototype.getItem = function (key) { read.push(key); return get.call(this, key) }`))
	page.Eval(store500Games + "; localStorage.another = '" + foreign + "'")
	page.Reload()
	page.WaitEval("localStorage.another", foreign)
	page.WaitEval(`read.filter((key) => key.startsWith("sanqi.doc.")).length`, "0")
}
