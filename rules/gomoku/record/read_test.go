package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/internal/outside"
)

// outline sums a record up as its size, rule, moves and fault.
func outline(r Record) string {
	board := r.start().Board()
	var moves []string
	for n := range r.Tree.Root().All() {
		if parent := n.Parent(); parent != nil && parent.Children()[0] != n {
			moves = append(moves, "|"+strconv.Itoa(n.Ply()))
		}
		moves = append(moves, n.Move())
	}
	text := fmt.Sprint(board.Size(), " ", r.start().Rule(), strings.Join(moves, " "))
	if r.Err != nil {
		text += " ! " + r.Err.Error()
	}
	return text
}

func readOne(t testing.TB, text string) Record {
	t.Helper()
	records, err := Read([]byte(text), Options{})
	if err != nil || len(records) != 1 {
		t.Fatalf("%q: %d games, %v", text, len(records), err)
	}
	return records[0]
}

const (
	plain      = "15 freestyle h8 i9 i7"
	psqHead    = "Piskvorky 15x15, 11:11, 0\r\n"
	beforeFoul = "(;RU[Renju];B[gh];W[aa];B[fh];W[ca];B[hg];W[ea];B[hf];W[ga]" // h8 is then a double three
)

var readCases = map[string]string{
	"h8i9i7":                   plain,
	"\ufeffH8, I9, I7\r\n":     plain,
	"1. h8 2. i9\n3) i7":       plain,
	"1h8 2i9 3i7 1-0":          plain,
	"１．ｈ８，Ｉ９、i7。":              plain,
	"h8-i9→(i7)":               plain,
	"\xff\xfeh\x008\x00":       "15 freestyle h8",
	"h8 PASS p1":               "19 freestyle h8 pass p1",
	"h8a20":                    "20 freestyle h8 a20",
	"h8u1":                     "15 freestyle h8 ! 1:3: game.illegal-move 2 u1 game.no-such-point u1",
	"h8i0":                     "15 freestyle h8 ! 1:3: game.illegal-move 2 i0 game.no-such-point i0",
	"h8\n i9 h8 i7":            "15 freestyle h8 i9 ! 2:5: game.illegal-move 3 h8 game.taken h8",
	"h8 no\x1b[2J":             "15 freestyle h8 ! 1:4: record.not-a-move no\\x1b[2J",
	"h8 then i9":               "15 freestyle h8 ! 1:4: record.not-a-move then i9",
	"a1a2b1b2c1c2d1d2e1e2":     "15 freestyle a1 a2 b1 b2 c1 c2 d1 d2 e1 ! 1:19: game.illegal-move 10 e2 game.over",
	"a1a3b1b3c1c3e1a5f1a7d1a9": "15 standard a1 a3 b1 b3 c1 c3 e1 a5 f1 a7 d1 a9",

	"(;B[hh];W[ig];B[ii])": plain,
	"From: me (too)\n( ;GM[5]SZ[15:15]XY[1] [2];;B [hh]\r;w[IG];Black[ii];)\nbye": plain,
	"(GM[4];B[hh](;W[ig](;B[ii])))":                                               plain,
	"(;SZ[9]RU[1];B[aa];W[];B[ii];W[tt])":                                         "9 standard a9 pass i1 pass",
	"(;SZ[20]RU[RIF];B[tt])":                                                      "20 renju t1",
	"(;RU[无禁手];B[hh];W[tt];B[ss])":                                                "19 freestyle h12 pass s1",
	"(;B[hh];B[ig])":                                                              "15 freestyle h8 pass i9",
	"(;RE[B+Resign];B[hh])":                                                       "15 freestyle h8 resign-2",
	"(;RE[W+R];B[hh](;)(;W[ig]))":                                                 "15 freestyle h8 resign-1 |2 i9",
	"(;B[hh](;W[ig];B[ii])(;W[ih])(;W[ig]))":                                      plain + " |2 i8",
	"(;B[hh];B[hh])":                                                              "15 freestyle h8 ! 1:9: game.illegal-move 2 h8 game.taken h8",
	"(;RE[B+R];B[hh];W[hh])":                                                      "15 freestyle h8 ! 1:17: game.illegal-move 2 h8 game.taken h8",
	"(;B[hh](;W[hh](;B[aa])(;B[ab]))(;W[ig]))":                                    "15 freestyle h8 S |2 i9 ! 1:10: game.illegal-move 2 h8 game.taken h8",
	"(;B[hh];W[h8])":                                                              "15 freestyle h8 ! 1:9: record.not-a-move W[h8])",
	"(;B[hh];AB[aa];W[ig])":                                                       "15 freestyle h8 So-xa15 i9",
	"(;B[hh];W[ig]":                                                               "15 freestyle h8 i9 ! 1:14: record.cut-short ",
	"(;B[hh];W[i":                                                                 "15 freestyle h8 ! 1:9: record.cut-short W[i",
	"(;B[hh]?(;W[ig])(;W[ih]))":                                                   "15 freestyle h8 ! 1:8: record.syntax ?(;W[ig])(;W[ih]))",
	"(;B[hh]);W[ig])":                                                             "15 freestyle h8 ! 1:9: record.outside-game ;W[ig])",

	psqHead + "8,8,0\r\n9,7,10\r\n9,9,5\r\none.exe\r\ntwo.zip\r\n-1\r\n": plain,
	"My game\n\npiskvorky 15x15,11:11,0\n8, 8, 0\n\n9;7;1.5\n9\t9\t0":    plain,
	psqHead + "8,8\n9,7\n9,9\nhomo-1\nhomo-2\n-1\n":                      plain,
	psqHead + "8,8\n9,7\n9,9\n":                                          plain,
	psqHead + "8,8,0\n-1,-1,0\n-1\n1,Renju15_1":                          "15 renju h8 pass",
	"Piskvorky 20x20, 7:7, 0\n20,1,0\n":                                  "20 freestyle t20",
	psqHead + "8,8,0\n16,1,0\n":                                          "15 freestyle h8 ! 3:1: game.illegal-move 2 16,1 game.no-such-point 16,1",
	psqHead + "8,8,0\n9,x,0\n9,9,0\n":                                    "15 freestyle h8 ! 3:1: record.not-a-move 9,x,0",
	psqHead + "8,8,0\n9,x,0\n":                                           "15 freestyle h8 ! 3:1: record.not-a-move 9,x,0",
	psqHead + "8,8,0\n9,1":                                               "15 freestyle h8 ! 3:1: psq.cut-short 9,1",
}

