package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/internal/outside"
)

const (
	xWon  = "XXXT\n....\nOO..\n....\n"
	drawn = "XOXT\nXXOO\nOXOX\nXXOO\n"
	oWon  = "XXXO\n..O.\n.O..\nT...\n"
)

// four is a Gomoku board whose answer is 1:9,8, and calm one whose answer is No.
var four, calm = GomokuInput(GomokuExamples()[0]), GomokuInput(GomokuExamples()[1])

func outputOf(b *Batch) string { return b.Output(0, b.Len()) }

// answers returns a batch's answers, parted by bars.
func answers(b *Batch) string {
	var all []string
	for i := range b.Len() {
		all = append(all, b.Case(i).Answer)
	}
	return strings.Join(all, "|")
}

// notes returns a batch's notes, as in "E 2:3: judge.alike.tomek".
func notes(b *Batch) string {
	var all []string
	for _, note := range b.Notes() {
		all = append(all, fmt.Sprintf("%c %s", "RWE"[note.Level], strings.Replace(note.Message.Error(), "judge.", "", 1)))
	}
	return strings.Join(all, "; ")
}

type reading struct{ name, text, answers, notes string }

func checkReadings(t *testing.T, game Game, readings []reading) {
	t.Helper()
	for _, r := range readings {
		if b := Read(game, r.text, nil); answers(b) != r.answers || notes(b) != r.notes {
			t.Errorf("%s:\n got %q, %q\nwant %q, %q", r.name, answers(b), notes(b), r.answers, r.notes)
		}
	}
}

// withRow returns a board's text with the row of an index replaced by others.
func withRow(board string, i int, rows ...string) string {
	return strings.Join(slices.Replace(strings.Split(board, "\n"), i, i+1, rows...), "\n")
}

func square(size int) string { return strings.Repeat(strings.Repeat("0 ", size)+"\n", size) }

