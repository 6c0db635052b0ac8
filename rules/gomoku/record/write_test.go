package record

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// written returns a record's file, or "" if the format cannot hold it.
func written(r Record, f Format) string {
	file, _, _ := Convert(r, f, nil)
	return file
}

func Example() {
	games, _ := Read([]byte("1. H8 2. I9 3. I7"), Options{})
	fmt.Print(written(games[0], SGF))
	// Output:
	// (;FF[4]GM[4]CA[UTF-8]AP[Sanqi:1.0]SZ[15]RU[Freestyle]
	// ;B[hh];W[ig];B[ii])
}

// checkRoundTrip checks that SGF keeps all of r, and psq and pos its main line.
func checkRoundTrip(t *testing.T, r Record) {
	t.Helper()
	text := written(r, SGF)
	again := readOne(t, text)
	if again.Err != nil || again.start().String() != r.start().String() || written(again, SGF) != text {
		t.Fatalf("%q\nreads as %s, written\n%q", text, outline(again), written(again, SGF))
	}
	if !r.Tree.MainEnd().Resigned() && again.Tree.String() != r.Tree.String() {
		t.Fatalf("%s\nreads as %s\nnot %s", text, again.Tree, r.Tree)
	}
	board := r.start().Board()
	setsUp := slices.ContainsFunc(r.Tree.MainLine(), func(n *game.Node) bool { return game.IsSetUp(n.Move()) })
	if setsUp || board != gomoku.NewBoard(board.Size()) || r.start().Turn() != game.First || len(r.plainMoves()) == 0 {
		return
	}
	for format, options := range map[Format]Options{PSQ: {}, Pos: {Size: board.Size(), Rule: new(r.start().Rule())}} {
		if format == PSQ && slices.Contains(r.plainMoves(), gomoku.Pass) {
			continue
		}
		records, err := Read([]byte(written(r, format)), options)
		if err != nil || len(records) != 1 || records[0].Err != nil || records[0].start().Rule() != r.start().Rule() ||
			records[0].Tree.MainEnd().State().String() != r.Tree.MainEnd().State().String() || written(records[0], Pos) != written(r, Pos) {
			t.Fatalf("%q reads as %v, %v", written(r, format), records, err)
		}
	}
}

