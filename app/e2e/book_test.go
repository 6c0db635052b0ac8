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

func TestABookIsImportedEditedKeptAndExported(t *testing.T) {
	t.Parallel()
	file := randomBook(100_000)
	page := browsertest.Open(t, "#/gomoku/analysis")
	importBook(page, file)
	page.WaitContains(".toast", "Renju, 15 × 15")
	page.Click(action("export"))
	if name, again := page.Download(action("download-record")); name != "My-book.lib" || !bytes.Equal(again, file) {
		t.Errorf("%s has %d bytes, and not the same %d", name, len(again), len(file))
	}
	page.Click("dialog "+action("close"), action("find"))
	page.Fill(named("find"), "#99980.")
	page.Click(action("submit-find"), hook("hit", "1"))
	page.WaitText("[data-comment]", "黑必胜 #99980.")
	page.Click(action("comment"))
	page.Fill(named("comment"), "mine")
	page.Click(action("comment-done"))
	page.WaitSaved()

	page.Go("#/games")
	page.WaitContains(".listed", "Renju, 15 × 15 · Book")
	page.Click(action("delete"), action("restore"))
	page.WaitSaved()
	page.Reload()
	page.Click(action("open"))
	page.WaitText("[data-comment]", "mine")
	page.WaitFor(".tree .here")
	page.Click(action("first"))
	page.WaitContains(".tree .here", "+100k")
	page.WaitFor(".next-main")
	page.Click(hook("node", "6"))
	waitMoves(page, 1)
}

func TestMovesThatAreTriedInABookStayOutOfItUntilTheyAreAdded(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/analysis")
	importBook(page, randomBook(4))
	page.WaitContains(".toast", "Renju, 15 × 15")
	for _, kept := range []bool{false, true} {
		page.Click(action("first"), at("a1"))
		page.WaitContains(notice("info"), "only being tried")
		if kept {
			page.Click(action("keep-trial"))
			page.WaitCount(action("keep-trial"), 0)
		}
		page.WaitSaved()
		page.Reload()
		waitPiece(page, "a1", map[bool]string{false: ".", true: "x"}[kept])
		page.Click(action("last"))
	}
}

func TestClosingTheDialogDropsABookThatIsBeingRead(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=h8")
	page.Eval(`new MutationObserver(() => document.querySelector("progress")?.closest("dialog").close()).observe(document.body, {subtree: true, childList: true})`)
	importBook(page, randomBook(100_000))
	page.WaitCount(named("record-file"), 0)
	page.Click(action("import"))
	page.Upload(named("record-file"), "short.txt", []byte("h8 i9"))
	waitMoves(page, 2)
	page.Go("#/games")
	page.WaitCount("[data-saved]", 1)
}

func TestADamagedBookIsOfferedUpToTheDamage(t *testing.T) {
	t.Parallel()
	file := randomBook(4)
	page := browsertest.Open(t, "#/gomoku/play")
	importBook(page, append(file[:len(file)-2], 0xf0, 0))
	page.WaitContains("dialog "+notice("warning"), "damaged at byte 28")
	page.Click(action("open-record-1"))
	waitMoves(page, 3)
}

func TestABookThatNoGameNeedsIsRemoved(t *testing.T) {
	t.Parallel()
	const books = "sanqi.doc.book."
	page := browsertest.Open(t, "#/gomoku/analysis")
	importBook(page, randomBook(100))
	waitStored(page, `"book"`)
	page.Eval(openDatabase + `.then((db) => new Promise((done) => {
		const tx = db.transaction("rows", "readwrite");
		tx.objectStore("rows").put({text: '{"version":1,"updated":1,"data":"h8"}', order: "` + books + `0"}, "` + books + `orphan");
		tx.oncomplete = () => done();
	}))`)
	page.Reload()
	page.WaitEval(storedUnder(books)+`.then((all) => Object.keys(all).map((key) => key.endsWith("orphan")).join())`, "false")
}
