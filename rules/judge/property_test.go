package judge

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

func TestMain(m *testing.M) {
	// Defaults that the command line can still override.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// drawCase draws any case that can be written, whether or not play can reach it.
func drawCase(t *rapid.T, game Game) *Case {
	c := &Case{Game: game, Readable: true}
	switch game {
	case Tomek:
		for i := range c.Tomek {
			c.Tomek[i] = tomek.Cell(rapid.IntRange(0, 2).Draw(t, "cell"))
		}
		c.Tomek[rapid.IntRange(0, 15).Draw(t, "square")] = tomek.T
	case Gomoku:
		c.Gomoku = gomoku.NewBoard(gomoku.JudgeSize)
		for _, n := range rapid.SliceOf(rapid.IntRange(0, 721)).Draw(t, "stones") {
			c.Gomoku.Set(judgePoint(n/2/19+1, n/2%19+1), gomoku.Black+gomoku.Stone(n%2))
		}
	case Junqi:
		kinds := rapid.IntRange(0, int(junqi.Kinds)-1)
		c.Attacker, c.Defender = junqi.Kind(kinds.Draw(t, "attacker")), junqi.Kind(kinds.Draw(t, "defender"))
	}
	return c
}

// retype returns a row as somebody might have it.
func retype(t *rapid.T, game Game, row string) string {
	between := rapid.SampledFrom([]string{"", " ", "\t", ",", ", ", ";", "，", "\u00a0", "\u3000"}).Draw(t, "between")
	row = strings.Join(strings.Split(squeeze(row), ""), between)
	switch rapid.IntRange(0, 3).Draw(t, "letters") {
	case 1:
		row = strings.ToLower(row)
	case 2:
		row = strings.Map(func(r rune) rune { return r + rune(oneIf(' ' < r && r <= '~'))*('！'-'!') }, row)
	case 3:
		if game == Tomek {
			row = strings.ReplaceAll(row, "...", "…")
		}
	}
	margin := rapid.SampledFrom([]string{"", "  ", "\t", "\u3000", "\u200b"})
	return margin.Draw(t, "indent") + row + margin.Draw(t, "trail")
}

// retypeAll returns an input as somebody might have it.
func retypeAll(t *rapid.T, game Game, cases []*Case) string {
	lines := []string{rapid.SampledFrom([]string{"", "Sample Input", "【输入样例1】", "```"}).Draw(t, "heading")}
	if game == Tomek && rapid.Bool().Draw(t, "counted") {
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
	for _, game := range games {
		t.Run(string(game), rapid.MakeCheck(func(t *rapid.T) {
			cases := make([]*Case, rapid.IntRange(1, 5).Draw(t, "cases"))
			for i := range cases {
				cases[i] = drawCase(t, game)
			}
			text := retypeAll(t, game, cases)
			b := Read(game, text, nil)
			if b.Len() != len(cases) {
				t.Fatalf("%d cases in %q: %s", b.Len(), text, notes(b))
			}
			for i, want := range cases {
				if got := b.Case(i); got.String() != want.String() {
					t.Fatalf("case %d of %q is %q: %s", i+1, text, got, notes(b))
				}
			}
		}))
	}
}

// rowsOf returns the rows of each case of a generated input, and their answers.
func rowsOf(t *rapid.T, game Game) (cases [][]string, want []string) {
	b := Read(game, generated(t, game, rapid.IntRange(2, 12).Draw(t, "cases"), rapid.Int64().Draw(t, "seed")), nil)
	for i := range b.Len() {
		cases = append(cases, slices.Collect(strings.Lines(b.Case(i).String())))
	}
	return cases, strings.Split(answers(b), "|")
}

func joined(t *rapid.T, game Game, cases [][]string, between string) (text string) {
	if game == Tomek && rapid.Bool().Draw(t, "counted") {
		text = strconv.Itoa(len(cases)) + "\n"
	}
	for _, rows := range cases {
		text += strings.Join(rows, "") + between
	}
	return text
}

func TestBlankLinesAnywhere(t *testing.T) {
	for _, game := range [...]Game{Tomek, Gomoku} {
		t.Run(string(game), rapid.MakeCheck(func(t *rapid.T) {
			cases, want := rowsOf(t, game)
			odds := rapid.IntRange(1, 8).Draw(t, "odds")
			for _, rows := range cases {
				for i := range rows {
					rows[i] += strings.Repeat("\n", oneIf(rapid.IntRange(0, odds).Draw(t, "blank") == odds))
				}
			}
			text := joined(t, game, cases, "")
			if b := Read(game, text, nil); answers(b) != strings.Join(want, "|") {
				t.Fatalf("%q gave %s: %s", text, answers(b), notes(b))
			}
		}))
	}
}

func TestABadCaseCostsOnlyItself(t *testing.T) {
	for _, game := range games {
		t.Run(string(game), rapid.MakeCheck(func(t *rapid.T) {
			cases, want := rowsOf(t, game)
			between := rapid.SampledFrom([]string{"", "\n"}).Draw(t, "between")
			for _, k := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(cases)-1), 1, 2, rapid.ID).Draw(t, "bad") {
				i := rapid.IntRange(0, len(cases[k])-1).Draw(t, "row")
				row := cases[k][i]
				harms := [][]string{{row[1:]}, {"1 " + row}, {"?" + row[1:]}, {"9?\n"}}
				if between != "" && game != Junqi { // only then can the place of a whole row be known
					harms = append(harms, nil, []string{row, row})
				}
				cases[k], want[k] = slices.Replace(cases[k], i, i+1, rapid.SampledFrom(harms).Draw(t, "harm")...), Invalid
			}
			text := joined(t, game, cases, between)
			if b := Read(game, text, nil); answers(b) != strings.Join(want, "|") && !strings.Contains(notes(b), "straddles") {
				t.Fatalf("%q gave %s, want %s: %s", text, answers(b), want, notes(b))
			}
		}))
	}
}