func randomRecord(random *rand.Rand) Record {
	texts := []string{"", "", `a]b\`, "好棋\n(;B[aa])", "8,8,0", "Piskvorky 9x9, 1:1, 0", "1,Renju", "😀:"}
	text := func() string { return texts[random.IntN(len(texts))] }
	size := gomoku.MinSize + random.IntN(gomoku.MaxSize-gomoku.MinSize+1)
	point := func() game.Point { return game.Point{Col: random.IntN(size), Row: random.IntN(size)} }
	board, turn := gomoku.NewBoard(size), game.First
	if random.IntN(3) == 0 {
		turn = game.Side(random.IntN(2))
		for range random.IntN(5) {
			board.Set(point(), gomoku.Stone(random.IntN(3)))
		}
	}
	start, _ := gomoku.NewState(board, turn, gomoku.Rule(random.IntN(3)))
	r := Record{Tree: game.NewTree(start), Black: text(), White: text(), Title: text()}
	for range random.IntN(80) {
		moves := r.Tree.Current().State().Moves()
		if len(moves) == 0 || random.IntN(6) == 0 {
			r.Tree.Back()
		} else if r.Tree.Play(moves[random.IntN(len(moves))]) == nil && random.IntN(4) == 0 {
			r.Tree.Current().Comment, r.Tree.Current().Labels = text(), []game.Label{{Point: point(), Text: text()}}
		}
	}
	r.Tree.Rewind()
	r.Tree.Goto(r.Tree.MainEnd())
	return r
}

func TestRandomGamesSurviveEveryFormat(t *testing.T) {
	for seed := range uint64(200) {
		checkRoundTrip(t, randomRecord(rand.New(rand.NewPCG(seed, 0))))
	}
}

func TestWrite(t *testing.T) {
	const head = "(;FF[4]GM[4]CA[UTF-8]AP[Sanqi:1.0]SZ[15]RU[Freestyle]"
	for _, c := range []struct {
		text   string
		format Format
		want   string
	}{
		{"(;AB[aa][ba]AW[oo];B[hh])", Pos, "a15o1b15passh8\n"},
		{"(;W[hh])", Pos, "passh8\n"},
		{"(;RE[B+R];B[hh])", Pos, "h8\n"},
		{"(;RE[B+R];B[hh])", SGF, head + "RE[B+R]\n;B[hh])\n"},
		{"(;RE[B+R];B[hh](;)(;W[aa]))", SGF, head + "RE[B+R]\n;B[hh]\n(;)\n(;W[aa]))\n"},
		{"(;RE[Draw]AW[aa]PL[W])", SGF, head + "AW[aa]PL[W]RE[Draw])\n"},
		{"(;RU[4]PB[Ann];B[ab])", PSQ, "Piskvorky 15x15, 0:0, 0\r\n1,2,0\r\nhomo-1 Ann\r\nhomo-2\r\n-1\r\n0,Renju15\r\n"},
	} {
		if got := written(readOne(t, c.text), c.format); got != c.want {
			t.Errorf("%s as %s:\n got %q\nwant %q", c.text, c.format, got, c.want)
		}
	}
}

// checkWrittenAgain is checkRoundTrip for any record that was read. Its nodes without
// a move may join their neighbours once more, but no position may change.
func checkWrittenAgain(t *testing.T, r Record) {
	t.Helper()
	text := written(r, SGF)
	again := readOne(t, text)
	if again.Err != nil || !maps.Equal(positions(again), positions(r)) || written(again, Pos) != written(r, Pos) {
		t.Fatalf("%s\nis written %q\nand read as %s", outline(r), text, outline(again))
	}
	checkRoundTrip(t, again)
}

func positions(r Record) map[string]bool {
	all := map[string]bool{}
	for n := range r.Tree.Root().All() {
		all[n.State().String()] = true
	}
	return all
}

// fuzz seeds a target with the cases of one format.
func fuzz(f *testing.F, isSeed func(text string) bool) {
	f.Helper()
	for text := range readCases {
		if isSeed(text) {
			f.Add([]byte(text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		records, err := Read(data, Options{})
		if _, ok := errors.AsType[*diag.Diagnostic](err); ok == (len(records) > 0) {
			t.Fatalf("%d games and the error %v", len(records), err)
		}
		for _, r := range records {
			isBook := r.Tree.Book() != nil                                             // which keeps illegal moves, and has FuzzLib
			if r.Err == nil && !isBook && !strings.Contains(written(r, SGF), "\x00") { // enough zeros look like UTF-16
				checkWrittenAgain(t, r)
			}
		}
	})
}

func FuzzPos(f *testing.F) { fuzz(f, func(s string) bool { return findSGF(s) < 0 && findPSQ(s) < 0 }) }

func FuzzPSQ(f *testing.F) { fuzz(f, func(s string) bool { return findPSQ(s) >= 0 }) }

func FuzzSGF(f *testing.F) {
	f.Add([]byte(beforeFoul + "(;B[hh]C[no])(;B[oo]LB[aa:x]))"))
	f.Add([]byte(`(;PB[a]RE[W+T]AB[aa:bb]AW[cc]PL[W]C[\]];W[hh])`))
	for _, text := range keptCases {
		f.Add([]byte("(;" + text + ")"))
	}
	f.Add([]byte("(;CA[Big5]C[\xb3\x5c])(;CA[koi8-r]C[\xc8])"))
	fuzz(f, func(s string) bool { return findSGF(s) >= 0 })
}

// BenchmarkReadLargeSGF reads an opening book of 50,000 moves.
func BenchmarkReadLargeSGF(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	start, _ := gomoku.NewState(gomoku.NewBoard(15), game.First, gomoku.Renju)
	tree := game.NewTree(start)
	for moves := 0; moves < 50_000; {
		if tree.Current().Ply() == 30 || tree.Current().Result().Over {
			tree.Goto(tree.Line()[random.IntN(tree.Current().Ply())])
		}
		if tree.Play(game.Point{Col: random.IntN(15), Row: random.IntN(15)}.String()) == nil {
			moves++
		}
	}
	data := []byte(written(Record{Tree: tree}, SGF))
	b.SetBytes(int64(len(data)))
	var records []Record
	for b.Loop() {
		records, _ = Read(data, Options{})
	}
	held := liveBytes()
	if records[0].Err != nil {
		b.Fatal(records[0].Err)
	}
	b.ReportMetric((held-liveBytes())/1e6, "MB-held")
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
