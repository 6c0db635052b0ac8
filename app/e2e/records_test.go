//go:build !js

package e2e

import (
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// showMore opens the sheet or the fold of further actions, unless it is open.
func showMore(page *browsertest.Page) {
	page.WaitFor(hook("fold", "more"))
	page.Eval(settled)
	if page.Count(`.sheet, details[open] > [data-fold="more"]`) == 0 {
		page.Click(hook("fold", "more"))
	}
}

func importFile(page *browsertest.Page, content string) {
	showMore(page)
	page.Click(action("import"))
	page.Upload(named("record-file"), "game.sgf", []byte(content))
}

func TestRecordsComeAndGoAsFilesAndText(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?start=9&moves=e5")
	importFile(page, `(;GM[4]SZ[9];B[ee])(;GM[4];B[hh];W[ig]C[<b>好棋</b>])`)
	page.Click(action("open-record-2"))
	page.WaitText("[data-comment]", "<b>好棋</b>")
	showMore(page)
	page.Click(action("export"))
	if name, sgf := page.Download(action("download-record")); !strings.HasSuffix(name, ".sgf") || !strings.Contains(string(sgf), "C[<b>好棋</b>]") {
		t.Errorf("%s holds %s", name, sgf)
	}
	page.Click(hook("format", "pos"))
	page.WaitText("[data-record]", "h8i9\n")
	page.Back()
	page.WaitCount("[data-record]", 0)

	dropFile(page, "main", "game.txt", []byte("h8i9i7"))
	waitMoves(page, 3)
	page.Eval(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text", "A4");
		document.querySelector("main").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`)
	page.WaitContains("dialog[open] .listed", "1 move")
	page.Fill(named("record"), "https://example.org/sanqi/#/gomoku/play?moves=b2\n")
	page.Click(action("read-record"))
	waitPiece(page, "b2", "x")
	showMore(page)
	page.Click(action("review-so-far"))
	page.WaitFor("[data-graph]")
}
