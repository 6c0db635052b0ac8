package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/internal/excerpt"
)

// TrimEnd removes the marks that close a file or a console session.
func TrimEnd(text string) string {
	text = strings.TrimRightFunc(text, func(r rune) bool { return r == 0 || r == '\x1a' || unicode.IsSpace(r) })
	return strings.TrimSuffix(text, "^Z")
}

// LineBreak returns the length of the line break at text[i], or 0. Beside the
// usual three there are Word's soft return and page break, and Unicode's own.
func LineBreak(text string, i int) int {
	switch rest := text[i:]; rest[0] {
	case '\n', '\v', '\f':
		return 1
	case '\r':
		if strings.HasPrefix(rest, "\r\n") {
			return 2
		}
		return 1
	case "\u2028"[0]:
		if strings.HasPrefix(rest, "\u2028") || strings.HasPrefix(rest, "\u2029") {
			return len("\u2028")
		}
	}
	return 0
}

// SkipBlankLine returns where the next line begins if the one at text[from]
// holds only plain spaces, and else from.
func SkipBlankLine(text string, from int) int {
	for i := from; i < len(text); i++ {
		if c := text[i]; c == '\n' {
			return i + 1
		} else if c != ' ' && c != '\t' {
			if n := LineBreak(text, i); n > 0 {
				return i + n
			}
			break
		}
	}
	return from
}

// LineEnd returns where the line that holds text[from] ends, and where the
// next begins.
func LineEnd(text string, from int) (end, next int) {
	for i := from; i < len(text); i++ {
		if c := text[i]; c < ' ' || c >= utf8.RuneSelf {
			if n := LineBreak(text, i); n > 0 {
				return i, i + n
			}
		}
	}
	return len(text), len(text)
}

// Quote returns as much of s as a message should show.
func Quote(s string) string { return excerpt.Of(strings.TrimSpace(s), 40) }

// QuoteLine quotes the line from text[at] on.
func QuoteLine(text string, at int) string {
	end, _ := LineEnd(text[:min(len(text), at+400)], at)
	return Quote(text[at:end])
}
