package ui

import (
	"strconv"
	"strings"
)

// Narrow returns text with the full-width characters of a Chinese keyboard,
// such as ｈ８, in their plain form.
func Narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}

// WholeNumber reads a number that was typed into a field, in digits of either width.
func WholeNumber(text string) (int64, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(Narrow(text)), 10, 64)
	return n, err == nil
}
