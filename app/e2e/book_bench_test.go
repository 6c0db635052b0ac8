//go:build !js

package e2e

import (
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
)

// countWrites adds up in window.written the characters that go to IndexedDB.
var countWrites = browsertest.Before(`window.written = 0; const put = IDBObjectStore.prototype.put;
	IDBObjectStore.prototype.put = function (value, key) { written += value.text.length; return put.call(this, value, key) }`)

// BenchmarkBook opens a book of a million moves in analysis, with the engine running.
func BenchmarkBook(b *testing.B) {
	file, s := randomBook(1_000_000), samples{}
	since := func(from time.Time) float64 { return float64(time.Since(from).Milliseconds()) }
	for range 3 * b.N {
		page := onDisk(b, "#/gomoku/analysis", keepMemory, countWrites, noteReady)
		page.Eval(`addEventListener("change", () => window.chosenAt = performance.now(), true)`)
		importBook(page, file)
		page.WaitFor(".tree")
		s.add("open-ms", page.Eval("performance.now() - chosenAt").Num())
		s.add("go-MB", page.Eval("goMemory.buffer.byteLength").Num()/1e6)
		s.add("js-MB", page.Eval("performance.memory.usedJSHeapSize").Num()/1e6)

		for range 3 {
			page.Click(action("first"))
			for ply := 1; page.Attr(action("forward"), "aria-disabled") == "false" || ply == 1; ply++ {
				rest() // so that the engine is searching
				s.add("step-ms", timeClick(page, action("forward"), afterMove(ply)))
			}
			page.Click(action("first"), hook("node", "7"))
		}

		page.Eval("written = 0")
		s.add("edit-ms", timeClick(page, at("a1"), afterMove(2)))
		page.WaitSaved()
		s.add("edit-KB", page.Eval("written").Num()/1e3)
		s.add("reload-ms", timeReload(page))

		page.Click(action("back"), action("find"))
		s.add("find-position-ms", timeClick(page, action("find-position"), "[data-found]"))
		page.Fill(named("find"), "in no comment") // so that the last count is not taken for the next
		page.Click(action("submit-find"))
		page.WaitFor(hook("found", "0"))
		page.Fill(named("find"), "#999980.")
		s.add("find-words-ms", timeClick(page, action("submit-find"), `[data-found="1"]`))
		page.Click("dialog "+action("close"), hook("fold", "more"), action("export"))
		for _, format := range []string{"lib", "sgf"} {
			page.Click(hook("format", format))
			began := time.Now()
			page.Download(action("download-record"))
			s.add("export-"+format+"-ms", since(began))
		}
		s.add("go-MB-after-all", page.Eval("goMemory.buffer.byteLength").Num()/1e6)
		page.Close()
	}
	s.report(b)
	b.ReportMetric(float64(len(file))/1e6, "file-MB")
}
