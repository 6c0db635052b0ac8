// Package scan finds lines, words, numbers and headings in text as people type
// and paste it. Positions are byte offsets. Characters are compared in their
// folded form, so that case and width make no difference.
package scan

import "unicode/utf8"

// Fold returns the plain capital form of the character at text[i], and the
// number of bytes that it takes there.
func Fold(text string, i int) (rune, int) {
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

// IsSeparator reports whether a folded character may stand between values.
func IsSeparator(r rune) bool { return r < utf8.RuneSelf && separators[r] }

// IsSpace reports whether a folded character is a space or a tab.
func IsSpace(r rune) bool { return r == ' ' || r == '\t' }

// IsDigit reports whether a folded character is from 0 to 9.
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// IsLatin reports whether a folded character is from A to Z.
func IsLatin(r rune) bool { return 'A' <= r && r <= 'Z' }
