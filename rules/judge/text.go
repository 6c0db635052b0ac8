package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/internal/excerpt"
)

// trimEnd removes the marks that close a file or a console session.
func trimEnd(text string) string {
	text = strings.TrimRightFunc(text, func(r rune) bool { return r == 0 || r == '\x1a' || unicode.IsSpace(r) })
	return strings.TrimSuffix(text, "^Z")
}

// lineBreak returns the length of the line break at text[i], or 0. Beside the
// usual three there are Word's soft return and page break, and Unicode's own.
func lineBreak(text string, i int) int {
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

// lineEnd returns where the line that holds text[from] ends, and where the
// next begins.
func lineEnd(text string, from int) (end, next int) {
	for i := from; i < len(text); i++ {
		if c := text[i]; c < ' ' || c >= utf8.RuneSelf {
			if n := lineBreak(text, i); n > 0 {
				return i, i + n
			}
		}
	}
	return len(text), len(text)
}

// fold returns the plain capital form of the character at text[i], and the
// number of bytes that it takes there.
func fold(text string, i int) (rune, int) {
	r, size := rune(text[i]), 1
	if r >= utf8.RuneSelf {
		r, size = utf8.DecodeRuneInString(text[i:])
		r = narrow(r)
	}
	if 'a' <= r && r <= 'z' {
		r -= 'a' - 'A'
	}
	return r, size
}

// narrow returns the ASCII character that an input method or a word processor
// replaced with r, or else r.
func narrow(r rune) rune {
	switch r {
	case '、':
		return ','
	case '。':
		return '.'
	case '“', '”', '‘', '’':
		return '"'
	case '【', '〖', '「':
		return '['
	case '】', '〗', '」':
		return ']'
	case '−', '–':
		return '-'
	case '\u00a0', '\u3000', '\u202f', '\u205f', '\u2060', '\ufeff':
		return ' '
	}
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case '\u2000' <= r && r <= '\u200f': // spaces of set widths, and of none
		return ' '
	}
	return r
}

// separators marks the folded characters that may stand between values: those
// of spreadsheets, array literals and Markdown.
var separators = func() (is [utf8.RuneSelf]bool) {
	for _, c := range " \t,;|/\"'`()[]{}>" {
		is[c] = true
	}
	return is
}()

func isSeparator(r rune) bool { return r < utf8.RuneSelf && separators[r] }
func isSpace(r rune) bool     { return r == ' ' || r == '\t' }
func isDigit(r rune) bool     { return '0' <= r && r <= '9' }
func isLatin(r rune) bool     { return 'A' <= r && r <= 'Z' }

// skip returns the first offset from i on whose folded character does not
// satisfy f, or len(text).
func skip(text string, i int, f func(rune) bool) int {
	for i < len(text) {
		r, size := fold(text, i)
		if !f(r) {
			break
		}
		i += size
	}
	return i
}

func tokenEnd(text string, i int) int {
	return skip(text, i, func(r rune) bool { return !isSeparator(r) })
}

// after returns the offset after word if the folded text has it at i, or else -1.
func after(text string, i int, word string) int {
	for _, want := range word {
		if i == len(text) {
			return -1
		}
		r, size := fold(text, i)
		if r != want {
			return -1
		}
		i += size
	}
	return i
}

// number reads the digits at text[i], and returns their value and the offset
// after them. A value too large to count anything here is cut short.
func number(text string, i int) (n, end int) {
	end = skip(text, i, func(r rune) bool {
		if isDigit(r) && n < 100_000_000 {
			n = 10*n + int(r-'0')
		}
		return isDigit(r)
	})
	return n, end
}

// loneNumber returns the number that is all there is on a line.
func loneNumber(line string) (int, bool) {
	start := skip(line, 0, isSeparator)
	n, end := number(line, start)
	return n, end > start && skip(line, end, isSeparator) == len(line)
}

func quote(s string) string { return excerpt.Of(strings.TrimSpace(s), 40) }

// quoteLine quotes the line from text[at] on.
func quoteLine(text string, at int) string {
	end, _ := lineEnd(text[:min(len(text), at+400)], at)
	return quote(text[at:end])
}
