package scan

import (
	"unicode"
	"unicode/utf8"
)

// Skip returns the first offset from i on whose folded character does not
// satisfy f, or len(text).
func Skip(text string, i int, f func(rune) bool) int {
	for i < len(text) {
		r, size := Fold(text, i)
		if !f(r) {
			break
		}
		i += size
	}
	return i
}

// TokenEnd returns the offset of the first separator from i on, or len(text).
func TokenEnd(text string, i int) int {
	return Skip(text, i, func(r rune) bool { return !IsSeparator(r) })
}

// After returns the offset after word if the folded text has it at i, or else -1.
func After(text string, i int, word string) int {
	for _, want := range word {
		if i == len(text) {
			return -1
		}
		r, size := Fold(text, i)
		if r != want {
			return -1
		}
		i += size
	}
	return i
}

// Number reads the digits at text[i], and returns their value and the offset
// after them. A value too large to count anything here is cut short.
func Number(text string, i int) (n, end int) {
	end = Skip(text, i, func(r rune) bool {
		if IsDigit(r) && n < 100_000_000 {
			n = 10*n + int(r-'0')
		}
		return IsDigit(r)
	})
	return n, end
}

// LoneNumber returns the number that is all there is on a line.
func LoneNumber(line string) (int, bool) {
	start := Skip(line, 0, IsSeparator)
	n, end := Number(line, start)
	return n, end > start && Skip(line, end, IsSeparator) == len(line)
}

// IsWord reports whether s is too long to be a mistyped code: it has three
// letters, two Chinese characters, or is a rule of dashes.
func IsWord(s string) bool {
	weight := 0
	for _, r := range s {
		r = narrow(r)
		if r >= utf8.RuneSelf && unicode.IsLetter(r) {
			weight += 2
		} else if !IsDigit(r) {
			weight++
		}
		if weight > 2 {
			return true
		}
	}
	return false
}

// IsCount reports whether a line holds nothing but a number above zero.
func IsCount(line string) bool {
	n, ok := LoneNumber(line)
	return ok && n > 0
}
