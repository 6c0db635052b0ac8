package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
	"golang.org/x/text/width"
)

// printable returns someone else's text as one line that a terminal only shows:
// control characters and bytes that are not UTF-8 are written as Go would escape them.
func printable(text string) string {
	var shown strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			shown.WriteRune(r)
		} else {
			shown.WriteString(escaped(text[:size]))
		}
		text = text[size:]
	}
	return shown.String()
}

// columns returns how many columns of a terminal a printable text takes.
func columns(text string) (n int) {
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n += 2
		} else if !unicode.Is(unicode.Mn, r) {
			n++
		}
	}
	return n
}

// shorten cuts a printable text to at most so many columns.
func shorten(text string, most int) string {
	used := 0
	for i, r := range text {
		used += columns(string(r))
		if used >= most && columns(text) > most {
			return text[:i] + "…"
		}
	}
	return text
}

// A progressLine is a line of a terminal that is written over. It shows nothing on any other stream.
type progressLine struct {
	out         io.Writer // nil if that is not a terminal
	room, shown int       // in columns
}

func newProgressLine(out io.Writer) *progressLine {
	if !isTerminal(out) {
		return &progressLine{}
	}
	room, _, _ := term.GetSize(int(out.(*os.File).Fd())) // 0 if it is not known
	return &progressLine{out: out, room: max(room, 40) - 1}
}

// show replaces the line's text, and "" clears it.
func (p *progressLine) show(text string) {
	if p.out != nil {
		text = shorten(printable(text), p.room)
		fmt.Fprint(p.out, "\r", text, strings.Repeat(" ", max(0, p.shown-columns(text))), "\r")
		p.shown = columns(text)
	}
}
