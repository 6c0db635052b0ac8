//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

// As in Safari, every transaction on a connection that is lost starts and then aborts.
func TestALostConnectionIsOpenedAgain(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyTomek, browsertest.Before(`{
		const begin = IDBDatabase.prototype.transaction, used = [];
		window.loseConnections = () => used.forEach((db) => db.lost = true);
		IDBDatabase.prototype.transaction = function (...args) {
			const tx = begin.apply(this, args);
			used.push(this);
			if (this.lost) queueMicrotask(() => { try { tx.abort() } catch {} });
			return tx;
		};
	}`))
	page.Click(at("a1"))
	waitStored(page, "a1")
	page.Eval("loseConnections()")
	page.Click(at("b2"))
	waitStored(page, "a1.b2")
	page.Eval("loseConnections()")
	page.Go("#/games")
	page.WaitCount("[data-saved-game]", 1)
	page.WaitCount(storageWarning, 0)
}

func TestADatabaseThatDoesNotOpenIsAskedAgain(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyTomek, browsertest.Before(`{
		const open = indexedDB.open;
		let unanswered = +sessionStorage.unanswered;
		indexedDB.open = (...args) => {
			const request = open.apply(indexedDB, args);
			if (unanswered-- > 0) request.addEventListener("success", (e) => e.stopImmediatePropagation());
			return request;
		};
	}`))
	page.Click(at("a1"))
	waitStored(page, "a1")
	page.Eval("sessionStorage.unanswered = 2") // so that the page has to go on without it at first
	page.Reload()
	waitPiece(page, "a1", "X")
	page.Click(at("b2"))
	waitStored(page, "a1.b2")
	page.WaitCount(storageWarning, 0)
}
