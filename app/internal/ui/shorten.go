package ui

import "strings"

// mostShown is the most bytes of one text that are laid out. A record can hold
// megabytes, over which a browser would stall.
const mostShown = 20_000

// Shorten returns as much of a text as is worth showing, and whether there is more.
func Shorten(text string) (shown string, cut bool) {
	if len(text) <= mostShown {
		return text, false
	}
	return strings.ToValidUTF8(text[:mostShown], "") + "…", true
}
