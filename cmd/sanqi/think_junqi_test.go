package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/junqi"
)

// gameLine returns a start as think reads it, with a tab for the moves to follow.
func gameLine(start junqi.State) string {
	rules, position := start.Rules().Board.Definition().WriteStart(start)
	return rules + "\t" + position + "\t"
}

func firstColumn(answer string) string {
	move, _, _ := strings.Cut(strings.TrimSpace(answer), "\t")
	return move
}

func TestThinkAnswersALineAlikeWhateverCameBefore(t *testing.T) {
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		for _, mode := range board.Modes {
			state := junqi.RandomStart(junqi.Rules{Board: board, Mode: mode}, rand.New(rand.NewPCG(1, 0)))
			line := gameLine(state)
			var lines, answers []string
			for range 5 {
				answer, stderr, _ := sanqi(line, "think", board.Name)
				next, err := state.Play(firstColumn(answer))
				if err != nil {
					t.Fatalf("%s %s: %q: %v %s", board.Name, mode, answer, err, stderr)
				}
				lines, answers = append(lines, line), append(answers, answer)
				state, line = next.(junqi.State), line+" "+firstColumn(answer)
			}
			together, _, status := sanqi("\ufeff"+strings.Join(append(lines, lines[1]), "\r\n"), "think", board.Name)
			if want := strings.Join(append(answers, answers[1]), ""); together != want || status != exitDone {
				t.Errorf("%s %s: %q, want %q", board.Name, mode, together, want)
			}
		}
	}
}

func TestThinkSeesOnlyTheViewOfTheArmyToMove(t *testing.T) {
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		var answers []string
		for seed := range uint64(4) {
			others := rand.New(rand.NewPCG(seed, 1))
			start := junqi.StartWith(junqi.Rules{Board: board}, others, func(c junqi.Colour) junqi.Layout {
				if c == junqi.Red {
					return junqi.RandomLayout(rand.New(rand.NewPCG(1, 0)))
				}
				return junqi.RandomLayout(others)
			})
			answer, _, _ := sanqi(gameLine(start), "think", board.Name)
			answers = append(answers, answer)
		}
		if len(slices.Compact(answers)) != 1 || answers[0] == "Invalid\n" {
			t.Errorf("%s: %q", board.Name, answers)
		}
	}
}

func TestThinkSaysWhereALineIsWrong(t *testing.T) {
	start := gameLine(junqi.RandomStart(junqi.Rules{Board: junqi.Two}, rand.New(rand.NewPCG(1, 0))))
	won := "open\t.z.../.A.../" + strings.Repeat("...../", 8) + "a..../.Z... red\tb11-b12"
	for line, want := range map[string]string{
		"hidden":              "Line 2, column 1: A line holds",
		"blind\tx":            "“blind”",
		"hidden\tx":           "Line 2, column 8",
		start + "a6-b5 a6-b5": "Line 2, column 90: Move 2",
		won:                   "already over",
	} {
		stdout, stderr, status := sanqi("\n"+line+"\n"+start, "think", "junqi", "-level", "easy")
		answers := strings.Split(stdout, "\n")
		if len(answers) != 3 || answers[0] != "Invalid" || answers[1] == "Invalid" || !strings.Contains(stderr, want) || status != exitBadInput {
			t.Errorf("%q: stdout %q, stderr %q, status %d", line, stdout, stderr, status)
		}
	}
}

func TestThinkAndLayoutsRefuseWrongCalls(t *testing.T) {
	for args, want := range map[string]string{
		"think": "think junqi|junqi4", "think tomek": "“tomek”", "think junqi -level best": "“best”",
		"layouts junqi -n 0": "at least 1", "layouts junqi more": "layouts junqi|junqi4",
	} {
		if _, stderr, status := sanqi("", strings.Fields(args)...); status != exitWrongCall || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, stderr %q", args, status, stderr)
		}
	}
}

func TestLayoutsAreLegalAndFollowTheSeed(t *testing.T) {
	for _, game := range []string{"junqi", "junqi4"} {
		first, _, _ := sanqi("", "layouts", game, "-n", "3", "-seed", "5")
		again, _, _ := sanqi("", "layouts", game, "-n", "3", "-seed", "5")
		other, _, _ := sanqi("", "layouts", game, "-n", "3", "-seed", "6")
		if first != again || first == other || strings.Count(first, "\n") != 3 {
			t.Errorf("%s: %q, %q, %q", game, first, again, other)
		}
		for text := range strings.FieldsSeq(first) {
			if _, err := junqi.ParseLayout(text); err != nil {
				t.Errorf("%s: %v", text, err)
			}
		}
	}
}

func FuzzAGameReadsAlikeAfterAnother(f *testing.F) {
	start := gameLine(junqi.RandomStart(junqi.Rules{Board: junqi.Two}, rand.New(rand.NewPCG(1, 0))))
	f.Add(start+"a6-b5", start+"a6-b5 a7-b8")
	f.Add(start+"a6-b5 x", start)
	f.Add("open\t", "open\t\t")
	f.Fuzz(func(t *testing.T, first, second string) {
		used, fresh := gameReader{board: junqi.Two}, gameReader{board: junqi.Two}
		_, _ = used.read(first)
		got, err := used.read(second)
		want, wantErr := fresh.read(second)
		if (err == nil) != (wantErr == nil) || err == nil && got.String() != want.String() {
			t.Errorf("%q after %q: %v, want %v", second, first, err, wantErr)
		}
	})
}