func TestTomekReadings(t *testing.T) {
	checkReadings(t, Tomek, []reading{
		{"no count", xWon + drawn, "X won|Draw", ""},
		{"no cases", "0\n", "", ""},
		{"empty", " \n", "", "E 1:1: no-cases judge.format.tomek"},
		{"Word", "1\vx x x t\v….\voo．．\v.…\x1a", "X won", ""},
		{"spreadsheet", "1,,,\nX,X,X,T\n,,,\n\".\",.,.,.\nO\tO\t.\t.\n.;.;.;.\n^Z\n", "X won", ""},
		{"positions", "XXXT/..../OO../....\nXOXT XXOO OXOX XXOO\n", "X won|Draw", ""},
		{"heading and fence", "**Sample Input**\n```text\n1\n" + xWon + "```\n", "X won",
			"R 1:1: skipped **Sample Input**; R 2:1: skipped ```text; R 8:1: skipped ```"},
		{"fence on the data", "```1\n" + strings.TrimSpace(xWon) + "```", "X won", ""},
		{"count after a heading", "输入：1\n" + xWon, "X won", "R 1:1: skipped 输入："},
		{"whole sample", "Input\nOutput\n2\n" + xWon + drawn + "Sample Output\nCase #1: X won\nCase #2: Draw\n", "X won|Draw",
			"R 1:1: skipped Input; R 2:1: skipped Output; R 12:1: skipped Sample Output; R 13:1: skipped-output 2"},
		{"answers below", "1\n" + xWon + "Case #1: X won", "X won", "R 6:1: skipped-output 1"},
		{"titles", "Code Jam\n2013\nin.txt\n1\n" + xWon, "X won",
			"W 1:1: skipped-text 1 Code Jam; W 2:1: skipped-text 2 2013"},
		{"labels", "Case 1:\n" + xWon + "Case 2:\n" + drawn, "X won|Draw", "R 1:1: skipped Case 1:; R 6:1: skipped Case 2:"},
		{"rules", xWon + "----\n" + drawn + "----\n" + oWon, "X won|Draw|O won",
			"W 5:1: skipped-text 1 ----; W 10:1: skipped-text 1 ----"},

		{"zero", "2\n" + withRow(xWon, 2, " O0..") + drawn, "Invalid|Draw", "E 4:3: alike.tomek"},
		{"zeros first", withRow(xWon, 0, "0000") + drawn, "Invalid|Draw", "E 1:1: alike.tomek"},
		{"short row", "2\n" + withRow(xWon, 0, "XXX") + drawn, "Invalid|Draw", "E 2:4: short-row 3 4"},
		{"long row", "2\n" + withRow(xWon, 3, "……") + drawn, "Invalid|Draw", "E 5:2: long-row 6 4"},
		{"comma for a dot", withRow(xWon, 2, "OO,.."), "Invalid", "E 3:3: bad-cell.tomek ,"},
		{"control character", withRow(xWon, 1, ".\x1b.."), "Invalid", `E 2:2: bad-cell.tomek \x1b`},
		{"prose for a row", xWon + withRow(drawn, 0, "hello") + oWon, "X won|Invalid|O won", "E 5:1: bad-cell.tomek h"},
		{"letters for a board", "3\n" + xWon + strings.Repeat("ABCD\n", 4) + oWon, "X won|Invalid|O won", "E 6:1: bad-cell.tomek A"},
		{"split row", withRow(xWon, 0, "XX", "XT") + drawn + oWon, "Invalid|Draw|O won", "E 1:1: row-count 5 4"},
		{"joined rows", "XXXT....\nOO..\n....\n" + drawn + oWon, "Invalid|Draw|O won", "E 1:1: row-count 3 4"},
		{"three rows and five", "2\n" + withRow(xWon, 3) + "\n" + drawn + "....\n", "Invalid|Invalid",
			"E 2:1: row-count 3 4; E 6:1: row-count 5 4"},
		{"three rows twice", "3\n" + withRow(xWon, 3) + "\n" + withRow(xWon, 3) + "\n" + oWon, "Invalid|Invalid|O won",
			"E 2:1: row-count 3 4; E 6:1: row-count 3 4"},
		{"stray blank line", "2\n" + withRow(xWon, 3, "", "....") + drawn, "X won|Draw", "W 2:1: straddles 4"},
		{"3×3 and 5×5", "XOX\nOXO\nXOX\n" + drawn + strings.Repeat(".....\n", 5), "Invalid|Draw|Invalid",
			"E 1:1: board-size 3 3 4; E 8:1: board-size 5 5 4"},
		{"cut short", "2\n" + xWon + "XOXT\n", "X won|Invalid", "E 6:1: row-count 1 4; W 6:1: unparted"},
		{"count too large", "3\n" + xWon + drawn, "X won|Draw", "E 1:1: count 2 3"},
		{"count too small", "1\n" + xWon + drawn, "X won|Draw", "E 1:1: count 2 1"},
		{"huge count", "99999999999999999999\n" + xWon, "X won", "E 1:1: count 1 99999999999999999999"},
		{"two Ts", withRow(xWon, 3, ". . T ."), "Invalid", "E 4:5: tomek.several-t 2"},
		{"two winners", "XXXX\nOOOO\n....\n....\n" + drawn, "Invalid|Draw", "E 1:1: tomek.two-winners"},
		{"unreachable", "XXXX\n....\n....\n....\n", "X won", "W 1:1: tomek.counts 4 0"},
	})
}

