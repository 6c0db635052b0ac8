//go:build !js

package e2e

import (
	"bytes"
	"testing"

	"sanqi/app/internal/browsertest"
)

const encodingSample = "[data-encoding-sample]"

// The page has no tables of its own: the browser decodes, and the worker encodes.
func TestOldEncodingsAreReadAndWritten(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/analysis", browsertest.Lang("zh-CN"))
	page.Click(named("engine")) // whose lines would move what is below them
	readAndWriteABookInGBK(t, page)
	page.Press("Escape")
	page.WaitCount("dialog", 0)

	for _, c := range [][3]string{{"windows-1251", "\xf5\xee\xe4", "ход"}, {"Big5", "\xb3\x5c", "許"}, {"Shift_JIS", "\x95\x5c", "表"}} {
		importFile(page, "(;GM[4]CA["+c[0]+"];B[hh];W[hg]C["+c[1]+"])")
		page.WaitText("[data-comment]", c[2])
	}
	importFile(page, "(;GM[4]CA[Klingon];B[hh])")
	page.WaitContains("dialog "+notice("error"), "Klingon")

	page.Upload(named("record-file"), "game.sgf", []byte("(;GM[4];B[hh]C[\xf5\xee\xe4];W[hg]C[\xe4\xe0])"))
	page.WaitContains("dialog "+notice("error"), "UTF-8")
	page.Click(action("read-encoding"))
	page.WaitContains("dialog "+notice("error"), "GBK")
	page.Fill(named("encoding"), "windows-1251")
	page.WaitContains(encodingSample, "ход")
	page.Click(action("read-encoding"))
	page.WaitText("[data-comment]", "да")
}

// readAndWriteABookInGBK needs a page in Chinese, where that encoding costs one tap.
func readAndWriteABookInGBK(t *testing.T, page *browsertest.Page) {
	t.Helper()
	const book = "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x00\x00\x78\x48\xbb\xa8\xd4\xc2\x00\x00"
	page.Click(hook("fold", "more"), action("import"))
	page.Upload(named("record-file"), "book.lib", []byte(book))
	page.WaitText(encodingSample, "花月")
	page.Click(action("read-encoding"))
	page.WaitText("[data-comment]", "花月")

	showMore(page)
	page.Click(action("export"))
	if _, again := page.Download(action("download-record")); string(again) != book {
		t.Errorf("got %q", again)
	}
	page.Fill(named("lib-encoding"), "windows-1251")
	page.Click(action("download-record"))
	page.WaitContains("dialog "+notice("error"), "花")
	page.Fill(named("lib-encoding"), "utf-8")
	if _, again := page.Download(action("download-record")); !bytes.Contains(again, []byte("花月")) {
		t.Errorf("got %q", again)
	}
}
