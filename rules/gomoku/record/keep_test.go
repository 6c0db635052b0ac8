package record

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// afterHead returns a record as SGF on one line, from after its size to before its end.
func afterHead(r Record) string {
	_, rest, _ := strings.Cut(strings.ReplaceAll(written(r, SGF), "\n", ""), "SZ[15]")
	return strings.TrimSuffix(rest, ")")
}

const (
	free     = "RU[Freestyle]"
	fourEach = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dc]"
)

// keptCases are written exactly as they are read.
var keptCases = []string{
	free + `PB[Ann]BR[3d]WR[2k]PC[Tallinn]RO[5 (final)]TM[5400]GC[a \] b]XY[p\:q][];B[hh]BL[10.5]N[one]TE[1];W[ig]DO[]`,
	free + `;B[hh]LB[aa:1\:0 \]]TR[hh]SQ[aa:bb][cc]CR[dd]MA[ee]AR[aa:cc];TR[ii];W[ig]`,
	"RU[Soosyrv-8];B[hh]",
	"RU[Swap2];B[hh]",
	"RU[Swap2];B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[ea];W[ae];B[fa];W[ag];B[da];W[ai]",
	"RU[1];B[hh]",
	free + "RE[W+F];B[hh]",
	free + "RE[Void];B[hh]",
	free + "RE[?]",
	free + "RE[B+Resign];B[hh](;C[gave up])(;W[ig])",
	free + "RE[W+T];B[hh](;)(;W[ig])",
	free + "RE[W+F]" + fourEach + ";B[ea]",
	";B[hh](;W[ig]PB[Ann]RE[B+R];B[ii])(;W[ih]PB[Bob]RE[W+T]DT[2001])",
	";B[hh](;W[ig]RU[Renju])(;W[ih]RU[Standard])",
	free + "PB[Ann];B[hh](;W[ig])(;W[ih]PB[Bob]RE[W+T];B[aa](;)(;W[ab]))",
	free + ";B[hh];AB[aa]AW[ba]AE[hh]PL[W]C[now];W[hh]",
	free + "(;AB[aa]PL[W]C[first];W[ba])(;AW[aa]PL[B]C[second];B[ba])",
	free + "AB[aa]PL[W]C[one](;AB[ba]AE[aa]PL[W]C[two])",
	free + fourEach + ";B[ea];AE[ea]PL[W];W[ee]",
	free + ";B[hh];PL[W];W[ig];PL[W];W[ih]",
	free + ";B[hh](;W[ig])(;C[only words])(;C[two ways](;W[aa])(;W[ab]))",
	beforeFoul[2:] + "(;B[oo])(;B[hh]C[a double three]BL[3])",
}

func TestARecordComesOutAsItWentIn(t *testing.T) {
	for _, text := range keptCases {
		r := readOne(t, "(;"+text+")")
		if got := afterHead(r); got != text || r.Err != nil {
			t.Errorf(" got %s\nwant %s\n%v", got, text, r.Err)
		}
		var err error
		r.Tree, err = game.ParseTree(r.start(), r.Tree.String())
		if err != nil || afterHead(r) != text {
			t.Errorf("from its text, %s\nis %s, %v", text, afterHead(r), err)
		}
	}
}

// randomSGF returns a sequence of nodes with its variations, and notes each text that it holds.
func randomSGF(random *rand.Rand, depth int, texts *[]string) string {
	pick := func(words string) string { all := strings.Split(words, " "); return all[random.IntN(len(all))] }
	var b strings.Builder
	for range 1 + random.IntN(3) {
		point := pick("hh hh kk kl km kn lk ll lm ln mk ml mm mn nk nl nm nn")
		b.WriteString(";" + strings.ReplaceAll(pick("B[?] B[?] W[?] W[?] AB[?] AW[?] AE[?] PL[B] PL[W]   "), "?", point))
		b.WriteString(pick("RE[B+R] RE[W+T] RE[Void] RU[RIF]" + strings.Repeat(" ", 20)))
		for range random.IntN(3) {
			*texts = append(*texts, fmt.Sprintf("<%d>", len(*texts)))
			b.WriteString(pick("C N GC BL PB BR XY") + "[" + (*texts)[len(*texts)-1] + "]")
		}
	}
	for range random.IntN(4) * min(depth, 1) {
		b.WriteString("(" + randomSGF(random, depth-1, texts) + ")")
	}
	return b.String()
}

func TestRandomFilesLoseNoText(t *testing.T) {
	sound := 0
	for seed := range uint64(1000) {
		var texts []string
		text := []string{"(", beforeFoul}[seed%2] + randomSGF(rand.New(rand.NewPCG(seed, 0)), 2, &texts) + ")"
		records, err := Read([]byte(text), Options{})
		if err != nil || records[0].Err != nil {
			continue
		}
		sound++
		written := written(records[0], SGF)
		for _, said := range texts {
			if strings.Count(written, said) != 1 {
				t.Fatalf("%s\nis written\n%s\nwithout %s", text, written, said)
			}
		}
		t.Run(text, func(t *testing.T) { checkWrittenAgain(t, records[0]) })
	}
	if sound < 100 {
		t.Errorf("only %d files were sound", sound)
	}
}

