//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sanqi/app/internal/browsertest"
)

// openDatabase is a script's promise of the page's database, or of null while there is none.
const openDatabase = `new Promise((done) => {
	const request = indexedDB.open("sanqi");
	request.onupgradeneeded = () => request.transaction.abort();
	request.onsuccess = () => done(request.result);
	request.onerror = (e) => { e.preventDefault(); done(null) };
})`

// storedUnder returns a script's promise of the stored texts whose keys start with prefix, by key.
func storedUnder(prefix string) string {
	return openDatabase + fmt.Sprintf(`.then((db) => !db ? {} : new Promise((done) => {
		const rows = db.transaction("rows").objectStore("rows"), range = IDBKeyRange.bound(%[1]q, %[1]q + "\uffff");
		const keys = rows.getAllKeys(range), values = rows.getAll(range);
		values.onsuccess = () => done(Object.fromEntries(keys.result.map((key, i) => [key, values.result[i].text])));
		db.close();
	}))`, prefix)
}

var storedGames = storedUnder("sanqi.doc.game.")

// waitStored waits until some game in the database contains a text.
func waitStored(page *browsertest.Page, part string) {
	page.Wait(storedGames + `.then((games) => Object.values(games).some((text) => text.includes(` + strconv.Quote(part) + `)))`)
}

// holdDatabase makes every tab wait for the database, until holding is false or this tab is gone.
const holdDatabase = openDatabase + `.then((db) => new Promise((done) => {
	const rows = db.transaction("rows", "readwrite").objectStore("rows");
	const hold = () => { if (holding) rows.get("").onsuccess = () => { done(); hold() } };
	window.holding = true;
	hold();
}))`

// gameText returns the stored text of a game of Gomoku on 19×19.
func gameText(number int, moves string) string {
	return fmt.Sprintf(`{"version":1,"updated":%d,"data":{"game":"gomoku","rule":"freestyle","start":"19","moves":%q,"seed":%d}}`,
		1_700_000_000_000+number, moves, number)
}

// backupOf returns a backup of so many games of 60 moves, and after those some with other moves.
func backupOf(games int, others ...string) []byte {
	documents, usual := map[string]string{}, strings.Join(quietGame(60), ".")
	for i := range games {
		documents[fmt.Sprint("game.g", i)] = gameText(i, usual)
	}
	for i, moves := range others {
		documents[fmt.Sprint("game.other", i)] = gameText(games+i, moves)
	}
	file, _ := json.Marshal(map[string]any{"format": "sanqi-backup", "version": 1, "documents": documents})
	return file
}
