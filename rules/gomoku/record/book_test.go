package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/charset"
	"sanqi/rules/charset/tables"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/record/booktest"
)

// shares gathers what a progress.Func hears.
type shares []float64

func (s *shares) hear(done, of int) { *s = append(*s, float64(done)/float64(of)) }

func (s shares) check(t *testing.T, work string) {
	t.Helper()
	if len(s) < 10 || slices.Min(s) < 0 || slices.Max(s) > 1 || s[len(s)-1] < 0.5 {
		t.Errorf("the progress of %s is %.2f", work, s)
	}
}

func TestABookTooLargeToReplayGoesThroughSGF(t *testing.T) {
	const moves = game.MaxMoves + 1
	file := booktest.Mixed.Lib(moves)
	var reading, writing, rereading shares
	fromLib, _ := Read(file, Options{Progress: reading.hear})
	var out bytes.Buffer
	_, _ = Write(&out, fromLib[0], SGF, nil, writing.hear)
	records, err := Read(out.Bytes(), Options{Progress: rereading.hear})
	if err != nil || records[0].Err != nil || records[0].Tree.Root().Size() != moves || written(records[0], Lib) != string(file) {
		t.Fatalf("the book does not come back: %v", err)
	}
	reading.check(t, "reading a .lib")
	writing.check(t, "writing")
	rereading.check(t, "reading SGF")

	sgf := out.String()
	if _, err := Read([]byte(sgf+"(;B[hh])"), Options{}); !errors.Is(err, diag.New("record.too-many-to-replay")) {
		t.Errorf("got %v", err)
	}
	if cut := readOne(t, sgf[:len(sgf)-3]); !errors.Is(cut.Err, diag.New("record.cut-short")) || cut.Tree.Root().Size() != moves {
		t.Errorf("cut short, it has %d moves and the error %v", cut.Tree.Root().Size(), cut.Err)
	}
}

// largeSGF has more moves than can be replayed, and then some last variations.
func largeSGF(root, last string) string {
	line := "(;B[aa]" + strings.Repeat(";W[];B[]", 500) + ")\r\n"
	return "(;" + root + strings.Repeat(line, game.MaxMoves/1000+2) + last + ")"
}

func TestWhatComesLateInALargeSGFCounts(t *testing.T) {
	r := readOne(t, largeSGF("CA[GBK]", "(;B[ss]RU[Renju]RE[B+R]C[\xba\xc3];W[ab];W[ac])(;B[bb]RE[0])"))
	if board := r.start().Board(); board.Size() != 19 || r.start().Rule().String() != "renju" || r.Err != nil {
		t.Errorf("it is %s on %d lines, %v", r.start().Rule(), board.Size(), r.Err)
	}
	if got := fmt.Sprint(r.Warnings); got != "[203:35: record.pass-put-in 3]" {
		t.Errorf("the warnings are %s", got)
	}
	const want = "\n(;B[ss]C[好]RE[B+R];W[ab];B[];W[ac])\n(;B[bb]RE[0]))\n"
	if sgf := written(r, SGF); !strings.HasSuffix(sgf, want) {
		t.Errorf("it ends in %q", sgf[len(sgf)-len(want):])
	}
}

func TestALargeSGFKeepsItsSetUps(t *testing.T) {
	const last = "(;B[hh];AB[aa]AW[bb]AE[hh]PL[B]C[here];B[cc];AW[dd]PL[W];W[ee]))\n"
	r := readOne(t, largeSGF("SZ[15]", strings.TrimSuffix(last, ")\n")))
	if sgf := written(r, SGF); r.Err != nil || r.Warnings != nil || !strings.HasSuffix(sgf, last) {
		t.Errorf("it ends in %q, with %v and %v", sgf[len(sgf)-len(last):], r.Err, r.Warnings)
	}
	if off := readOne(t, largeSGF("SZ[15]", "(;B[hh];AB[ss])")); !errors.Is(off.Err, diag.New("game.no-such-point")) {
		t.Errorf("a stone off the board gives %v", off.Err)
	}
}

func TestBadTextLateInALargeSGFIsPlacedAndSampled(t *testing.T) {
	file := largeSGF("C[é]", "(;B[bb]C[\xba\xc3\xc6\xe5])")
	if r := readOne(t, file); fmt.Sprint(r.Unreadable) != "203:10: charset.invalid UTF-8" {
		t.Errorf("got %v", r.Unreadable)
	}
	if sample := Sample([]byte(file), nil); string(sample) != "\xba\xc3\xc6\xe5]" {
		t.Errorf("the sample is %q", sample)
	}
}

