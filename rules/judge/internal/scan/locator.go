package scan

import "unicode/utf8"

// A place is a byte offset with its line and column.
type place struct{ offset, line, column int }

// A Locator turns offsets into lines and columns, so that nothing else has to
// keep them. It remembers a place in every stretch of the text that it has
// passed through, and so never walks far twice.
type Locator struct {
	Text  string
	marks []place // marks[i] is the first character from i*stretch on
}

const stretch = 1024

// Locate returns the line and column of an offset, both from 1.
func (l *Locator) Locate(offset int) (line, column int) {
	if l.marks == nil {
		l.marks = []place{{0, 1, 1}}
	}
	for n := len(l.marks); n <= offset/stretch; n++ {
		l.marks = append(l.marks, l.walk(l.marks[n-1], n*stretch))
	}
	p := l.walk(l.marks[offset/stretch], offset)
	return p.line, p.column
}

func (l *Locator) walk(p place, to int) place {
	for p.offset < min(to, len(l.Text)) {
		if c := l.Text[p.offset]; ' ' <= c && c < utf8.RuneSelf {
			p.offset++
			p.column++
			continue
		}
		if n := LineBreak(l.Text, p.offset); n > 0 {
			p = place{p.offset + n, p.line + 1, 1}
			continue
		}
		_, size := utf8.DecodeRuneInString(l.Text[p.offset:])
		p.offset += size
		p.column++
	}
	return p
}
