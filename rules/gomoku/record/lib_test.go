package record

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/internal/outside"
)

// libRoot is a file up to its first move, as Write begins one.
const libRoot = libHeader + "\x00\x00"

// sgfMoves returns a record as SGF, without its header or line breaks between nodes.
func sgfMoves(r Record) string {
	_, moves, _ := strings.Cut(written(r, SGF), "RU[Renju]")
	return strings.NewReplacer("\n(", "(", "\n;", ";").Replace(strings.TrimSuffix(moves, ")\n"))
}

// line returns the nodes of some moves, of which the last is a leaf.
func line(moves string) (nodes string) {
	for move := range strings.FieldsSeq(moves) {
		p, _ := game.ParsePoint(move)
		nodes += string([]byte{libCode(p), 0})
	}
	return nodes[:len(nodes)-1] + "\x40"
}

const toAFoul = "g8 a15 f8 c15 h9 e15 h10 g15 h8"

// libCases are files as Write gives them.
var libCases = map[string]string{
	libRoot + "\x78\x00\x69\x80\x88\x40\x68\x40":              ";B[hh](;W[ig];B[hi])(;W[hg])",
	libRoot + "\x78\xc0\x78\x40":                              "(;B[hh])(;B[hh])",
	libRoot + "\x00\x00\x00\x00\x78\x40":                      ";B[];W[];B[hh]KO[]",
	libRoot + "\x78\x48one\x08two\r\nx\x00\x00":               ";B[hh]C[one\ntwo\nx]",
	libRoot + "\x78\x48\x08ab\x00":                            ";B[hh]C[ab]RENLIB[untitled]",
	libRoot + "\x78\x5d\x00\x01c\x00A]\x00\x00":               ";B[hh]C[c]LB[hh:A\\]]TR[hh]RENLIB[start]",
	libRoot + "\x00\x51\x00\x01p\x00":                         ";B[]N[p]RENLIB[marked]",
	libRoot + "\x78\x00\x68\x80\x69\x40\x11\x43\x00\x01a\x00": ";B[hh]LB[ab:a];W[hg];B[ig]",
	libHeader + "\x00\x48花月\x00\x00":                          "C[花月]",
	libHeader + "\x00\x48😀\x00\x00":                           "C[😀]",
	libRoot + line(toAFoul):                                   "RE[W+F];B[gh];W[aa];B[fh];W[ca];B[hg];W[ea];B[hf];W[ga];B[hh]KO[]",
	libRoot + line(toAFoul+" a1 b1"):                          "RE[W+F];B[gh];W[aa];B[fh];W[ca];B[hg];W[ea];B[hf];W[ga];B[hh]KO[];W[ao]KO[];B[bo]KO[]",
	libRoot + line("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2"):           "RE[B+];B[ao];W[an];B[bo];W[bn];B[co];W[cn];B[do];W[dn];B[eo];W[en]KO[]",
}

func TestALibSurvivesReadingAndWriting(t *testing.T) {
	for file, want := range libCases {
		r := readOne(t, file)
		if got := sgfMoves(r); got != want || r.Err != nil {
			t.Errorf("%q reads as %q, %v", file, got, r.Err)
		}
		if again, losses, err := Convert(r, Lib, nil); again != file || losses != nil || err != nil {
			t.Errorf("%q is written as %q, %v, %v", file, again, losses, err)
		}
		if again := written(readOne(t, written(r, SGF)), Lib); again != file && want != "(;B[hh])(;B[hh])" { // which SGF's reader joins
			t.Errorf("%q comes back from SGF as %q", file, again)
		}
	}
}

func TestALibEndsWhereTheMainLineDoes(t *testing.T) {
	file, losses, _ := Convert(readOne(t, "(;RU[Renju];B[hh](;)(;W[ig];B[gi]))"), Lib, nil)
	if file != libRoot+line("h8") || fmt.Sprint(losses) != "[loss.taken-back]" {
		t.Errorf("got %q, %v", file, losses)
	}
}

func TestLibsAsTheyAreFound(t *testing.T) {
	for _, c := range []struct{ nodes, want, fault string }{
		{"\x78\x00\x69\x40\x0a", ";B[hh];W[ig]", ""},
		{"\x78\x00\x69\x00", ";B[hh];W[ig]", ""},
		{"\x78\x80\x69\xc0", ";B[hh];W[ig]", "lib.missing-variations 24"},
		{"\x78\x00\x69", ";B[hh]", "lib.cut-short 23"},
		{"\x78\x08ab\x00", ";B[hh]C[ab]", "lib.cut-short 25"},
		{"\x78\x20goo\xe4\x68\x40", ";B[hh]C[good];W[hg]", ""},
		{"\x78\x00\x11\xc3\x00\x01a\x00\x68\x49\x00\x01c\x00b\x00", ";B[hh]LB[ab:a];W[hg]C[c]LB[hg:b]", ""},
		{"\x78\x08c\x00\x68\xc0\x11\x5b\x00\x01d\x00a\x00", ";B[hh]C[c\nd]LB[ab:a]TR[ab];W[hg]", ""},
		{"\x78\x00\x11\x03\x00\x01a\x00\x11\x40", ";B[hh]LB[ab:a];W[ab]", ""},
		{"\x78\x40\x00\x00\x1a\x1a", ";B[hh]", ""},
		{"\x78\x20ol\xe4\x00\x68\x40", ";B[hh]C[old];W[hg]", ""},
		{"\x78\x60old", ";B[hh]C[old]", "lib.cut-short 20"},
		{"\x78\x41\x02\x00", ";B[hh]", ""},
		{"\x78\x48ab\x00", ";B[hh]C[ab]", ""},
		{"\x78\x00\x78\x40", ";B[hh];W[hh]KO[]", "lib.taken 22 2 h8"},
		{"\x78\x00\x69\x48ab", ";B[hh];W[ig]C[ab]", "lib.cut-short 22"},
		{"\x78\x00\x69\x41\x00", ";B[hh];W[ig]", "lib.cut-short 22"},
		{"\x78\x00\x60\x40", ";B[hh]", "lib.bad-point 22 2"},
		{"\x78\x40\x69\x40", ";B[hh]", "lib.after-end 22"},
	} {
		r := readOne(t, libHeader+c.nodes)
		fault := ""
		if err := errors.Join(r.Err, errors.Join(r.Warnings...)); err != nil {
			fault = err.Error()
		}
		if got := sgfMoves(r); got != c.want || fault != c.fault {
			t.Errorf("%q reads as %q, %q", c.nodes, got, fault)
		}
	}
}

