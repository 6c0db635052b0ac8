//go:build !js

package e2e

import (
	"strconv"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/gomoku/record"
	"sanqi/rules/gomoku/record/booktest"
)

// countWrites adds up in window.written the characters that go to IndexedDB.
var countWrites = browsertest.Before(`window.written = 0; const put = IDBObjectStore.prototype.put;
	IDBObjectStore.prototype.put = function (value, key) { written += value.text.length; return put.call(this, value, key) }`)

// noteFreezes keeps in window.frozen the longest time between two ticks of a timer, from when the page has started.
var noteFreezes = browsertest.Before(`window.frozen = 0; let tick = performance.now();
	setInterval(() => {
		const now = performance.now();
		if (window.readyAt || document.querySelector("dialog.slow")) frozen = Math.max(frozen, now - tick);
		tick = now;
	}, 10)`)

// A bookVisit times what is done with a book in one page.
type bookVisit struct {
	*browsertest.Page
	samples
}

func openForBook(b *testing.B, address string, s samples) bookVisit {
	return bookVisit{onDisk(b, address, keepMemory, countWrites, noteReady, noteFreezes), s}
}

// measure notes how long some work takes, the longest freeze in it, and Go's memory after it.
func (v bookVisit) measure(name string, work func()) {
	v.Eval(`frozen = 0; window.chosenAt = performance.now(); addEventListener("change", () => chosenAt = performance.now(), true)`)
	work()
	v.add(name+"-ms", v.Eval("performance.now() - (window.chosenAt ?? 0)").Num())
	time.Sleep(50 * time.Millisecond) // for the last tick
	v.add(name+"-freeze-ms", v.Eval("frozen").Num())
	v.add(name+"-go-MB", v.Eval("goMemory.buffer.byteLength").Num()/1e6)
}

func (v bookVisit) open(name string, file []byte) {
	v.Click(hook("fold", "more"), action("import"))
	v.measure("open", func() {
		v.Upload(named("record-file"), name, file)
		v.WaitFor(".tree")
	})
	v.add("open-js-MB", v.Eval("performance.memory.usedJSHeapSize").Num()/1e6)
	v.add("file-MB", float64(len(file))/1e6)
}

func (v bookVisit) stepAndEdit() {
	for range 3 {
		v.Click(action("first"))
		for ply := 1; ply <= 8 && (v.Attr(action("forward"), "aria-disabled") == "false" || ply == 1); ply++ {
			rest() // so that the engine is searching
			v.add("step-ms", timeClick(v.Page, action("forward"), afterMove(ply)))
		}
		v.Click(action("first"), hook("node", "7"))
	}
	v.Click(at("a1"))
	v.Eval("written = 0")
	v.measure("edit", func() {
		v.Click(action("keep-trial"))
		v.WaitSaved()
	})
	v.add("edit-KB", v.Eval("written").Num()/1e3)
}

func (v bookVisit) find() {
	v.Click(action("first"), action("forward"), action("forward"), action("forward"), action("forward"), action("find"))
	v.measure("find-position", func() { timeClick(v.Page, action("find-position"), "[data-found]") })
	v.Fill(named("find"), "in no comment")
	v.measure("find-words", func() {
		v.Click(action("submit-find"))
		v.WaitContains("[data-found]", "No comment")
	})
	v.Click("dialog " + action("close"))
}

func (v bookVisit) export(format string) {
	v.Click(hook("format", format))
	v.measure("export-"+format, func() { v.Download(action("download-record")) })
}

// BenchmarkBook takes a book of 11 million moves in each shape through all that can be done with it, with the engine running.
func BenchmarkBook(b *testing.B) {
	for _, shape := range booktest.Shapes {
		b.Run(shape.Name, func(b *testing.B) {
			file, s := shape.Lib(11_000_000), samples{}
			for b.Loop() {
				v := openForBook(b, "#/gomoku/analysis", s)
				v.open("book.lib", file)
				v.stepAndEdit()
				v.measure("reload", v.Reload)
				v.find()
				v.Click(hook("fold", "more"), action("export"))
				v.export("lib")
				v.export("sgf")
				v.Go("#/games")
				var backup []byte
				v.measure("backup", func() { _, backup = v.Download(action("export-all")) })
				v.Close()

				v = openForBook(b, "#/games", s)
				v.measure("restore", func() {
					v.Upload(named("backup"), "backup.json", backup)
					v.WaitFor(notice("info"))
				})
				v.Close()
			}
			s.report(b)
		})
	}
}

// BenchmarkBookAsSGF opens the largest file that is replayed, and two that are not.
func BenchmarkBookAsSGF(b *testing.B) {
	for _, moves := range []int{200_000, 2_000_000, 11_000_000} {
		b.Run(strconv.Itoa(moves), func(b *testing.B) {
			file, s := asSGF(booktest.Mixed.Lib(moves)), samples{}
			for b.Loop() {
				v := openForBook(b, "#/gomoku/analysis", s)
				v.open("book.sgf", file)
				v.Close()
			}
			s.report(b)
		})
	}
}

func asSGF(lib []byte) []byte {
	games, _ := record.Read(lib, record.Options{})
	file, _, _ := record.Convert(games[0], record.SGF, nil)
	return []byte(file)
}