func TestRead(t *testing.T) {
	for text, want := range readCases {
		if got := outline(readOne(t, text)); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, code := range map[string]string{
		"":                          "record.empty",
		"8,8 9,9":                   "record.empty",
		"hello":                     "record.not-a-move",
		"(;SZ[21];B[aa])":           "record.size",
		"(;SZ[15:19];B[aa])":        "record.size",
		"Piskvorky 30x20, 1:1, 0\n": "record.size",
		"(;GM[3];B[aa])":            "record.other-game",
		"(;AB[aa:ea]AW[ab:eb])":     "game.two-fives",

		strings.Repeat(" ", maxBytes+1):                "record.too-large",
		strings.Repeat("(;", 1001):                     "record.too-deep",
		strings.Repeat("(;)", 10_001):                  "record.too-many-games",
		strings.Repeat("h8", 200_001):                  "record.too-many-to-replay",
		"(;AB" + strings.Repeat("[aa:tt]", 1251) + ")": "record.too-many-items",
	} {
		if _, err := Read([]byte(text), Options{}); !errors.Is(err, diag.New(code)) {
			t.Errorf("%.30q: got %v, want %s", text, err, code)
		}
	}
}

func TestOptionsYieldToTheFile(t *testing.T) {
	for text, want := range map[string]string{"h8": "19 renju h8", "(;SZ[15]RU[0];B[hh])": "15 freestyle h8"} {
		records, err := Read([]byte(text), Options{Size: 19, Rule: new(gomoku.Renju)})
		if err != nil || outline(records[0]) != want {
			t.Errorf("%s: got %v, %v", text, records, err)
		}
	}
	if _, err := Read([]byte("h8"), Options{Size: 8}); !errors.Is(err, diag.New("record.size")) {
		t.Errorf("size 8: %v", err)
	}
}

func TestSeveralGames(t *testing.T) {
	for _, text := range []string{
		"(;B[hh])\n(;SZ[99])(;B[aa]!(;W[bb]))(;B[ig])",
		psqHead + "8,8,0\nPiskvorky 5x5, 1:1, 0\n" + psqHead + "1,1,0\n1,1,0\n" + psqHead + "9,7,0\n",
	} {
		records, err := Read([]byte(text), Options{})
		var got []string
		for _, r := range records {
			got = append(got, fmt.Sprint(r.Tree, " ", r.Err == nil))
		}
		if want := "[h8 true  false a15 false i9 true]"; err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestSGFDetails(t *testing.T) {
	r := readOne(t, `(;PB[Ann]PW[ 小 明 ]GN[One]EV[Cup]DT[2026]RE[W+T]AB[aa:ba][cc]AW[dd]AE[ba]GC[start]`+
		";C[a\\]b\\\\\\\nc\r\nd]LB[ii:花:月][zz:off]W[hh];C[more])")
	board, move := r.start().Board(), r.Tree.Current()
	got := fmt.Sprintf("%s|%s|%s|%s|%s|%v|%v|%v|%v|%s|%q|%v", r.Black, r.White, r.Title, r.Event, r.Date, r.Result,
		changes(r.Tree.Root())[gomoku.Black], board.Count(gomoku.White), r.start().Turn(), Caption(r.Tree.Root().Properties), move.Comment, move.Labels)
	want := `Ann|小 明|One|Cup|2026|{true false 1 result.time []}|[a15 c13]|1|1|start|"a]b\\c\nd\nmore"|[{i7 花:月}]`
	if got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

func TestEndingOnAForbiddenMove(t *testing.T) {
	for _, ending := range []string{";B[hh])", "(;B[hh])(;B[oo]))"} {
		r := readOne(t, beforeFoul+ending)
		if r.Err != nil || !errors.Is(errors.Join(r.Warnings...), diag.New("record.ends-on-foul")) || r.Tree.Current().Ply() != 8 {
			t.Fatalf("%s, warning %v", outline(r), r.Warnings)
		}
		for _, format := range []Format{SGF, PSQ} {
			again := readOne(t, written(r, format))
			if fmt.Sprint(again.Result) != "{true false 1 result.foul [h8]}" || written(again, Pos) != "g8a15f8c15h9e15h10g15h8\n" {
				t.Errorf("%s gives %v and %s", format, again.Result, written(again, Pos))
			}
		}
	}
	if r := readOne(t, beforeFoul+";B[hh];W[oo])"); !errors.Is(r.Err, diag.New("game.illegal-move")) || r.Result.Over {
		t.Errorf("playing on gives %s, %v", outline(r), r.Result)
	}
}

func TestAVariationDoesNotContinueABrokenMainLine(t *testing.T) {
	r := readOne(t, "(;B[hh](;W[hh])(;W[ig]))")
	if got := written(readOne(t, written(r, SGF)), Pos); got != "h8\n" || r.Tree.Current().Move() != "h8" {
		t.Errorf("the main line is %q, and the cursor on %s", got, r.Tree.Current().Move())
	}
}

func TestOutsideRecords(t *testing.T) {
	for _, row := range outside.Table(t, "gomoku/records/main-lines.tsv") {
		records, err := Read(outside.Read(t, "gomoku/records/"+row[0]), Options{})
		if err != nil {
			t.Fatal(row[0], err)
		}
		if board := records[0].start().Board(); strconv.Itoa(board.Size()) != row[1] || written(records[0], Pos) != row[2]+"\n" {
			t.Errorf("%s: got %s", row[0], outline(records[0]))
		}
		for _, r := range records {
			if r.Err != nil || r.Warnings != nil {
				t.Errorf("%s: %v, %v", row[0], r.Err, r.Warnings)
			}
			checkRoundTrip(t, r)
		}
	}
}
