package cases

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A browser takes seconds to lay out a text field that holds megabytes. Past
// these sizes a field holds only an excerpt of its text.
const (
	mostBytes = 200_000
	mostLines = 10_000

	excerptBytes = 40_000
	excerptLines = 1000
)

func fits(text string) bool { return len(text) <= mostBytes && countLines(text) <= mostLines }

// countLines returns the number of line ends in text.
func countLines(text string) int {
	if !strings.Contains(text, "\r") {
		return strings.Count(text, "\n")
	}
	n := 0
	for i := range len(text) {
		if endsLine(text, i) {
			n++
		}
	}
	return n
}

// endsLine reports whether text[i] is the last byte of a line end.
func endsLine(text string, i int) bool {
	return text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n")
}

// excerpt returns the part of text that a field should hold to show the byte
// at an offset: all of it if it fits, and else whole lines where it can.
func excerpt(text string, at int) (from, to int) {
	if fits(text) {
		return 0, len(text)
	}
	from, to = max(0, at-excerptBytes/2), min(len(text), at+excerptBytes/2)
	for i, lines := at-1, 0; i >= max(0, at-excerptBytes/2) && lines <= excerptLines/2; i-- {
		if endsLine(text, i) {
			from, lines = i+1, lines+1
		}
		if i == 0 && lines <= excerptLines/2 {
			from = 0
		}
	}
	for i, end, lines := at, to, 0; i < end && lines < excerptLines/2; i++ {
		if endsLine(text, i) || i == len(text)-1 {
			to, lines = i+1, lines+1
		}
	}
	return runeStart(text, from), runeStart(text, to)
}

func runeStart(text string, i int) int {
	for i < len(text) && !utf8.RuneStart(text[i]) {
		i++
	}
	return i
}

// asInField returns text with its line ends as a field gives them.
func asInField(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// fieldLength returns the length of text as a field counts it: in UTF-16, and
// with one character for each line end.
func fieldLength(text string) int {
	n := -strings.Count(text, "\r\n")
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}
