//go:build !js

package e2e

import (
	"bytes"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/gomoku/record/booktest"
)

func randomBook(moves int) []byte { return booktest.Mixed.Lib(moves) }

func importBook(page *browsertest.Page, file []byte) {
	page.Click(hook("fold", "more"), action("import")) // in analysis that leaves Export in view
	page.Upload(named("record-file"), "My book.lib", file)
}

const slowDialog = "dialog.slow[open]"

// holdSlowWork leaves time to stop it, until window.goOn is set. Work goes on only when the browser's messages come.
func holdSlowWork(page *browsertest.Page) {
	page.Eval(`const post = MessagePort.prototype.postMessage;
		MessagePort.prototype.postMessage = function (...message) {
			const send = () => document.querySelector("dialog.slow") && !window.goOn ? setTimeout(send, 10) : post.apply(this, message);
			send();
		}`)
}

func TestBackStopsASearchOfABookAndAnEarlyPressDoesNot(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/analysis")
	page.Click(named("engine"))
	importBook(page, randomBook(100_000))
	page.WaitContains(".toast", "Renju")
	page.WaitCount("dialog", 0)
	page.Click(action("find"))
	holdSlowWork(page)
	page.Fill(named("find"), "#99980.")
	page.Focus(named("find"))
	page.Press("Enter")
	page.WaitFor(slowDialog)
	page.Back()
	page.Eval("window.goOn = true")
	page.WaitCount("dialog[open]", 1)
	page.WaitCount("[data-found]", 0)

	page.Eval(`window.goOn = false, window.early = new MouseEvent("click")`)
	page.Click(action("submit-find"))
	page.WaitFor(slowDialog)
	page.Eval(`document.querySelector('[data-action="stop-work"]').dispatchEvent(early), window.goOn = true`)
	page.WaitAttr("[data-found]", "data-found", "1")
	page.Wait("history.state?.[1] === 1")
	page.Back()
	page.WaitCount("dialog", 0)
	page.WaitFor(".analysis")
}

func TestALargeBookIsImportedKeptAndExported(t *testing.T) {
	t.Parallel()
	file := randomBook(100_000)
	page := browsertest.Open(t, "#/gomoku/analysis")
	page.Click(named("engine")) // whose lines would move what is below them
	page.Eval(`new MutationObserver(() => { window.sawProgress ||= !!document.querySelector("dialog progress") }).observe(document.body, {subtree: true, childList: true})`)
	importBook(page, file)
	page.WaitContains(".toast", "Renju, 15 × 15")
	page.Wait("window.sawProgress")
	page.Click(action("export"))
	if name, again := page.Download(action("download-record")); name != "My-book.lib" || !bytes.Equal(again, file) {
		t.Errorf("%s has %d bytes, and not the same %d", name, len(again), len(file))
	}
	page.Click("dialog "+action("close"), action("find"))
	page.Fill(named("find"), "#99980.")
	page.Click(action("submit-find"), hook("hit", "1"))
	page.WaitText("[data-comment]", "黑必胜 #99980.")
	page.WaitSaved()

	// The next start keeps that book, and removes one that no game needs.
	const books = "sanqi.doc.book."
	page.Eval(openDatabase + `.then((db) => new Promise((done) => {
		const tx = db.transaction("rows", "readwrite");
		tx.objectStore("rows").put({text: '{"version":1,"updated":1,"data":"h8"}', order: "` + books + `0"}, "` + books + `orphan");
		tx.oncomplete = () => done();
	}))`)
	page.Reload()
	page.Click(action("first"))
	page.WaitContains(".tree .here", "+100k")
	page.Click(hook("node", "6"))
	waitMoves(page, 1)
	page.WaitEval(storedUnder(books)+`.then((all) => Object.keys(all).map((key) => key.endsWith("orphan")).join())`, "false")
}

func TestABookInPiecesCanBeStoppedBackedUpAndDeleted(t *testing.T) {
	t.Parallel()
	const whole = "+400k"
	pieces := storedUnder("sanqi.piece.") + ".then((all) => String(Object.keys(all).length))"
	page := browsertest.Open(t, "#/gomoku/analysis", browsertest.Viewport(360, 640))
	page.Click(named("engine")) // whose lines would move what is below them
	importBook(page, randomBook(400_000))
	page.WaitContains(".toast", "Renju")
	page.WaitEval(pieces, "1")
	page.Go("#/games")
	_, backup := page.Download(action("export-all"))
	page.Click(action("delete"))
	page.WaitEval(pieces, "0")
	page.Upload(named("backup"), "backup.json", backup)
	page.WaitContains(notice("info"), "2 items")

	page.Reload()
	holdSlowWork(page)
	page.Focus("[data-saved-game] a")
	page.Press("Enter")
	page.WaitContains(slowDialog, "Opening the book")
	page.Eval("new Promise(done => setTimeout(done, 700))") // or the press would be the second of two
	page.Press("Enter")
	page.Eval("window.goOn = true")
	page.WaitContains(notice("error"), "stopped")
	page.WaitCount("dialog", 0)
	page.Reload()
	page.Click(action("first"))
	page.WaitContains(".tree .here", whole)
}