// A small tree is written by replaying it, and so tells which moves of a book need KO.
func TestABooksIllegalMovesAreThoseThatTheRulesRefuse(t *testing.T) {
	r := readOne(t, string(booktest.Shape{Width: 2, Run: 40, Pass: 7}.Lib(3000)))
	plain, err := game.ParseTree(r.start(), r.Tree.String())
	if err != nil {
		t.Fatal(err)
	}
	got := written(r, SGF)
	r.Tree = plain
	if got != written(r, SGF) || !strings.Contains(got, "KO[]") {
		t.Error("the book is not written as the plain tree is")
	}
}

func TestTheTextsOfALargeLibKeepTheirPlacesInAnotherEncoding(t *testing.T) {
	file := booktest.Shape{Width: 12, Run: 4, Label: 3, Comment: 2}.Lib(30_000)
	calls := 0
	inGBK, losses, err := Convert(readOne(t, string(file)), Lib, func(text string) ([]byte, error) {
		calls++
		data, _ := tables.Encode(text, "gbk")
		return data, nil
	})
	if err != nil || losses != nil || calls != 1 || !errors.Is(readOne(t, inGBK).Unreadable, charset.ErrInvalid) {
		t.Fatalf("%d calls, %v, %v", calls, losses, err)
	}
	records, _ := Read([]byte(inGBK), Options{Encoding: "gbk"})
	if records[0].Unreadable != nil || written(records[0], Lib) != string(file) {
		t.Errorf("the book does not come back: %v", records[0].Unreadable)
	}
}

func TestTheLabelsOfPositionsSurviveInALargeLib(t *testing.T) {
	const position = "\x78\x88a long comment, as books have\x00" + "\x68\xc0" + "\x11\xc3\x00\x01x\x00" + "\x12\x43\x00\x01y\x00"
	file := libRoot + strings.Repeat(position, 5000) + "\x77\x40"
	r := readOne(t, file)
	if last := r.Tree.At(game.Path{4999}); len(last.Labels) != 2 || last.Labels[1].Text != "y" || written(r, Lib) != file {
		t.Errorf("the last position has %q and %v", last.Comment, last.Labels)
	}
}

func TestAnSGFOfManyBytesMustBeOneBook(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 32 MB three times")
	}
	one := "(;FF[4];B[hh]" + strings.Repeat("(;W[aa]C["+strings.Repeat("x", 1<<16)+"])", maxBytes>>16) + ")"
	if r := readOne(t, one); r.Tree.Book() == nil || r.Tree.Root().Size() != 513 || r.Err != nil {
		t.Errorf("it has %d moves, %v", r.Tree.Root().Size(), r.Err)
	}
	for _, text := range []string{one + "(;FF[4];B[hh])", "(;B[hh])" + one} {
		if _, err := Read([]byte(text), Options{}); !errors.Is(err, diag.New("record.too-large")) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFileIsRefusedByItsStartAndItsSize(t *testing.T) {
	for start, megabytes := range map[string]int{libRoot: 64, line("h8 h9 i9"): 64, "\ufeff(;GM[4]": 192, "h8 i9": 32, "": 32} {
		if fits, beyond := CheckSize([]byte(start), megabytes<<20), CheckSize([]byte(start), megabytes<<20+1); fits != nil || fmt.Sprint(beyond) != "record.too-large 32 64 192" {
			t.Errorf("%q: %v, and with a byte more %v", start, fits, beyond)
		}
	}
}

// BenchmarkLargeLib takes a book of 11 million moves in each shape.
func BenchmarkLargeLib(b *testing.B) {
	for _, shape := range booktest.Shapes {
		b.Run(shape.Name, func(b *testing.B) {
			file := shape.Lib(11_000_000)
			records, _ := Read(file, Options{})
			b.Run("read", func(b *testing.B) { benchmarkRead(b, file) })
			for _, format := range []Format{Lib, SGF} {
				b.Run("write-"+format.String(), func(b *testing.B) {
					for b.Loop() {
						_, _ = Write(io.Discard, records[0], format, nil, nil)
					}
				})
			}
			b.Run("read-sgf", func(b *testing.B) { benchmarkRead(b, []byte(written(records[0], SGF))) })
		})
	}
}

func benchmarkRead(b *testing.B, file []byte) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Read(file, Options{}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(file))/1e6, "file-MB")
}

// FuzzSGFAsBook reads any game in the way of a large one.
func FuzzSGFAsBook(f *testing.F) {
	f.Add("(;SZ[15]AB[aa]RE[B+R];W[hh]C[c](;B[ig]LB[aa:x]RE[0];B[])(;C[d])(;W[zz]))")
	f.Fuzz(func(t *testing.T, text string) {
		large := &file{isLarge: true}
		large.scan(decoding{text: unifyLineEnds(strings.ToValidUTF8(text, "?"))})
		if large.refusal != nil {
			return
		}
		records, err := large.build(nil)
		if err == nil && (records[0].Tree.Book() == nil || written(records[0], SGF) == "") {
			t.Fatalf("%q gives no book", text)
		}
	})
}
