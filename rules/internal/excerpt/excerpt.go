// Package excerpt puts a piece of bad input into an error's message.
package excerpt

import (
	"strconv"
	"strings"
	"unicode"
)

// Of returns at most so many characters of s, with the invisible ones spelt out.
func Of(s string, most int) string {
	var b strings.Builder
	n := 0
	for _, r := range s {
		n++
		if n > most {
			return b.String() + "…"
		}
		switch {
		case unicode.IsSpace(r):
			b.WriteByte(' ')
		case strconv.IsGraphic(r): // as unicode's, whose tables would add to the download
			b.WriteRune(r)
		default:
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}
