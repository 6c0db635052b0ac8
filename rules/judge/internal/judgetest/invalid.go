package judgetest

import (
	"strings"

	"sanqi/rules/judge"
)

// An Input is a text with a name.
type Input struct{ Name, Text string }

// Filled returns valid input of about size bytes, and invalid inputs of that
// size in the shapes that cost a reader most.
func Filled(t interface{ Fatal(...any) }, game judge.Game, size int) (valid string, invalid []Input) {
	const n = 200
	made := judge.Read(game, Generated(t, game, n, 1), nil)
	var cases strings.Builder
	for i := range n {
		text := made.Case(i).String()
		cases.WriteString(text)
		if strings.Count(text, "\n") > 1 {
			cases.WriteByte('\n')
		}
	}
	first := made.Case(0).String()
	row, _, _ := strings.Cut(first, "\n")
	fill := func(unit string) string { return first + "\n" + strings.Repeat(unit, (size-len(first)-4)/len(unit)) }
	valid = fill(cases.String())
	return valid, []Input{
		{"zeros", fill("0\n")},
		{"blank-lines", fill("\n") + "?"},
		{"spaces", fill(" \n") + "?"},
		{"headings", fill("Input\n")},
		{"prose", fill("Most of a mine is far below the fields, and so are the people who dig it. " + strings.Repeat("It goes on. ", 9) + "\n")},
		{"chinese", fill(strings.Repeat("这不是数据，只是一段话。", 6) + "\n")},
		{"one-line", fill("1")},
		{"one-line-of-words", fill("ab ")},
		{"short-rows", fill(row[1:] + "\n")},
		{"every-other-line", fill(row + "\n?\n")},
		{"a-few-bad-lines", fill(cases.String() + "?\n")},
		{"no-blank-lines", fill(strings.ReplaceAll(cases.String(), "\n\n", "\n") + "?\n")},
		{"one-lost-cell", valid[1:]},
		{"one-kind-of-cell", fill(strings.NewReplacer(".", "T", "0", "1", "2", "1").Replace(first))},
	}
}
