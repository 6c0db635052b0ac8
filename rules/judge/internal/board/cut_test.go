package board_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestMain(m *testing.M) { judgetest.Main(m) }

// rowsOf returns the rows of each case of a generated input, and their answers.
func rowsOf(t *rapid.T, game judge.Game) (cases [][]string, want []string) {
	b := judge.Read(game, judgetest.Generated(t, game, rapid.IntRange(2, 12).Draw(t, "cases"), rapid.Int64().Draw(t, "seed")), nil)
	for i := range b.Len() {
		cases = append(cases, slices.Collect(strings.Lines(b.Case(i).String())))
	}
	return cases, strings.Split(judgetest.Answers(b), "|")
}

func joined(t *rapid.T, game judge.Game, cases [][]string, between string) (text string) {
	if game == judge.Tomek && rapid.Bool().Draw(t, "counted") {
		text = strconv.Itoa(len(cases)) + "\n"
	}
	for _, rows := range cases {
		text += strings.Join(rows, "") + between
	}
	return text
}

func TestBlankLinesAnywhere(t *testing.T) {
	for _, game := range [...]judge.Game{judge.Tomek, judge.Gomoku} {
		t.Run(string(game), rapid.MakeCheck(func(t *rapid.T) {
			cases, want := rowsOf(t, game)
			odds := rapid.IntRange(1, 8).Draw(t, "odds")
			for _, rows := range cases {
				for i := range rows {
					if rapid.IntRange(0, odds).Draw(t, "blank") == odds {
						rows[i] += "\n"
					}
				}
			}
			text := joined(t, game, cases, "")
			if b := judge.Read(game, text, nil); judgetest.Answers(b) != strings.Join(want, "|") {
				t.Fatalf("%q gave %s: %s", text, judgetest.Answers(b), judgetest.Notes(b))
			}
		}))
	}
}

func TestABadCaseCostsOnlyItself(t *testing.T) {
	for _, game := range judge.Games() {
		t.Run(string(game), rapid.MakeCheck(func(t *rapid.T) {
			cases, want := rowsOf(t, game)
			between := rapid.SampledFrom([]string{"", "\n"}).Draw(t, "between")
			for _, k := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(cases)-1), 1, 2, rapid.ID).Draw(t, "bad") {
				i := rapid.IntRange(0, len(cases[k])-1).Draw(t, "row")
				row := cases[k][i]
				harms := [][]string{{row[1:]}, {"1 " + row}, {"?" + row[1:]}, {"9?\n"}}
				if between != "" && game != judge.Junqi { // only then can the place of a whole row be known
					harms = append(harms, nil, []string{row, row})
				}
				cases[k], want[k] = slices.Replace(cases[k], i, i+1, rapid.SampledFrom(harms).Draw(t, "harm")...), judge.Invalid
			}
			text := joined(t, game, cases, between)
			if b := judge.Read(game, text, nil); judgetest.Answers(b) != strings.Join(want, "|") && !strings.Contains(judgetest.Notes(b), "straddles") {
				t.Fatalf("%q gave %s, want %s: %s", text, judgetest.Answers(b), want, judgetest.Notes(b))
			}
		}))
	}
}

func TestALostRowIsFoundWithoutBlankLines(t *testing.T) {
	text := strings.ReplaceAll(judgetest.Generated(t, judge.Tomek, 200, 1), "\n\n", "\n")
	want := strings.Split(judgetest.Answers(judge.Read(judge.Tomek, text, nil)), "|")
	for k := range 190 {
		b := judge.Read(judge.Tomek, judgetest.WithRow(text, 1+4*k+k%4), nil)
		got := strings.Split(judgetest.Answers(b), "|")
		// A case or two after the true place may be reachable by chance.
		bad := slices.Index(got, judge.Invalid)
		if bad < k || bad > k+6 || !slices.Equal(got[:k], want[:k]) || !slices.Equal(got[bad+1:], want[bad+1:]) ||
			!strings.Contains(judgetest.Notes(b), "unparted") {
			t.Errorf("a row lost from case %d was put in case %d: %s", k+1, bad+1, judgetest.Notes(b))
		}
	}
}
