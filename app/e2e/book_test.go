//go:build !js

package e2e

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// randomBook returns a .lib whose lines fork often at first, and then run on. A fifth
// of its moves have a label, and a twentieth a comment that holds the move's place in the file.
func randomBook(moves int) []byte {
	var w game.BookWriter
	random, count := rand.New(rand.NewPCG(1, 0)), 0
	var add func(ply, size int, free []game.Point)
	add = func(ply, size int, free []game.Point) {
		forks := min(1+random.IntN(1+size/12), 3+random.IntN(12))
		for i := 0; i < forks && size > 0; i++ {
			pick := i + random.IntN(len(free)-i)
			free[i], free[pick] = free[pick], free[i]
			own, node := (size+forks-i-1)/(forks-i), game.Node{}
			count++
			if count%5 == 0 {
				node.Labels = []game.Label{{Point: free[i], Text: string(rune('a' + i))}}
			}
			if count%20 == 0 {
				node.Comment = "黑必胜 #" + strconv.Itoa(count) + "."
			}
			w.Add(ply, free[i].String())
			w.Describe(&node)
			add(ply+1, own-1, append(append([]game.Point(nil), free[:i]...), free[i+1:]...))
			size -= own
		}
	}
	var middle []game.Point
	for i := range 81 {
		middle = append(middle, game.Point{Col: 3 + i%9, Row: 3 + i/9})
	}
	add(1, moves, middle)
	book, _ := w.Book()
	file, _, _ := record.Convert(record.Record{Tree: book.Tree(gomoku.NewGame(15, gomoku.Renju, gomoku.FreeOpening))}, record.Lib, nil)
	return []byte(file)
}

func importBook(page *browsertest.Page, file []byte) {
	page.Click(hook("fold", "more"), action("import")) // in analysis that leaves Export in view
	page.Upload(named("record-file"), "My book.lib", file)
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
