package cases

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestASmallTextIsShownWhole(t *testing.T) {
	text := strings.Repeat("XXXT\r\n", mostLines)
	if from, to := excerpt(text, 600); from != 0 || to != len(text) {
		t.Errorf("%d to %d of %d", from, to, len(text))
	}
}

func TestAnExcerptHoldsItsSpot(t *testing.T) {
	for _, line := range []string{"1 2\n", "1 2\r", "司令 军长\r\n", strings.Repeat("0 ", 361) + "\n", "军"} {
		text := strings.Repeat(line, 2*mostBytes/len(line))
		for _, at := range []int{0, len(line), 2 * len(line), len(text) / len(line) / 2 * len(line), len(text)} {
			from, to := excerpt(text, at)
			part := text[from:to]
			if from > at || to < at || part == "" || !fits(part) || !utf8.ValidString(part) || len(part)%len(line) != 0 {
				t.Errorf("%.10q at %d: %d to %d", line, at, from, to)
			}
			if at <= 2*len(line) && from != 0 {
				t.Errorf("%.10q at %d leaves out the first %d bytes", line, at, from)
			}
		}
	}
}

func TestFieldLength(t *testing.T) {
	if text := "a\r\n军\r😀\n"; fieldLength(text) != 7 || countLines(text) != 3 {
		t.Errorf("%d characters in %d lines", fieldLength(text), countLines(text))
	}
}
