package input_test

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	rules "sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

func TestMain(m *testing.M) { judgetest.Main(m) }

// drawCase draws any case that can be written, whether or not play can reach it.
func drawCase(t *rapid.T, game judge.Game) *judge.Case {
	c := &judge.Case{Game: game}
	c.Readable = true
	switch game {
	case judge.Tomek:
		for i := range c.Tomek {
			c.Tomek[i] = tomek.Cell(rapid.IntRange(0, 2).Draw(t, "cell"))
		}
		c.Tomek[rapid.IntRange(0, 15).Draw(t, "square")] = tomek.T
	case judge.Gomoku:
		c.Gomoku = gomoku.NewBoard(gomoku.JudgeSize)
		for _, n := range rapid.SliceOf(rapid.IntRange(0, 721)).Draw(t, "stones") {
			c.Gomoku.Set(rules.Point{Col: n / 2 % 19, Row: n / 2 / 19}, gomoku.Black+gomoku.Stone(n%2))
		}
	case judge.Junqi:
		kinds := rapid.IntRange(0, int(junqi.Kinds)-1)
		c.Attacker, c.Defender = junqi.Kind(kinds.Draw(t, "attacker")), junqi.Kind(kinds.Draw(t, "defender"))
	}
	return c
}

// retype returns a row as somebody might have it.
func retype(t *rapid.T, game judge.Game, row string) string {
	between := rapid.SampledFrom([]string{"", " ", "\t", ",", ", ", ";", "，", "\u00a0", "\u3000"}).Draw(t, "between")
	row = strings.Join(strings.Split(judgetest.Squeeze(row), ""), between)
	switch rapid.IntRange(0, 3).Draw(t, "letters") {
	case 1:
		row = strings.ToLower(row)
	case 2:
		row = strings.Map(func(r rune) rune {
			if ' ' < r && r <= '~' {
				return r + '！' - '!'
			}
			return r
		}, row)
	case 3:
		if game == judge.Tomek {
			row = strings.ReplaceAll(row, "...", "…")
		}
	}
	margin := rapid.SampledFrom([]string{"", "  ", "\t", "\u3000", "\u200b"})
	return margin.Draw(t, "indent") + row + margin.Draw(t, "trail")
}

// retypeAll returns an input as somebody might have it.
func retypeAll(t *rapid.T, game judge.Game, cases []*judge.Case) string {
	lines := []string{rapid.SampledFrom([]string{"", "Sample Input", "【输入样例1】", "```"}).Draw(t, "heading")}
	if game == judge.Tomek && rapid.Bool().Draw(t, "counted") {
		lines = append(lines, strconv.Itoa(len(cases)))
	}
	parted := rapid.Bool().Draw(t, "parted")
	for _, c := range cases {
		for row := range strings.Lines(c.String()) {
			lines = append(lines, retype(t, game, row))
			if parted && rapid.IntRange(0, 5).Draw(t, "blank") == 0 {
				lines = append(lines, " ")
			}
		}
		if parted {
			lines = append(lines, "", "")
		}
	}
	end := rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\n\n", "\r\r\n"}).Draw(t, "end")
	return strings.Join(lines, end) + rapid.SampledFrom([]string{"", "\n", "\x1a"}).Draw(t, "last")
}

func TestRoundTrip(t *testing.T) {
	for _, game := range judge.Games() {
		t.Run(string(game), rapid.MakeCheck(func(t *rapid.T) {
			cases := make([]*judge.Case, rapid.IntRange(1, 5).Draw(t, "cases"))
			for i := range cases {
				cases[i] = drawCase(t, game)
			}
			text := retypeAll(t, game, cases)
			b := judge.Read(game, text, nil)
			if b.Len() != len(cases) {
				t.Fatalf("%d cases in %q: %s", b.Len(), text, judgetest.Notes(b))
			}
			for i, want := range cases {
				if got := b.Case(i); got.String() != want.String() {
					t.Fatalf("case %d of %q is %q: %s", i+1, text, got, judgetest.Notes(b))
				}
			}
		}))
	}
}
