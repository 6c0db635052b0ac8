package judge_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/internal/outside"
	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestExamples(t *testing.T) {
	want := "Case #1: X won\nCase #2: Draw\nCase #3: Game has not completed\nCase #4: O won\nCase #5: O won\nCase #6: O won\n"
	if got := judgetest.Output(judge.Read(judge.Tomek, judge.TomekInput(judge.TomekExamples()...), nil)); got != want {
		t.Errorf("Tomek: %q", got)
	}
	if got := judgetest.Output(judge.Read(judge.Gomoku, judge.GomokuInput(judge.GomokuExamples()...), nil)); got != "1:9,8\nNo\n2:1,19\n" {
		t.Errorf("Gomoku: %q", got)
	}
	if got := judgetest.Output(judge.Read(judge.Junqi, judge.Sample(judge.Junqi), nil)); got != "1\n0\n-1\nBingo\nBingo\nError\nError\n" {
		t.Errorf("Junqi: %q", got)
	}
}

func TestOutsideFiles(t *testing.T) {
	for game, names := range map[judge.Game]string{
		judge.Tomek:  "official-sample official-small official-large contest-large",
		judge.Gomoku: "danger/sample1 danger/sample2 danger/extra danger/corner-diagonal danger/dead-four-before-live danger/edge-blocked danger/gapped-four",
		judge.Junqi:  "sample all-pairs",
	} {
		for name := range strings.FieldsSeq(names) {
			name = string(game) + "/" + name
			b := judge.Read(game, string(outside.Read(t, name+".in")), nil)
			if judgetest.Output(b) != string(outside.Read(t, name+".ans")) || b.Count(judge.Error) > 0 {
				t.Errorf("%s is misread: %s", name, judgetest.Notes(b))
			}
		}
	}
}

func TestReasons(t *testing.T) {
	for game, want := range map[judge.Game]string{
		judge.Tomek: "line-with-t X judge.line.row 1|draw|unfinished|line O judge.line.column 1|" +
			"line-with-t O judge.line.down-left|line O judge.line.down-right|",
		judge.Gomoku: "four 9,8 12,8 13,8|",
		judge.Junqi: "rank piece.1 piece.2|bomb piece.B piece.M|rank piece.9 piece.1|flag piece.B piece.F|flag piece.1 piece.F|" +
			"immobile piece.M piece.1|immobile piece.F piece.1|",
	} {
		b, got := judge.Read(game, judge.Sample(game), nil), ""
		for i := range b.Len() {
			got += strings.TrimPrefix(b.Case(i).Reason().Error(), "judge.why.") + "|"
		}
		if got != want {
			t.Errorf("%s: %s", game, got)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	if _, _, err := judge.Decode(judge.Junqi, make([]byte, judge.MaxInput+1), ""); !errors.Is(err, diag.New("judge.too-large")) || judge.CheckSize(judge.MaxInput) != nil {
		t.Errorf("got %v", err)
	}
}

func TestProgressRisesAndAbandons(t *testing.T) {
	for _, game := range judge.Games() {
		text := judgetest.Generated(t, game, 600, 1) + "0 0 0 0\n"
		b := judge.Read(game, text, nil)
		for name, work := range map[string]func(judge.Progress) bool{
			"read":  func(p judge.Progress) bool { return judge.Read(game, text, p) != nil },
			"check": func(p judge.Progress) bool { return b.Check("No\n1\n"+judgetest.Output(b), p) != nil },
			"make":  func(p judge.Progress) bool { text, _ := judge.Generate(game, 600, 1, p); return text != "" },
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

func TestParseGame(t *testing.T) {
	for name, want := range map[string]judge.Game{
		"tomek": judge.Tomek, "gomoku": judge.Gomoku, "junqi": judge.Junqi, "": "", "Junqi": "",
	} {
		if got, ok := judge.ParseGame(name); got != want || ok != (want != "") {
			t.Errorf("%q gave %q, %v", name, got, ok)
		}
	}
}