func TestGomokuReadings(t *testing.T) {
	oneLine, zeros := strings.ReplaceAll(four, "\n", " "), strings.Repeat(" 0", 17)
	checkReadings(t, Gomoku, []reading{
		{"on one line", oneLine + "\n" + calm + squeeze(four) + squeeze(calm), "1:9,8|No|1:9,8|No", ""},
		{"array", "[[" + strings.NewReplacer(" ", ", ", "\n", "], [").Replace(strings.TrimSpace(four)) + "]]", "1:9,8", ""},
		{"whole statement", "【输入样例1】" + four + "【输出样例1】\n1:9,8\n【输入样例2】\n" + calm + "【输出样例2】No", "1:9,8|No",
			"R 1:1: skipped 【输入样例1】; R 20:1: skipped 【输出样例1】; R 21:1: skipped-output 1; " +
				"R 22:1: skipped 【输入样例2】; R 42:1: skipped 【输出样例2】; R 42:8: skipped-output 1"},
		{"floats", strings.NewReplacer(" ", ".0,", "\n", ".000e+00\n").Replace(four), "1:9,8", ""},
		{"size line", "19 19\n" + four, "1:9,8", "W 1:1: skipped-text 1 19 19"},
		{"column letters", "abcdefghijklmnopqrs\n" + four, "1:9,8", "W 1:1: skipped-text 1 abcdefghijklmnopqrs"},

		{"letter O", withRow(four, 1, "0 o"+zeros) + calm, "Invalid|No", "E 2:3: alike.gomoku"},
		{"three", withRow(four, 0, "3 0"+zeros) + calm, "Invalid|No", "E 1:1: bad-cell.gomoku 3"},
		{"two digits", withRow(four, 1, "10"+zeros), "Invalid", "E 2:1: bad-cell.gomoku 10"},
		{"a half", withRow(four, 1, "0 0.5"+zeros), "Invalid", "E 2:3: bad-cell.gomoku 0.5"},
		{"minus one", withRow(four, 1, "0 -1"+zeros), "Invalid", "E 2:3: bad-cell.gomoku -1"},
		{"short row", withRow(four, 18, "0"+zeros) + calm, "Invalid|No", "E 19:36: short-row 18 19"},
		{"eighteen rows", withRow(four, 0), "Invalid", "E 1:1: row-count 18 19"},
		{"twenty rows", four + "0 0" + zeros, "Invalid", "E 1:1: row-count 20 19"},
		{"eighteen rows and twenty", withRow(four, 0) + "\n" + calm + "0 0" + zeros + "\n\n" + four, "Invalid|Invalid|1:9,8",
			"E 1:1: row-count 18 19; E 20:1: row-count 20 19"},
		{"other sizes", square(15) + four + square(20) + calm, "Invalid|1:9,8|Invalid|No",
			"E 1:1: board-size 15 15 19; E 35:1: board-size 20 20 19"},
		{"short line", oneLine[2:] + "\n" + oneLine, "Invalid|1:9,8", "E 1:1: board-line 360 361"},
		{"ragged line", strings.Repeat("0", 18) + "/" + strings.Repeat("0", 343), "Invalid", "E 1:1: ragged-line 19"},
		{"five", withRow(calm, 1, "0 2 2 2 2 2"+zeros[8:]), "2:2,2", "W 2:3: gomoku.has-five b18 f18"},
		{"prose", "hello", "", "W 1:1: skipped-text 1 hello; E 1:1: no-cases judge.format.gomoku"},
	})
}

func TestJunqiReadings(t *testing.T) {
	checkReadings(t, Junqi, []reading{
		{"empty", "", "", "W 1:1: no-cases judge.format.junqi"},
		{"separators", "12\nb\tm\n9;1\nＢ，Ｆ\n1、f\nmb", "1|0|-1|Bingo|Bingo|Error", ""},
		{"names", "司令军长\n工兵 地雷\n炸彈,軍旗\nbomb FLAG\nField marshal, 9\nEngineerMine", "1|1|Bingo|Bingo|1|1", ""},
		{"major generals", "Major general Major\nMajor Major General\nmajor-general general\nMajor,General\nMajor\tGeneral",
			"1|-1|-1|-1|-1", ""},
		{"major general alone", "Major General", "-1", "W 1:1: major-general"},
		{"headings", "I Love Military Chess\nattacker,defender\n1 2\nSample Output\n1\n", "1",
			"W 1:1: skipped-text 1 I Love Military Chess; R 2:1: skipped attacker,defender; " +
				"R 4:1: skipped Sample Output; R 5:1: skipped-output 1"},
		{"after the fence", "```\n1 2\n```\nThanks!", "1", "R 1:1: skipped ```; R 3:1: skipped ```; W 4:1: skipped-text 1 Thanks!"},

		{"bad first line", "x y\n1 2", "Invalid|1", "E 1:1: bad-piece x"},
		{"unknown name", "Spy 1\n1 2", "Invalid|1", "E 1:1: bad-piece Spy"},
		{"mistyped name", "司另军长\n1 2", "Invalid|1", "E 1:1: bad-piece 司另军长"},
		{"two headings", "Example 1: Input: 1 2", "1", "R 1:1: skipped Example 1: Input:"},
		{"count", "2\n1 2\n2 1", "Invalid|1|-1", "E 1:1: pair-count 2"},
		{"faults", "1 2\n10 2\n1\n12 3\nBombb\nno pieces\n1 2 # test\n2 1", "1|" + strings.Repeat("Invalid|", 6) + "-1",
			"E 2:1: bad-piece 10; E 3:2: one-piece; E 4:4: many-pieces 3; E 5:1: bad-piece Bombb; " +
				"E 6:1: bad-piece no; E 7:5: bad-piece #"},
	})
}

