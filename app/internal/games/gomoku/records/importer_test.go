package records

import (
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/slow/slowtest"
	"sanqi/rules/charset"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

const (
	warningNotice = `[data-notice="warning"]`
	errorNotice   = `[data-notice="error"]`
)

// A dialog is an importer, what it draws, and what it has opened.
type dialog struct {
	*importer
	screentest.View
	t       *testing.T
	game    *saved.Game
	warning error
}

func newDialog(t *testing.T) *dialog {
	savedtest.Device(gomoku.Definition())
	m := &Import{L: i18n.English, Game: gomokuPage}
	d := &dialog{importer: &m.c, View: screentest.Of(t, m.Render), t: t}
	m.c = newImporter(func(g *saved.Game, warning error) { d.game, d.warning = g, warning })
	return d
}

func (d *dialog) upload(content, encoding string) {
	d.readFile(platform.TextFile("", platform.AnyType, ""), encoding, []byte(content), nil)
}

// wantOpened checks that the dialog has gone, and which moves lead to the position that it opened.
func (d *dialog) wantOpened(moves string) {
	d.t.Helper()
	d.WantCount("dialog", 0)
	if d.game == nil {
		d.t.Fatalf("nothing was opened, want %s", moves)
	}
	if got := hosttest.Line(d.game.Current()); got != moves {
		d.t.Errorf("it has opened %s, want %s", got, moves)
	}
}

func (d *dialog) wantComment(want string) {
	d.t.Helper()
	if got := d.game.Current().Comment(); got != want {
		d.t.Errorf("the comment is %q, want %q", got, want)
	}
}

// export stores the game that was opened, and returns the dialog for its file after a reload.
func (d *dialog) export(format record.Format) screentest.View {
	d.game.Keep()
	e := &Export{L: i18n.English, Game: gomokuPage, Saved: func() *saved.Game { return savedtest.Reload(d.t, d.game) }, format: format, chosen: true}
	e.show(nil)
	return screentest.Of(d.t, e.Render)
}

func TestOneOfAFilesGamesIsChosenAndExported(t *testing.T) {
	d := newDialog(t)
	d.upload(`(;GM[4]SZ[9];B[ee])(;GM[4]PB[甲]PW[乙];B[hh](;W[ig]C[<b>好棋</b>])(;W[gg]))`, "")
	d.WantContains("dialog .list", "甲 – 乙")
	d.open(d.games[1])
	d.wantOpened("h8 i9")
	d.wantComment("<b>好棋</b>")
	for _, part := range []string{"PB[甲]", "C[<b>好棋</b>]", "W[gg]"} {
		d.export(record.SGF).WantContains("[data-record]", part)
	}
	if pos := fileOf(d.game, record.Pos); pos != "h8i9\n" {
		t.Errorf("the moves are written as %q", pos)
	}
}

func TestARecordIsOfferedUpToItsIllegalMove(t *testing.T) {
	d := newDialog(t)
	d.readText("1. H8, 2. I9, 3. H8", fromDialog)
	d.WantContains(warningNotice, "Move 3 (h8) is illegal")
	d.open(d.games[0])
	d.wantOpened("h8 i9")
}

func TestWhatIsPastedByAccidentIsOnlyOffered(t *testing.T) {
	d := newDialog(t)
	d.upload("h8i9i7", "")
	d.readText("A4", fromPage)
	d.WantContains(".listed", "1 move")
	d.close()
	d.wantOpened("h8 i9 i7")
	d.readText("A4", fromPage)
	d.open(d.games[0])
	d.wantOpened("a4")
	d.readText("g7 h8 f8 f9", fromPage)
	d.wantOpened("g7 h8 f8 f9")
}

func TestALinkIsFollowed(t *testing.T) {
	d := newDialog(t)
	nav.UseMemory("#/gomoku/play")
	d.upload("(;GM[4];B[hh", "")
	d.WantContains("[data-notice]", "Line 1")
	d.readText("https://example.org/sanqi/#/gomoku/play?moves=b2\n", fromDialog)
	d.WantCount("dialog", 0)
	if nav.Current().String() != "#/gomoku/play?moves=b2" {
		t.Errorf("the address is %s", nav.Current())
	}
}

func TestAChangeOfTheOptionsReadsAgainAndOpensNothing(t *testing.T) {
	d := newDialog(t)
	d.readText("a4", fromDialog)
	d.options.Size = 9
	d.reread()
	d.WantContains(".listed", "9 × 9")
}

func TestEveryWarningAndLossIsShown(t *testing.T) {
	d := newDialog(t)
	d.upload(`(;RU[Caro]PB[ann]RE[B+R];B[hh]C[c];B[ig](;W[aa])(;W[bb]))`, "")
	d.WantCount(warningNotice, 2)
	d.WantContains("dialog", "A move may have been lost.")
	d.WantContains("dialog", "Line 1, column 3: The rule “Caro” is not recognised")
	d.open(d.games[0])
	if line, warning := hosttest.Line(d.game.Current()), i18n.English.Explain(d.warning); !strings.HasPrefix(line, "h8 pass i9") || !strings.Contains(warning, "a pass was put in as move 2") {
		t.Errorf("it has opened %s, with the warning %q", line, warning)
	}
	d.export(record.Pos).WantContains(warningNotice, "variations, comments, result and players’ names")
}

func TestFilesOfYixinBoardAndPlayOK(t *testing.T) {
	d := newDialog(t)
	d.upload("15\n15\n3\n7 7\n6 7\n6 8\n", "")
	d.wantOpened("h8 h9 i9")
	d.upload("[Black \"ann\"]\n[GameType \"30\"]\n\n1. h8 g7 2. h", "")
	d.WantCount(warningNotice, 2)
	d.WantContains("dialog", "“h” cannot be read as a move.")
	d.WantContains("dialog", "Line 2, column 1: The GameType")
	d.open(d.games[0])
	d.wantOpened("h8 g7")
}

func TestAFileThatIsNoRecordIsRefused(t *testing.T) {
	d := newDialog(t)
	d.upload("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x09", "")
	d.WantText(errorNotice, "This file is not a game record in SGF, psq, pos, PlayOK’s text, Yixin-Board’s .sav or RenLib’s .lib.")
}

func TestTypedTextIsUTF8WhateverItDeclares(t *testing.T) {
	d := newDialog(t)
	d.readText("(;CA[GBK];B[aa]C[é])", fromDialog)
	d.wantComment("é")
}

func TestARecordThatHasOpenedCanBeReadInAnotherEncoding(t *testing.T) {
	const alsoUTF8 = "(;GM[4];B[hh]C[\xd0\xbb\xce\xb0])"
	d := newDialog(t)
	d.upload(alsoUTF8, "")
	d.wantComment("лΰ")
	d.showing = true
	d.WantCount(`[data-fold="encoding"]`, 1)
	if sample, _ := charset.Decode([]byte(lastFile.Sample), "gbk"); !strings.Contains(sample, "谢伟") {
		t.Errorf("the sample reads %q", sample)
	}
	d.upload(alsoUTF8, "gbk")
	d.wantComment("谢伟")
}

func TestARecordThatIsNotValidAsksUntilItsEncodingIsRight(t *testing.T) {
	const russian = "(;GM[4];B[hh]C[\xf5\xee\xe4];W[hg]C[\xe4\xe0])"
	d := newDialog(t)
	for encoding, fault := range map[string]string{"": "not valid UTF-8", "gbk": "not valid GBK"} {
		d.upload(russian, encoding)
		d.WantContains(errorNotice, fault)
		d.WantCount(`[data-action="read-encoding"]`, 1)
	}
	d.upload(russian, "windows-1251")
	d.wantComment("да")
}

const libHeader = "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"

func TestADamagedBookIsOfferedUpToTheDamage(t *testing.T) {
	d := newDialog(t)
	d.upload(libHeader+"\x00\x00\x78\x00\x68\x00\x69\x00\xf0\x00", "")
	d.WantContains(warningNotice, "damaged at byte 28")
	d.open(d.games[0])
	d.wantOpened("h8 h9 i9")
}

func TestAReadingThatIsStoppedOpensNothingAndLeavesNoError(t *testing.T) {
	d, user := newDialog(t), slowtest.Watch(t)
	d.upload("j10", "")
	user.Stops = true
	d.upload(libHeader+"\x78\x40", "")
	d.WantCount("[data-notice], .listed", 0)
	d.close()
	d.wantOpened("j10")
	user.Stops = false
	d.upload(libHeader+"\x78\x40", "")
	d.wantOpened("h8")
}

func TestExportFollowsTheGameBehindIt(t *testing.T) {
	var shown *saved.Game
	e := &Export{L: i18n.English, Game: gomokuPage, Saved: func() *saved.Game { return shown }, open: true, format: record.Pos}
	for _, move := range []string{"j10", "h8"} {
		shown = savedtest.Follow(t, gomoku.Definition(), nav.To("/").With("moves", move))
		screentest.Of(t, e.Render).WantText("[data-record]", move)
	}
}
