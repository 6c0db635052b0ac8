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
	t.Parallel()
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
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play")
	page.Click(hook("fold", "more"), action("import"))
	page.Fill(named("record"), "1. H8, 2. I9, 3. H8")
	page.Click(action("read-record"))
	page.WaitContains("dialog "+notice("warning"), "Move 3 (h8) is illegal")
	page.Click(action("open-record-1"))
	waitMoves(page, 2)
}

func TestARecordCanBeDroppedOrPastedAnywhere(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play")
	const send = `((event, fill) => { const data = new DataTransfer(); fill(data);
		document.querySelector("main").dispatchEvent(event(data)) })`
	const drop = `(dataTransfer) => new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true})`
	page.Eval(send + `(` + drop + `, (d) => d.items.add(new File(["h8i9i7"], "game.txt")))`)
	waitMoves(page, 3)
	page.Eval(send + `((clipboardData) => new ClipboardEvent("paste", {clipboardData, bubbles: true}), (d) => d.setData("text", "A4"))`)
	page.WaitContains("dialog[open] .listed", "1 move")
	waitMoves(page, 3)
	page.Click(action("open-record-1"))
	waitPiece(page, "a4", "x")
	page.Eval(send + `((clipboardData) => new ClipboardEvent("paste", {clipboardData, bubbles: true}), (d) => d.setData("text", "g7 h8 f8 f9"))`)
	waitPiece(page, "f9", "o")
	page.Eval(send + `(` + drop + `, (d) => d.items.add(new File(["(;GM[4];B[hh"], "cut.sgf")))`)
	page.WaitContains("dialog[open] [data-notice]", "Line 1")
	page.Fill(named("record"), "https://example.org/sanqi/#/gomoku/play?moves=b2\n")
	page.Click(action("read-record"))
	waitPiece(page, "b2", "x")
}

func TestSaveAPicture(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?moves=h8")
	page.Go("#/gomoku/play?moves=j10")
	waitPiece(page, "j10", "x")
	page.Click(hook("fold", "more"), action("export"), hook("format", "pos"))
	page.WaitContains("[data-record]", "j10")
	page.Back()
	page.WaitContains("[data-record]", "h8")
}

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

// exported returns the SGF that the dialog shows, without white space, and closes that.
func exported(page *browsertest.Page) string {
	showMore(page)
	page.Click(action("export"))
	sgf := strings.Join(strings.Fields(page.Text("[data-record]")), "")
	page.Press("Escape")
	page.WaitCount("[data-record]", 0)
	return sgf
}

func TestTheBrowserDecodesByTheDeclaredName(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play")
	page.Click(hook("fold", "more"))
	for _, c := range [][3]string{{"windows-1251", "\xf5\xee\xe4", "ход"}, {"Big5", "\xb3\x5c", "許"}, {"Shift_JIS", "\x95\x5c", "表"}} {
		importFile(page, "(;GM[4]CA["+c[0]+"];B[hh];W[hg]C["+c[1]+"])")
		page.WaitText("[data-comment]", c[2])
	}
	importFile(page, "(;GM[4]CA[Klingon];B[hh])")
	page.WaitContains("dialog "+notice("error"), "“Klingon”")
	page.Upload(named("record-file"), "board.png", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x09"))
	page.WaitText("dialog "+notice("error"), "This file is not a game record in SGF, psq, pos, PlayOK’s text, Yixin-Board’s .sav or RenLib’s .lib.")
	page.Fill(named("record"), "(;CA[GBK];B[aa]C[é])")
	page.Click(action("read-record"))
	page.WaitText("[data-comment]", "é")
}

func TestABookOfProblemsIsDrawnAndPlayedOn(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play")
	page.Click(hook("fold", "more"))
	const book = `BR[3d](;AB[hh][ih]PL[W]TR[hh]SQ[ih]CR[aa]MA[ba]N[One];W[jh])(;AW[gg]PL[B]C[Two]))`
	importFile(page, "(;GM[4]"+book)
	waitPiece(page, "j8", "o")
	page.WaitAttr(`[data-ply="2"]`, "data-number", "1")
	page.Click(hook("ply", "1"))
	page.WaitText("[data-comment]", "One")
	page.WaitCount(at("h8")+".shape-triangle, "+at("i8")+".shape-square, "+at("a15")+".shape-circle, "+at("b15")+".shape-cross", 4)
	page.Click(".variation:last-child")
	waitPiece(page, "g9", "o")
	waitPiece(page, "h8", ".")
	page.Click(at("h8"))
	waitPiece(page, "h8", "x")
	page.WaitContains(reply, "The record stays as it was")
	page.Back()
	waitPiece(page, "h8", ".")
	page.Reload()
	page.Click(hook("fold", "more"))
	if sgf := exported(page); !strings.HasSuffix(sgf, book) {
		t.Errorf("exported %s, want it to end in %s", sgf, book)
	}
	page.Click(action("review-so-far"))
	page.WaitFor("[data-graph]")
	waitPiece(page, "i8", "x")
}

func TestAMoveAfterTheResultIsAVariation(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/analysis")
	page.Click(hook("fold", "more"))
	for _, result := range []string{"B+R", "B+T"} {
		importFile(page, "(;GM[4]RE["+result+"];B[hh];W[ig];B[ii])")
		page.WaitCount("dialog[open]", 0)
		waitPiece(page, "a1", ".")
		page.Click(at("a1"))
		waitPiece(page, "a1", "o")
		page.Reload()
		page.Click(hook("fold", "more"))
		if sgf, want := exported(page), "RE["+result+"];B[hh];W[ig];B[ii](;)(;W[ao]))"; !strings.HasSuffix(sgf, want) {
			t.Errorf("exported %s, want it to end in %s", sgf, want)
		}
	}
}

func TestTheSameRecordAndTheSameLinkAreKeptOnce(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play")
	for range 2 {
		importFile(page, "(;GM[4]RE[B+R];B[hh];W[ig];B[ii])")
		waitResult(page, "first")
		page.Go("#/gomoku/play?moves=a1.b2")
		page.Click(action("keep"))
		page.WaitCount(action("keep"), 0)
	}
	page.Go("#/games")
	page.WaitCount("[data-saved-game]", 2)
}
