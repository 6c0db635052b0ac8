//go:build !js

package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestImportAndExport(t *testing.T) {
	page := browsertest.Open(t, "#/gomoku/play")
	page.Click(hook("fold", "more"), action("import"))
	page.Upload(named("record-file"), "two.sgf", []byte(`(;GM[4]SZ[9];B[ee])(;GM[4]PB[甲]PW[乙];B[hh](;W[ig]C[<b>好棋</b>])(;W[gg]))`))
	page.WaitContains("dialog .list", "甲 – 乙")
	page.Click(action("open-record-2"))
	waitPiece(page, "i9", "o")
	page.WaitText("[data-comment]", "<b>好棋</b>")
	page.Reload()

	page.Click(hook("fold", "more"), action("export"))
	name, sgf := page.Download(action("download-record"))
	for _, part := range []string{"PB[甲]", "C[<b>好棋</b>]", "W[gg]"} {
		if !strings.HasSuffix(name, ".sgf") || !strings.Contains(string(sgf), part) {
			t.Errorf("%s lacks %s: %s", name, part, sgf)
		}
	}
	page.Click(hook("format", "pos"))
	page.WaitText("[data-record]", "h8i9\n")
}

func TestARecordIsOfferedUpToItsIllegalMove(t *testing.T) {
	page := browsertest.Open(t, "#/gomoku/play")
	page.Click(hook("fold", "more"), action("import"))
	page.Fill(named("record"), "1. H8, 2. I9, 3. H8")
	page.Click(action("read-record"))
	page.WaitContains("dialog "+notice("warning"), "Move 3 (h8) is illegal")
	page.Click(action("open-record-1"))
	waitMoves(page, 2)
}

func TestARecordCanBeDroppedOrPastedAnywhere(t *testing.T) {
	page := browsertest.Open(t, "#/gomoku/play")
	const send = `((event, fill) => { const data = new DataTransfer(); fill(data);
		document.querySelector("main").dispatchEvent(event(data)) })`
	const drop = `(dataTransfer) => new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true})`
	page.Eval(send + `(` + drop + `, (d) => d.items.add(new File(["h8i9i7"], "game.txt")))`)
	waitMoves(page, 3)
	page.Eval(send + `((clipboardData) => new ClipboardEvent("paste", {clipboardData, bubbles: true}), (d) => d.setData("text", "a1"))`)
	waitPiece(page, "a1", "x")
	page.Eval(send + `(` + drop + `, (d) => d.items.add(new File(["(;GM[4];B[hh"], "cut.sgf")))`)
	page.WaitContains("dialog[open] [data-notice]", "Line 1")
	page.Fill(named("record"), "https://example.org/sanqi/#/gomoku/play?moves=b2\n")
	page.Click(action("read-record"))
	waitPiece(page, "b2", "x")
}

func TestSaveAPicture(t *testing.T) {
	page := browsertest.Open(t, "#/gomoku/play?start=9&moves=e5")
	page.Click(hook("fold", "more"))
	_, file := page.Download(action("picture"))
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	stone, _, _, _ := picture.At(620+40, 580).RGBA() // beside the mark at the stone's centre
	wood, _, _, _ := picture.At(5, 5).RGBA()
	if picture.Bounds().Dx() != 1200 || stone > 0x3000 || wood < 0xC000 {
		t.Errorf("%v, with red %#x on the stone and %#x on the wood", picture.Bounds(), stone, wood)
	}
}

func TestExportFollowsTheGameBehindIt(t *testing.T) {
	page := browsertest.Open(t, "#/gomoku/play?moves=h8")
	page.Go("#/gomoku/play?moves=j10")
	waitPiece(page, "j10", "x")
	page.Click(hook("fold", "more"), action("export"), hook("format", "pos"))
	page.WaitContains("[data-record]", "j10")
	page.Back()
	page.WaitContains("[data-record]", "h8")
}
