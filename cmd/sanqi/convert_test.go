package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sanqi/rules/gomoku/record/booktest"
)

func TestConvert(t *testing.T) {
	const foul = "g8a15f8c15h9e15h10g15h8"
	const lib = "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
	for _, c := range []struct {
		stdin, args, stdout, stderr string
		status                      int
	}{
		{"(;B[hh](;W[ig])(;W[ih]))(;B[aa])", "-to pos", "h8i9\n", "holds 2 games, and only the first", exitDone},
		{"(;RE[B+R];B[hh]C[c](;W[ig])(;W[ih]))", "-to pos", "h8i9\n", "leaves out this game’s variations, comments and result.", exitDone},
		{"h8i9\ng7g8\n", "-to pos", "h8i9\n", "holds 2 games", exitDone},
		{"(;RU[Caro];B[hh];B[ig])", "-to pos", "h8passi9\n", "may have been lost.\nsanqi: Line 1, column 3: The rule “Caro” is not recognised.", exitDone},
		{lib + "\x78\x00\x69\xc0", "-to pos", "h8i9\n", "cut short at byte 24", exitDone},
		{"Piskvorky 15x15, 0:0, 0\n8,8,0\n10,", "-to pos", "h8\n", "Line 3, column 1: The file is cut short", exitBadInput},
		{"15\n15\n2\n7 7\n6 7\n", "-to pos", "h8h9\n", "", exitDone},
		{"h8", "-to sav", "", "-to pos", exitWrongCall},
		{"(;B[hh])(;B[aa])", "-to pos -game 2", "a15\n", "", exitDone},
		{"H8", "-to psq -size 9", "Piskvorky 9x9, 0:0, 0\r\n8,2,0\r\nhomo-1\r\nhomo-2\r\n-1\r\n", "", exitDone},
		{"h8 pass i9", "-to psq", "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-1\r\nhomo-2\r\n-1\r\n", "Move 2 is a pass", exitDone},
		{"h8i9", "-to lib", lib + "\x00\x00\x78\x00\x69\x40", "", exitDone},
		{lib + "\x78\x00\x69\x40", "-to pos", "h8i9\n", "", exitDone},
		{lib + "\x78\x00\xf9\x40", "-to pos", "h8\n", "damaged at byte 22", exitBadInput},
		{"h8", "-to lib -size 19", "", "only games on 15 × 15", exitBadInput},
		{"h8i9h8", "-to pos", "h8i9\n", "Line 1, column 5: Move 3 (h8) is illegal. h8 is already taken.", exitBadInput},
		{foul, "-to pos -rule renju", foul + "\n", "two open threes, f8–h8 and h10–h8", exitDone},
		{"h8", "-to pos -game 2", "", "holds one game", exitBadInput},
		{"(;GM[4]CA[windows-1251]SZ[15];B[hh]C[\xf5\xee\xe4];W[hg];B[ii])", "-to pos", "h8h9i7\n", "comments", exitDone},
		{"(;CA[windows-1251]RU[Soosyrv-8]RE[Void];B[hh]C[\xf5\xee\xe4]TR[hh])", "-to sgf",
			"(;FF[4]GM[4]CA[UTF-8]AP[Sanqi:1.0]SZ[15]RU[Soosyrv-8]RE[Void]\n;B[hh]C[ход]TR[hh])\n", "", exitDone},
		{"(;CA[Klingon];B[hh])", "-to pos", "", "Line 1, column 3: The file names the encoding “Klingon”", exitBadInput},
		{"(;B[hh]C[\x1b[2J\u009b])", "-to sgf", "(;FF[4]GM[4]CA[UTF-8]AP[Sanqi:1.0]SZ[15]RU[Freestyle]\n;B[hh]C[␛[2J␦])\n", "control characters", exitDone},
		{"", "-to sgf", "", "No game was found", exitBadInput},
		{"h8", "", "", "-to pos", exitWrongCall},
		{"h8", "-to pos -size 8", "", "from 9 to 20", exitWrongCall},
		{"h8", "-to pos -rule go", "", "freestyle, standard or renju", exitWrongCall},
		{"h8", "-to pos -game 0", "", "counts from 1", exitWrongCall},
	} {
		stdout, stderr, status := sanqi(c.stdin, strings.Fields("convert "+c.args)...)
		if stdout != c.stdout || status != c.status || !strings.Contains(stderr, c.stderr) || (stderr == "") != (c.stderr == "") {
			t.Errorf("%s of %q: %q, %q, status %d", c.args, c.stdin, stdout, stderr, status)
		}
	}
}

func TestAPictureGetsOneSentence(t *testing.T) {
	const picture = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x09\x00\x00\x00\x09"
	for args, want := range map[string]string{
		"convert -to pos": "This file is not a game record in SGF, psq, pos, PlayOK’s text, Yixin-Board’s .sav or RenLib’s .lib.",
		"judge tomek":     "The input is not a text file.",
		"forbidden":       "The input is not a text file.",
	} {
		if stdout, stderr, status := sanqi(picture, strings.Fields(args)...); stdout != "" || stderr != "sanqi: "+want+"\n" || status != exitBadInput {
			t.Errorf("%s: %q, %q, status %d", args, stdout, stderr, status)
		}
	}
}

func TestABookComesThroughAFileOrAPipeUnlessItIsTooLarge(t *testing.T) {
	book, name := booktest.Mixed.Lib(5000), filepath.Join(t.TempDir(), "book.lib")
	if err := os.WriteFile(name, book, 0o644); err != nil {
		t.Fatal(err)
	}
	sgf, _, _ := sanqi("", "convert", "-to", "sgf", name)
	if again, stderr, _ := sanqi(sgf, "convert", "-to", "lib"); again != string(book) {
		t.Errorf("%d of %d bytes come back: %s", len(again), len(book), stderr)
	}
	if err := os.Truncate(name, 64<<20+1); err != nil {
		t.Fatal(err)
	}
	if stdout, stderr, status := sanqi("", "convert", "-to", "pos", name); stdout != "" || status != exitBadInput || !strings.Contains(stderr, "64 MB for a .lib") || strings.Contains(stderr, "UTF-16") {
		t.Errorf("got %q, %q, status %d", stdout, stderr, status)
	}
}
