//go:build !js

package e2e

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
)

// onDisk opens a page whose storage is empty and on disk, which a private window's is not.
func onDisk(b *testing.B, address string, options ...browsertest.Option) *browsertest.Page {
	return browsertest.Open(b, address, append(options, browsertest.NotIncognito())...)
}

// timeImport returns the milliseconds from choosing a backup until all of it is stored, or refused.
func timeImport(page *browsertest.Page, backup []byte) float64 {
	page.Go("#/games")
	page.WaitFor(named("backup"))
	page.Eval(`addEventListener("change", () => window.chosenAt = performance.now(), true)`)
	page.Upload(named("backup"), "backup.json", backup)
	page.WaitFor(notice("info"))
	return page.Eval("performance.now() - chosenAt").Num()
}

// timeList returns the milliseconds from asking a newly loaded home screen for My games until that is drawn.
func timeList(page *browsertest.Page) float64 {
	page.Go("#/")
	timeReload(page)
	rest()
	return page.Eval(`new Promise((done) => {
		const from = performance.now();
		new MutationObserver(() => document.querySelector("[data-saved]") && done(performance.now() - from))
			.observe(document.body, {subtree: true, childList: true});
		location.hash = "#/games";
	})`).Num()
}

// largeTree returns the text of 100,000 moves in short variations.
func largeTree() string {
	var words []string
	for first := range 300 {
		words = append(words, fmt.Sprintf("%c%d", 'a'+first%19, 1+first/19))
		for second := range 334 {
			if second != first {
				words = append(words, fmt.Sprintf("%c%d", 'a'+second%19, 1+second/19), "B1")
			}
		}
		words = append(words, "B1")
	}
	return strings.Join(words, ".")
}

func BenchmarkManyGames(b *testing.B) {
	backup, s := backupOf(5000), samples{}
	for range b.N {
		alone, beside, full := onDisk(b, "#/games", noteReady), onDisk(b, "#/games"), onDisk(b, "#/")
		s.add("import-ms", timeImport(alone, backup))
		second := beside.NewTab("#/games")
		s.add("import-two-tabs-ms", timeImport(beside, backup))
		full.SetQuota(300_000)
		s.add("import-full-ms", timeImport(full, backup))
		second.Close()
		beside.Close()
		full.Close()

		few := onDisk(b, "#/games", noteReady)
		timeImport(few, backupOf(2))
		for range 21 {
			s.add("list-ms", timeList(alone))
		}
		for range 21 { // apart from the list, so that both pages have done the same before a start
			for name, page := range map[string]*browsertest.Page{"5000": alone, "2": few} {
				for screen, address := range map[string]string{"home": "#/", "game": "#/gomoku/play?id=g1"} {
					page.Go(address)
					s.add("start-"+screen+"-"+name+"-ms", timeReload(page))
				}
			}
		}
		tree := largeTree()
		timeImport(alone, backupOf(0, tree, tree, tree, tree, tree))
		for range 11 {
			s.add("list-large-trees-ms", timeList(alone))
		}
	}
	s.report(b)
}

// BenchmarkLongComment weighs Go's memory after a record with a comment of 8 MB has
// been imported, shown, moved in, listed and exported.
func BenchmarkLongComment(b *testing.B) {
	comment, s := strings.Repeat("a long comment. ", 8_000_000/16), samples{}
	weigh := func(name string, page *browsertest.Page) {
		s.add(name+"-MB", page.Eval("goMemory.buffer.byteLength").Num()/1e6)
	}
	for range b.N {
		page := onDisk(b, emptyGomoku, keepMemory)
		page.Click(hook("fold", "more"), action("import"))
		page.Upload(named("record-file"), "long.sgf", []byte("(;GM[4]SZ[19];B[ss]C["+comment+"])"))
		page.WaitFor("[data-comment]")
		waitStored(page, base64.RawURLEncoding.EncodeToString([]byte(comment[:48])))
		weigh("shown", page)
		for i, move := range quietGame(10) {
			page.Click(at(move))
			waitMoves(page, i+2)
		}
		page.Go("#/games")
		page.Download(action("export-all"))
		weigh("exported", page)
	}
	s.report(b)
}

// BenchmarkKill counts the games that still hold a move when the browser is killed so long after it.
func BenchmarkKill(b *testing.B) {
	host, device, s := browsertest.Serve(b, browsertest.Site(b)), browsertest.NewDevice(b), samples{}
	for _, wait := range []time.Duration{100 * time.Millisecond, time.Second} {
		kept := 0.0
		for range 10 * b.N {
			page := host.Open("#/gomoku/play?start=19", browsertest.On(device))
			clickPoints(page, "h8 i9")
			waitMoves(page, 2)
			id := page.Eval("location.hash").Str()
			time.Sleep(wait)
			device.Kill()
			page = host.Open(id, browsertest.On(device))
			if page.Attr(".status", "data-moves") == "2" {
				kept++
			}
			page.Close()
		}
		s.add(fmt.Sprint("kept-of-10-after-", wait), kept/float64(b.N))
	}
	s.report(b)
}
