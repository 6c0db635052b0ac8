package output_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestDifferences(t *testing.T) {
	inputs := map[judge.Game]string{judge.Tomek: judgetest.XWon + judgetest.Drawn + judgetest.OWon, judge.Gomoku: judgetest.Four + judgetest.Calm, judge.Junqi: judge.Sample(judge.Junqi)}
	for _, test := range []struct {
		game         judge.Game
		output, want string
	}{
		{judge.Tomek, "Sample Output\r\n```\r\nCase #1: X won \r\n\r\nCase #2: Draw\r\nCase #3: O won\r\n```", ""},
		{judge.Tomek, "Case #1: x won\nCase #2:Draw\nCase #3: 0 won", "1@1 slip.case; 2@2 slip.spaces; 3@3 slip.zero"},
		{judge.Tomek, "Case 1: X won\nCase #2：Draw\nCase #3: O wins", "1@1 slip.prefix; 2@2 slip.full-width; 3@3 slip.wording"},
		{judge.Tomek, "X won\nO won\nO won", "1@1 slip.prefix; 2@2 wrong; 3@3 slip.prefix"},
		{judge.Tomek, "Case #0: X won\nCase #1: Draw\nCase #2: O won", "1@1 slip.number; 2@2 slip.number; 3@3 slip.number"},
		{judge.Tomek, "Case #1: X won\nCase #1: Draw\nCase #3: O won", "2@2 slip.number"},
		{judge.Tomek, "Case #2: Draw\nCase #1: X won\nCase #3: O won", "2@1 slip.order"},
		{judge.Tomek, "Case #1: X won\ndebug\nCase #3: O won", "2@0 missing; 0@2 extra"},
		{judge.Tomek, "Case #1: X won\nCase #2: ???\nCase #3: O won\nCase #4: O won", "2@2 not-an-answer; 0@4 extra"},
		{judge.Tomek, "", "1@0 missing; 2@0 missing; 3@0 missing"},
		{judge.Gomoku, "1:9 8\nNO", "1@1 slip.wording; 2@2 slip.case"},
		{judge.Gomoku, "1: 9, 8\nN0", "1@1 slip.spaces; 2@2 slip.zero"},
		{judge.Gomoku, "1：9，8\nCase 2: No", "1@1 slip.full-width; 2@2 slip.needless-prefix"},
		{judge.Gomoku, "99:999,0\n1:9,8", "1@1 wrong; 2@2 wrong"},
		{judge.Junqi, "1\nO\n-1\nbingo\nBing0\nError\nError", "2@2 slip.letter-o; 4@4 slip.case; 5@5 slip.zero"},
		{judge.Junqi, "1\n-1\nBingo\nBingo\nError\nError", "2@0 missing"},
		{judge.Junqi, "1\n0\n-1\nBingo\nBingo\nError\nError\nError", "0@8 extra"},
		{judge.Junqi, "pieces?\n1\npieces?\n0\n-1\n0\nBingo\nError\nError", "4@6 wrong; 0@1 extra; 0@3 extra"},
		{judge.Tomek, "Case #1: X wonCase #2: O won Case #3: O won", "1@1 slip.line-break; 2@1 wrong"},
		{judge.Gomoku, "1:9,81:13,4", "1@1 slip.line-break; 2@1 wrong"},
		{judge.Junqi, "1\n0\n-1\nBingoBingoError\nError", "4@4 slip.line-break; 5@4 slip.line-break"},
		{judge.Junqi, "1 1\n1\n0\n-1\nBingo\nBingo\nError\nError", "0@1 extra"},
		{judge.Junqi, "1\n0\nBingo", "3@3 wrong; 4@0 missing; 5@0 missing; 6@0 missing; 7@0 missing"},
	} {
		if got := judgetest.Differences(judge.Read(test.game, inputs[test.game], nil).Check(test.output, nil)); got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.output, got, test.want)
		}
	}
}

func TestInvalidCasesAreNotCompared(t *testing.T) {
	r := judge.Read(judge.Junqi, "1 2\n1 X\n2 1", nil).Check("1\n0\n-1", nil)
	if got := fmt.Sprint(r.Summary()); r.Len() != 0 || got != "[judge.sum.all-right 2 judge.sum.invalid 1]" {
		t.Errorf("%s; %s", got, judgetest.Differences(r))
	}
}

func TestLostLineBreaksAreTheOneCause(t *testing.T) {
	for _, game := range judge.Games() {
		b := judge.Read(game, judgetest.Generated(t, game, 200, 1), nil)
		for _, between := range []string{"", " ", "\t"} {
			r := b.Check(strings.ReplaceAll(judgetest.Output(b), "\n", between), nil)
			if causes := r.Causes(); r.Len() != 199 || len(causes) != 1 || causes[0].Message.Code != "judge.slip.line-break" {
				t.Errorf("%s with %q: %v, %v", game, between, r.Summary(), causes)
			}
		}
	}
}

func TestSummariesThatAreNoScore(t *testing.T) {
	boards := judgetest.Four + judgetest.Calm + judgetest.Calm
	for _, test := range []struct {
		game                judge.Game
		input, output, want string
	}{
		{judge.Junqi, "1 X", "1", "[judge.sum.none judge.sum.invalid 1]"},
		{judge.Junqi, "1 2\n2 1", " \n", "[judge.sum.empty judge.sum.missing 2]"},
		{judge.Gomoku, boards, "1:9,8\n", "[judge.sum.first-right judge.sum.unread 2]"},
		{judge.Gomoku, boards, "No\n", "[judge.sum.right 0 1 judge.sum.wrong 1 judge.sum.unread 2]"},
		{judge.Gomoku, boards, "1:9,8\nNo\n", "[judge.sum.right 2 3 judge.sum.missing 1]"},
	} {
		if got := fmt.Sprint(judge.Read(test.game, test.input, nil).Check(test.output, nil).Summary()); got != test.want {
			t.Errorf("%q: got %s, want %s", test.output, got, test.want)
		}
	}
}

func TestMissingLinesDoNotShiftTheRest(t *testing.T) {
	b := judge.Read(judge.Junqi, judgetest.Generated(t, judge.Junqi, 1000, 1), nil)
	lines := slices.Collect(strings.Lines(judgetest.Output(b)))
	kept := slices.DeleteFunc(lines, func(line string) bool { return line == "Error\n" })
	if r := b.Check(strings.Join(kept, ""), nil); r.Right() != len(kept) || r.Count(judge.Missing) != 1000-len(kept) {
		t.Errorf("without its Error lines: %v", r.Summary())
	}
	b = judge.Read(judge.Junqi, judgetest.Generated(t, judge.Junqi, 10_000, 1), nil) // too many to try every shift
	if r := b.Check(b.Output(0, 3000)+b.Output(5000, 10_000), nil); r.Right() != 8000 || r.Count(judge.Missing) != 2000 {
		t.Errorf("with a long gap: %v", r.Summary())
	}
}

func FuzzCheck(f *testing.F) {
	var batches []*judge.Batch
	for _, game := range judge.Games() {
		batches = append(batches, judge.Read(game, judge.Sample(game), nil))
		f.Add(judgetest.Output(batches[len(batches)-1]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, b := range batches {
			r := b.Check(text, nil)
			if r.Right()+r.Len()-r.Count(judge.Extra)+r.Unread() != b.Len() {
				t.Errorf("%d right and %d differences do not cover %d cases", r.Right(), r.Len(), b.Len())
			}
			for i := range r.Len() {
				if d := r.Difference(i); d.Message == nil || d.Case > b.Len() {
					t.Errorf("%+v", d)
				}
			}
		}
	})
}