func TestWhatIsPutInOrder(t *testing.T) {
	for text, want := range map[string]string{
		";B[hh]C[h8](;C[one];W[ig])(;C[two]N[B];C[more];W[ih]C[i8])": ";B[hh]C[h8](;W[ig]C[one])(;W[ih]C[twomorei8]N[B])",
		"AP[Other:2]FF[3];BR[1d]PB[Ann];B[hh]RE[B+T]":                "PB[Ann]RE[B+T]BR[1d];B[hh]",
		"AB[aa]TR[aa];AE[aa]AW[ba]":                                  "AB[aa]PL[W]TR[aa](;AW[ba]AE[aa]PL[B])",
		"AB[aa];AW[ba];B[hh]":                                        "AB[aa]AW[ba]PL[B];B[hh]",
		";B[hh];C[x]B[ig]AW[aa]":                                     ";B[hh];AW[aa]PL[B];B[ig]C[x]",
		";B[hh]PL[W];AB[hh];W[ig]XX[1]XX[2]":                         ";B[hh];W[ig]XX[1];XX[2]",
		";B[hh]LB[aa:a:b c]":                                         `;B[hh]LB[aa:a\:b c]`,
	} {
		if got := afterHead(readOne(t, "(;"+text+")")); got != free+want {
			t.Errorf("%s\n got %s\nwant %s", text, got, free+want)
		}
	}
}

func TestEditsWinOverWhatIsKept(t *testing.T) {
	const text = "(;RU[Soosyrv-8]GN[Old]RE[W+F]BR[3d];B[hh](;W[ig])(;W[ih]RE[Void];B[aa]))"
	variation := func(r *Record) *game.Node { return r.Tree.MainLine()[1].Children()[1] }
	for _, c := range []struct {
		edit func(*Record)
		want string
	}{
		{func(r *Record) { r.Title = "New" }, "GN[New]RU[Soosyrv-8]RE[W+F]BR[3d];B[hh](;W[ig])(;W[ih]RE[Void];B[aa])"},
		{func(r *Record) { r.Title, r.Result = "", game.Result{Over: true, Drawn: true} }, "RE[0]RU[Soosyrv-8]BR[3d];B[hh](;W[ig])(;W[ih]RE[Void];B[aa])"},
		{func(r *Record) { r.Tree.Promote(variation(r)); r.Result = game.Result{} }, "GN[Old]RU[Soosyrv-8]BR[3d];B[hh](;W[ih]RE[Void];B[aa])(;W[ig])"},
		{func(r *Record) { r.Tree.Delete(variation(r).Children()[0]) }, "GN[Old]RU[Soosyrv-8]RE[W+F]BR[3d];B[hh](;W[ig])(;W[ih])"},
		{func(r *Record) {
			standard, _ := gomoku.NewState(gomoku.NewBoard(15), game.First, gomoku.Standard)
			r.Tree, _ = game.ParseTree(standard, r.Tree.String())
		}, "RU[Standard]GN[Old]RE[W+F]BR[3d];B[hh](;W[ig])(;W[ih]RE[Void];B[aa])"},
	} {
		r := readOne(t, text)
		c.edit(&r)
		if afterHead(r) != c.want {
			t.Errorf(" got %s\nwant %s", afterHead(r), c.want)
		}
	}
}

func TestAPropertyFromALinkCannotBreakTheFile(t *testing.T) {
	r := readOne(t, "h8")
	r.Tree.Current().Properties = []game.Property{
		{Name: "XX", Values: []string{"a];W[aa", `b\`}}, {Name: "W", Values: []string{"aa"}}, {Name: "x y", Values: []string{""}}, {Name: "YY"},
	}
	if got, want := afterHead(r), free+`;B[hh]XX[a\];W[aa][b\\]`; got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

func TestSetUpsAsPlainMoves(t *testing.T) {
	for text, want := range map[string]string{
		"(;B[hh];AB[aa];W[ig])":               "h8passa15i9",
		"(;B[hh];W[ig];AE[hh]AB[aa];B[hh])":   "a15i9h8",
		"(;B[hh];PL[B];B[ig])":                "h8passi9",
		"(;(;AW[aa]AB[ba];B[hh])(;AB[oo]))":   "b15a15h8",
		"(;B[hh];W[ig](;C[the end])(;B[aa]))": "h8i9",
	} {
		if got := written(readOne(t, text), Pos); got != want+"\n" {
			t.Errorf("%s: got %q, want %s", text, got, want)
		}
	}
}

func TestMarksAndCaptions(t *testing.T) {
	n := readOne(t, `(;B[hh]N[a\:b]TR[hh][zz][?]SQ[aa:ba][hh]CR[oo]MA[ao]GC[ ]C[no])`).Tree.Current()
	want := "a:b [{h8 triangle} {a15 square} {b15 square} {o1 circle} {a1 cross}]"
	if got := fmt.Sprint(Caption(n.Properties), " ", Marks(n.Properties, 15)); got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

func TestALongCommentTakesMemoryInProportion(t *testing.T) {
	data := []byte("(;B[hh]C[" + strings.Repeat("好棋 [1\\]\n", 1<<19) + "];W[ig])")
	var r Record
	var text string
	for _, stage := range []struct {
		name string
		do   func()
	}{
		{"Read", func() { records, _ := Read(data, Options{}); r = records[0] }},
		{"String", func() { text = r.Tree.String() }},
		{"ParseTree", func() { r.Tree, _ = game.ParseTree(r.start(), text) }},
		{"Write", func() { text = written(r, SGF) }},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		stage.do()
		runtime.ReadMemStats(&after)
		times := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(data))
		t.Logf("%s allocates %.1f times the file", stage.name, times)
		if times > 4 {
			t.Fail()
		}
	}
	if len(text) < len(data) {
		t.Errorf("%d bytes come out of %d", len(text), len(data))
	}
}
