package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/internal/outside"
)

// differences lists each as its case, its line and its code.
func differences(r *Report) string {
	var all []string
	for i := range r.Len() {
		d := r.Difference(i)
		all = append(all, fmt.Sprintf("%d@%d %s", d.Case, d.Line, strings.TrimPrefix(d.Message.Code, "judge.")))
	}
	return strings.Join(all, "; ")
}

func TestDifferences(t *testing.T) {
	inputs := map[Game]string{Tomek: xWon + drawn + oWon, Gomoku: four + calm, Junqi: Sample(Junqi)}
	for _, test := range []struct {
		game         Game
		output, want string
	}{
		{Tomek, "Sample Output\r\n```\r\nCase #1: X won \r\n\r\nCase #2: Draw\r\nCase #3: O won\r\n```", ""},
		{Tomek, "Case #1: x won\nCase #2:Draw\nCase #3: 0 won", "1@1 slip.case; 2@2 slip.spaces; 3@3 slip.zero"},
		{Tomek, "Case 1: X won\nCase #2：Draw\nCase #3: O wins", "1@1 slip.prefix; 2@2 slip.full-width; 3@3 slip.wording"},
		{Tomek, "X won\nO won\nO won", "1@1 slip.prefix; 2@2 wrong; 3@3 slip.prefix"},
		{Tomek, "Case #0: X won\nCase #1: Draw\nCase #2: O won", "1@1 slip.number; 2@2 slip.number; 3@3 slip.number"},
		{Tomek, "Case #1: X won\nCase #1: Draw\nCase #3: O won", "2@2 slip.number"},
		{Tomek, "Case #2: Draw\nCase #1: X won\nCase #3: O won", "2@1 slip.order"},
		{Tomek, "Case #1: X won\ndebug\nCase #3: O won", "2@0 missing; 0@2 extra"},
		{Tomek, "Case #1: X won\nCase #2: ???\nCase #3: O won\nCase #4: O won", "2@2 not-an-answer; 0@4 extra"},
		{Tomek, "", "1@0 missing; 2@0 missing; 3@0 missing"},
		{Gomoku, "1:9 8\nNO", "1@1 slip.wording; 2@2 slip.case"},
		{Gomoku, "1: 9, 8\nN0", "1@1 slip.spaces; 2@2 slip.zero"},
		{Gomoku, "1：9，8\nCase 2: No", "1@1 slip.full-width; 2@2 slip.needless-prefix"},
		{Gomoku, "99:999,0\n1:9,8", "1@1 wrong; 2@2 wrong"},
		{Junqi, "1\nO\n-1\nbingo\nBing0\nError\nError", "2@2 slip.letter-o; 4@4 slip.case; 5@5 slip.zero"},
		{Junqi, "1\n-1\nBingo\nBingo\nError\nError", "2@0 missing"},
		{Junqi, "1\n0\n-1\nBingo\nBingo\nError\nError\nError", "0@8 extra"},
		{Junqi, "pieces?\n1\npieces?\n0\n-1\n0\nBingo\nError\nError", "4@6 wrong; 0@1 extra; 0@3 extra"},
		{Junqi, "1\n0\nBingo", "3@3 wrong; 4@0 missing; 5@0 missing; 6@0 missing; 7@0 missing"},
	} {
		if got := differences(Read(test.game, inputs[test.game], nil).Check(test.output, nil)); got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.output, got, test.want)
		}
	}
}

func TestInvalidCasesAreNotCompared(t *testing.T) {
	r := Read(Junqi, "1 2\n1 X\n2 1", nil).Check("1\n0\n-1", nil)
	if got := fmt.Sprint(r.Summary()); r.Len() != 0 || got != "[judge.sum.all-right 2 judge.sum.invalid 1]" {
		t.Errorf("%s; %s", got, differences(r))
	}
}

func TestMissingLinesDoNotShiftTheRest(t *testing.T) {
	b := Read(Junqi, generated(t, Junqi, 1000, 1), nil)
	lines := slices.Collect(strings.Lines(outputOf(b)))
	kept := slices.DeleteFunc(lines, func(line string) bool { return line == "Error\n" })
	if r := b.Check(strings.Join(kept, ""), nil); r.Right() != len(kept) || r.Count(Missing) != 1000-len(kept) {
		t.Errorf("without its Error lines: %v", r.Summary())
	}
	b = Read(Junqi, generated(t, Junqi, 10_000, 1), nil) // too many to try every shift
	if r := b.Check(b.Output(0, 3000)+b.Output(5000, 10_000), nil); r.Right() != 8000 || r.Count(Missing) != 2000 {
		t.Errorf("with a long gap: %v", r.Summary())
	}
}

func TestAContestantsOutput(t *testing.T) {
	b := Read(Tomek, string(outside.Read(t, "tomek/contest-large.in")), nil)
	r := b.Check(string(outside.Read(t, "tomek/contest-large.wrong")), nil)
	if cause := r.Causes()[0]; r.Len() != 31 || r.Count(Wrong) != 31 || cause.Message.Code != "judge.cause.diagonal-t" || cause.Count != 30 {
		t.Errorf("%v, %+v", r.Summary(), r.Causes())
	}
}

func TestReasons(t *testing.T) {
	for game, want := range map[Game]string{
		Tomek: "line-with-t X judge.line.row 1|draw|unfinished|line O judge.line.column 1|" +
			"line-with-t O judge.line.down-left|line O judge.line.down-right|",
		Gomoku: "four 9,8 12,8 13,8|",
		Junqi: "rank piece.1 piece.2|bomb piece.B piece.M|rank piece.9 piece.1|flag piece.B piece.F|flag piece.1 piece.F|" +
			"immobile piece.M piece.1|immobile piece.F piece.1|",
	} {
		b, got := Read(game, Sample(game), nil), ""
		for i := range b.Len() {
			got += strings.TrimPrefix(b.Case(i).Reason().Error(), "judge.why.") + "|"
		}
		if got != want {
			t.Errorf("%s: %s", game, got)
		}
	}
}

func TestTheOtherWinnerIsNoMissedLine(t *testing.T) {
	causes := Read(Tomek, "XXXT\n....\nOO..\n....", nil).Check("Case #1: O won", nil).Causes()
	if len(causes) != 1 || causes[0].Message.Code != "judge.cause.winners" {
		t.Errorf("got %+v", causes)
	}
}