func TestAnotherGamesInput(t *testing.T) {
	inputs := map[Game][]string{
		Tomek:  {"1\n" + xWon, "Input\n12\n" + strings.Repeat(drawn, 12)},
		Gomoku: {four, "```\n" + squeeze(four) + "\n```"},
		Junqi:  {"1 2\nB F\n", "司令 军长"},
	}
	for own, texts := range inputs {
		for _, text := range texts {
			for _, game := range games {
				b := Read(game, text, nil)
				other, ok := b.OtherGame()
				if ok != (game != own) || ok && (other != own || b.Len() != 0 || b.Count(Error) != 1) {
					t.Errorf("%s input read as %s: %q, %s", own, game, other, notes(b))
				}
			}
		}
	}
}

func TestExamples(t *testing.T) {
	want := "Case #1: X won\nCase #2: Draw\nCase #3: Game has not completed\nCase #4: O won\nCase #5: O won\nCase #6: O won\n"
	if got := outputOf(Read(Tomek, TomekInput(TomekExamples()...), nil)); got != want {
		t.Errorf("Tomek: %q", got)
	}
	if got := outputOf(Read(Gomoku, GomokuInput(GomokuExamples()...), nil)); got != "1:9,8\nNo\n2:1,19\n" {
		t.Errorf("Gomoku: %q", got)
	}
	if got := outputOf(Read(Junqi, Sample(Junqi), nil)); got != "1\n0\n-1\nBingo\nBingo\nError\nError\n" {
		t.Errorf("Junqi: %q", got)
	}
}

func TestOutsideFiles(t *testing.T) {
	for game, names := range map[Game]string{
		Tomek:  "official-sample official-small official-large contest-large",
		Gomoku: "danger/sample1 danger/sample2 danger/extra danger/corner-diagonal danger/dead-four-before-live danger/edge-blocked danger/gapped-four",
		Junqi:  "sample all-pairs",
	} {
		for name := range strings.FieldsSeq(names) {
			name = string(game) + "/" + name
			b := Read(game, string(outside.Read(t, name+".in")), nil)
			if outputOf(b) != string(outside.Read(t, name+".ans")) || b.Count(Error) > 0 {
				t.Errorf("%s is misread: %s", name, notes(b))
			}
		}
	}
}

func TestNotesAreCapped(t *testing.T) {
	b := Read(Junqi, strings.Repeat("x\n", 5000), nil)
	if len(b.Notes()) != maxNotes || b.Count(Error) != 5000 {
		t.Errorf("%d notes kept of %d", len(b.Notes()), b.Count(Error))
	}
	if note := b.Case(4999).Note; note.Message.Line != 5000 || note.Offset != 9998 || note.Case != 5000 {
		t.Errorf("the last case has the note %+v", note)
	}
}

func TestSizeLimit(t *testing.T) {
	if _, err := Decode(make([]byte, MaxInput+1)); !errors.Is(err, diag.New("judge.too-large")) || CheckSize(MaxInput) != nil {
		t.Errorf("got %v", err)
	}
}

func TestProgressRisesAndAbandons(t *testing.T) {
	for _, game := range games {
		text := generated(t, game, 600, 1) + "0 0 0 0\n"
		b := Read(game, text, nil)
		for name, work := range map[string]func(Progress) bool{
			"read":  func(p Progress) bool { return Read(game, text, p) != nil },
			"check": func(p Progress) bool { return b.Check("No\n1\n"+outputOf(b), p) != nil },
			"make":  func(p Progress) bool { text, _ := Generate(game, 600, 1, p); return text != "" },
		} {
			var shares []float64
			done := work(func(share float64) bool { shares = append(shares, share); return true })
			if !done || len(shares) < 2 || !slices.IsSorted(shares) || slices.Max(shares) > 1 {
				t.Errorf("%s %s: %v", name, game, shares)
			}
			calls := 0
			if work(func(float64) bool { calls++; return false }) || calls != 1 {
				t.Errorf("%s %s went on for %d calls", name, game, calls)
			}
		}
	}
}