func TestALostRowIsFoundWithoutBlankLines(t *testing.T) {
	text := strings.ReplaceAll(generated(t, Tomek, 200, 1), "\n\n", "\n")
	want := strings.Split(answers(Read(Tomek, text, nil)), "|")
	for k := range 190 {
		b := Read(Tomek, withRow(text, 1+4*k+k%4), nil)
		got := strings.Split(answers(b), "|")
		// A case or two after the true place may be reachable by chance.
		bad := slices.Index(got, Invalid)
		if bad < k || bad > k+6 || !slices.Equal(got[:k], want[:k]) || !slices.Equal(got[bad+1:], want[bad+1:]) ||
			!strings.Contains(notes(b), "unparted") {
			t.Errorf("a row lost from case %d was put in case %d: %s", k+1, bad+1, notes(b))
		}
	}
}

func FuzzTomek(f *testing.F)  { fuzzReader(f, Tomek) }
func FuzzGomoku(f *testing.F) { fuzzReader(f, Gomoku) }
func FuzzJunqi(f *testing.F)  { fuzzReader(f, Junqi) }

func fuzzReader(f *testing.F, game Game) {
	f.Helper()
	f.Add([]byte(Sample(game)))
	f.Add([]byte("输入：\r\n```\n" + squeeze(Sample(game)) + "\n…\nMajor general\n```\nOutput\nCase #1: X won"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, _ := Decode(data)
		b := Read(game, text, nil)
		for _, note := range b.Notes() {
			if note.Message.Line < 1 || note.Offset > len(text) || !utf8.ValidString(text[note.Offset:]) {
				t.Errorf("%+v is in no place", note)
			}
		}
		for i := range b.Len() {
			c := b.Case(i)
			if invalid := c.Note != nil && c.Note.Level == Error; invalid != (c.Answer == Invalid) || c.Reason() == nil {
				t.Errorf("case %d is %q with the note %v", i+1, c.Answer, c.Note)
			}
			if c.Readable && answers(Read(game, c.String(), nil)) != c.Answer {
				t.Errorf("case %d changes its answer when written out", i+1)
			}
		}
		if report := b.Check(outputOf(b), nil); report.Len() > 0 {
			t.Errorf("the output differs from itself: %+v", report.Difference(0))
		}
	})
}

func FuzzCheck(f *testing.F) {
	var batches []*Batch
	for _, game := range games {
		batches = append(batches, Read(game, Sample(game), nil))
		f.Add(outputOf(batches[len(batches)-1]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, b := range batches {
			r := b.Check(text, nil)
			if r.Right()+r.Len()-r.Count(Extra) != b.Len() {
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
