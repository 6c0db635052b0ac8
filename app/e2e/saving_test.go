//go:build !js

package e2e

import (
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestClosingTheTabResumesTheGame(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "manifest.json", browsertest.NoWait())
	tab := page.NewTab(emptyGomoku)
	clickPoints(tab, "h8 i9")
	waitMoves(tab, 2)
	tab.Close()
	waitPiece(page.NewTab("#/gomoku/play"), "i9", "o")
}

func TestAMoveSurvivesTheBrowsersDeath(t *testing.T) {
	t.Parallel()
	host, device := browsertest.Serve(t, browsertest.Site(t)), browsertest.NewDevice(t)
	page := host.Open(emptyGomoku, browsertest.On(device))
	for _, moves := range []string{"h8 i9", "j10 k11"} {
		clickPoints(page, moves)
		last := strings.Fields(moves)[1]
		waitPiece(page, last, "o")
		waitStored(page, "."+last)
		device.Kill()
		page = host.Open("#/gomoku/play", browsertest.On(device))
		waitPiece(page, last, "o")
	}
	waitMoves(page, 4)
}

func TestAReloadBeforeTheWriteLosesNothingAndAsksNothing(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku)
	page.Click(at("h8"))
	waitStored(page, "h8")
	page.Eval(holdDatabase)
	clickPoints(page, "i9 j10")
	waitMoves(page, 3)
	page.Reload()
	waitMoves(page, 3)
	waitStored(page, "h8.i9.j10")
	page.WaitEval(storedGames+".then((games) => Object.keys(games).length)", "1")
	page.WaitEval("localStorage.length", "0")
	if page.Asked() > 0 {
		t.Error("the user was warned")
	}
}

func TestTwoTabsThatMoveAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	first := browsertest.Open(t, emptyGomoku)
	first.Click(at("h8"))
	waitStored(first, "h8")
	second := first.NewTab("#/gomoku/play")
	second.Click(at("a1"))
	waitPiece(first, "a1", "o")

	first.Eval(holdDatabase)
	first.Eval(`{ const begin = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) { window.writing ||= args[1] === "readwrite"; return begin.apply(this, args) } }`)
	first.Click(at("s19"))
	first.Wait("window.writing") // the tab whose write comes later is the one that makes a copy
	second.Click(at("b2"))
	waitPiece(first, "s19", "x")
	waitPiece(second, "b2", "x")
	first.Eval("holding = false")
	waitStored(first, "h8.a1.s19")
	waitStored(first, "h8.a1.b2")
	second.WaitContains(notice("info"), "goes on in a copy")
	for page, move := range map[*browsertest.Page]string{first: "s19", second: "b2"} {
		page.Reload()
		waitPiece(page, move, "x")
	}
}

const storageWarning = ".storage-warning"

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	t.Parallel()
	const refuse = `() => { throw new DOMException("no", "QuotaExceededError") }`
	for fault, script := range map[string]string{
		"full":    `Storage.prototype.setItem = IDBObjectStore.prototype.put = ` + refuse,
		"aborted": `IDBObjectStore.prototype.put = function () { queueMicrotask(() => { try { this.transaction.abort() } catch {} }); return this.get("") }`,
		"blocked": `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, {get: ` + refuse + `})`,
	} {
		t.Run(fault, func(t *testing.T) {
			page := browsertest.Open(t, emptyTomek, browsertest.Before(script))
			page.Click(action("theme"))
			clickPoints(page, "a1 a2 b1 b2 c1 c2")
			page.Click(at("d2"))
			setOpponent(page, "3")
			waitMoves(page, 7)
			page.WaitContains(storageWarning, "cannot save")
			page.Click(action("rescue"))
			page.WaitFor(storageWarning)
			if _, backup := page.Download(action("export-all")); !strings.Contains(string(backup), "a1.a2.b1.b2.c1.c2.d2") {
				t.Errorf("the backup lacks the game: %s", backup)
			}
			page.Back()
			waitMoves(page, 7)
			page.Reload()
			waitMoves(page, 7)
			page.WaitContains(".seats", "Hard")
			page.WaitFor(storageWarning)
			if page.Asked() != 1 {
				t.Errorf("the user was warned %d times before leaving", page.Asked())
			}
		})
	}
}

func TestWhatDidNotFitIsStoredOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "manifest.json", browsertest.NoWait(), browsertest.NotIncognito())
	page.SetQuota(300_000)
	page.Go("#/games")
	page.WaitFor("html[data-ready]")
	page.Upload(named("backup"), "backup.json", backupOf(2000))
	page.WaitFor(storageWarning)
	page.Go("#/gomoku/analysis")
	page.Click(at("s19"))
	page.WaitFor(storageWarning)
	page.SetQuota(1e9)
	page.WaitCount(storageWarning, 0)
	page.WaitEval(storedGames+".then((games) => Object.keys(games).length)", "2001")
}

func TestThePageGoesOnWhileTheDatabaseHangsAndThenFindsTheGame(t *testing.T) {
	t.Parallel()
	first := browsertest.Open(t, emptyTomek)
	first.Click(at("a1"))
	waitStored(first, "a1")
	first.Eval(holdDatabase)
	second := first.NewTab("#/tomek/play")
	second.WaitFor(storageWarning)
	first.Eval("holding = false")
	waitPiece(second, "a1", "X")
	second.WaitCount(storageWarning, 0)
}

func TestTheStartWaitsForNoGame(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/games", browsertest.Before(`const open = indexedDB.open;
		if (sessionStorage.stalled) indexedDB.open = (...args) => {
			const request = open.apply(indexedDB, args);
			request.addEventListener("success", (e) => e.stopImmediatePropagation());
			return request;
		}`))
	page.Upload(named("backup"), "backup.json", backupOf(30))
	page.WaitCount("[data-saved]", 25)
	page.Eval("sessionStorage.stalled = true")
	page.Go("#/")
	page.Reload()
	page.WaitAttr(".today", "aria-busy", "true")
	page.Click(action("settings"))
	page.WaitCount(".today", 0)
}