func TestALibPastALimitIsRefused(t *testing.T) {
	for file, code := range map[string]string{
		libMagic + "\x03":      "lib.cut-short",
		libRoot:                "lib.cut-short",
		libHeader + "\xf1\x00": "lib.bad-point",
		libHeader + strings.Repeat("\x78\x00", 10_001): "tree.too-deep",
		libHeader + strings.Repeat("\x78\xc0", 10_001): "tree.too-wide",
	} {
		if _, err := Read([]byte(file), Options{}); !errors.Is(err, diag.New(code)) {
			t.Errorf("%.40q: got %v, want %s", file, err, code)
		}
	}
}

func TestALibIsRenjuUnlessARuleIsChosen(t *testing.T) {
	for chosen, want := range map[*gomoku.Rule]gomoku.Rule{nil: gomoku.Renju, new(gomoku.Freestyle): gomoku.Freestyle, new(gomoku.Standard): gomoku.Standard} {
		if records, _ := Read([]byte(libRoot+"\x78\x40"), Options{Rule: chosen}); records[0].start().Rule() != want {
			t.Errorf("got %s, want %s", records[0].start().Rule(), want)
		}
	}
}

func TestWhatALibTakesFromSGF(t *testing.T) {
	const foul = ";B[gh];W[aa];B[fh];W[ca];B[hg];W[ea];B[hf];W[ga]"
	for _, c := range []struct{ sgf, want, losses string }{
		{"(;RU[Renju]" + foul + "(;B[oo])(;B[hh]C[x]))", foul + "(;B[oo])(;B[hh]KO[]C[x])", "[]"},
		{"(;RU[Renju]" + foul + ";B[hh])", "RE[W+F]" + foul + ";B[hh]KO[]", "[]"},
		{"(;B[hh]LB[ig:a][hg:b](;W[ig])(;W[hg]SQ[hg]))", ";B[hh](;W[ig]LB[ig:a])(;W[hg]LB[hg:b]TR[hg])", "[loss.shapes]"},
		{"(;B[hh]C[a](;C[b])(;W[ig]))", ";B[hh]C[a\nb];W[ig]", "[]"},
		{"(;B[hh]C[a](;W[ig]C[c];B[aa])(;C[b])(;W[hg]))", ";B[hh]C[a\nb](;W[ig]C[c];B[aa])(;W[hg])", "[]"},
		{"(;B[hh]LB[aa:a]TR[bb])", ";B[hh]LB[aa:a]", "[loss.marks]"},
		{"(;AB[hh][ii]C[x];W[aa])", ";B[hh];W[];B[ii]C[x];W[aa]", "[loss.set-up]"},
		{"(;B[hh](;W[ig];AE[hh];B[aa])(;W[hg]))", ";B[hh](;W[ig])(;W[hg])", "[loss.later-set-up]"},
	} {
		file, losses, _ := Convert(readOne(t, c.sgf), Lib, nil)
		if got := sgfMoves(readOne(t, file)); got != c.want || fmt.Sprint(losses) != c.losses {
			t.Errorf("%s gives %s, %v", c.sgf, got, losses)
		}
	}
}

func TestRealLibs(t *testing.T) {
	for _, row := range outside.Table(t, "gomoku/books/books.tsv") {
		r := readOne(t, string(outside.Read(t, "gomoku/books/"+row[0])))
		file := written(r, Lib)
		for _, r := range []Record{r, readOne(t, file), readOne(t, written(r, SGF))} {
			comments := 0
			for n := range r.Tree.Root().All() {
				comments += min(len(n.Comment), 1)
			}
			if got, want := fmt.Sprint(r.Tree.Root().Size(), comments, " ", written(r, Pos)), row[1]+" "+row[2]+" "+row[3]+"\n"; got != want || r.Err != nil || written(r, Lib) != file {
				t.Errorf("%s: got %q, %v; want %q", row[0], got, r.Err, want)
			}
		}
	}
}

func FuzzLib(f *testing.F) {
	for file := range libCases {
		f.Add([]byte(file[len(libHeader):]))
	}
	f.Fuzz(func(t *testing.T, nodes []byte) {
		records, err := Read(append([]byte(libHeader), nodes...), Options{})
		if err != nil {
			return
		}
		r := records[0]
		r.Unreadable = nil
		again := readOne(t, written(r, Lib))
		if again.Err != nil || again.Tree.Root().Size() != r.Tree.Root().Size() || written(again, Pos) != written(r, Pos) || written(r, SGF) == "" {
			t.Fatalf("%q is written as %q", nodes, written(r, Lib))
		}
	})
}
