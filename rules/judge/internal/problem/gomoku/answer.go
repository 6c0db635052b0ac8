package gomoku

import (
	"strconv"
	"strings"

	"sanqi/rules/judge/internal/scan"
)

// readAnswer returns the exact form of an answer that names a four, or "".
func readAnswer(text string) string {
	colour, row, column, ok := readFour(text)
	if !ok {
		return ""
	}
	return strconv.Itoa(colour) + ":" + strconv.Itoa(row) + "," + strconv.Itoa(column)
}

// firstAnswer ends a four before a "No", or before the next four's colour, which is one digit.
func firstAnswer(text string) int {
	if text[0] == 'N' || text[0] == 'n' {
		return len("No")
	}
	start := min(len("1:"), len(text))
	next := strings.IndexAny(text[start:], "Nn:")
	switch {
	case next < 0:
		return len(text)
	case text[start+next] == ':':
		return start + next - 1
	}
	return start + next
}

// readFour reads the three numbers of an answer, whatever parts them.
func readFour(s string) (colour, row, column int, ok bool) {
	isMark := func(r rune) bool { return scan.IsSeparator(r) || r == ':' || r == '.' }
	var numbers [3]int
	end := 0
	for k := range numbers {
		start := scan.Skip(s, end, isMark)
		numbers[k], end = scan.Number(s, start)
		if end == start {
			return 0, 0, 0, false
		}
	}
	return numbers[0], numbers[1], numbers[2], scan.Skip(s, end, isMark) == len(s)
}
