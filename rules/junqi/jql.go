package junqi

import (
	"bytes"
	"slices"

	"sanqi/rules/diag"
)

// JQLSize is the length in bytes of a .jql file, the layout format of QQ 四国军棋.
const JQLSize = 50

// A file is a title, which other writers replace with their own, a signature,
// and a code for each place in reading order, the front row first.
const (
	jqlTitle     = "QQGame JQL File\x00"
	jqlSignature = "\x57\x04\x00\x00"
	jqlHeader    = len(jqlTitle) + len(jqlSignature)
)

// jqlCodes holds the code of each of Red's tokens, and first that of a camp.
var jqlCodes = []byte{0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 3, 4, 2}

// ReadJQL reads a .jql file. Its error is a *diag.Diagnostic.
func ReadJQL(data []byte) (Layout, error) {
	switch {
	case len(data) < jqlHeader || !bytes.HasPrefix(data[len(jqlTitle):], []byte(jqlSignature)):
		return Layout{}, diag.New("jql.not-jql")
	case len(data) < JQLSize:
		return Layout{}, diag.New("jql.short", len(data), JQLSize)
	case len(data) > JQLSize:
		return Layout{}, diag.New("jql.long", JQLSize)
	}
	var l Layout
	for i, code := range data[jqlHeader:] {
		place, token := Place(readingOrder(i, len(l.tokens))), slices.Index(jqlCodes, code)
		if token < 0 {
			return Layout{}, diag.New("jql.bad-code", jqlHeader+i, place.String(), int(code))
		}
		l.tokens[place] = Token(token)
	}
	return l.checked()
}

// JQL returns l as a .jql file.
func (l Layout) JQL() []byte {
	data := []byte(jqlTitle + jqlSignature)
	for i := range l.tokens {
		data = append(data, jqlCodes[l.tokens[readingOrder(i, len(l.tokens))]])
	}
	return data
}
