package record

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"sanqi/rules/game"
	"sanqi/rules/progress"
)

// A libFile is a .lib that is being written, with its texts in UTF-8. The flags that give the
// tree its shape are set once they are known, so only the last line is held beside the bytes.
type libFile struct {
	data []byte
	line []openNode // from the root to the last node

	characters []string // those beyond ASCII, each once
	seen       map[rune]bool
}

// An openNode is one to which more may still be added.
type openNode struct {
	at, end   int // the offsets of its first byte, and of what follows its texts
	lastChild int // its offset, or 0

	comment, label string
	untitled       bool
	isStale        bool         // the file does not have those yet
	labels         []game.Label // on points that are no moves
}

// newLibFile returns a file that has its root, and room for so many bytes.
func newLibFile(room int) libFile {
	data := append(make([]byte, 0, len(libHeader)+room), libHeader+"\x00\x00"...)
	return libFile{data: data, line: []openNode{{at: len(libHeader), end: len(data)}}, seen: map[rune]bool{}}
}

// add begins the next child of the node at some ply of the line, and returns the child's ply.
func (f *libFile) add(parent int, point byte) int {
	f.closeFrom(parent + 1)
	if above := &f.line[parent]; above.lastChild == 0 {
		f.writeTexts(above) // while nothing has to make way for them
	} else {
		f.data[above.lastChild+1] |= libSibling
	}
	at := len(f.data)
	f.data = append(f.data, point, 0)
	f.line[parent].lastChild = at
	f.line = append(f.line, openNode{at: at, end: at + 2})
	return parent + 1
}

// closeFrom ends the nodes of the line from some ply on. Each label of a position gets a node after
// the moves from there, so that a program which follows first children finds the main line.
func (f *libFile) closeFrom(ply int) {
	for last := len(f.line) - 1; last >= ply; last-- {
		for _, label := range f.line[last].labels {
			f.add(last, libCode(label.Point))
			own := &f.line[last+1]
			own.label, own.isStale = label.Text, true
			f.data[own.at+1] |= libNoMove
			f.closeFrom(last + 1)
		}
		n := &f.line[last]
		f.writeTexts(n)
		if n.lastChild == 0 {
			f.data[n.at+1] |= libLeaf
		}
		f.line = f.line[:last]
	}
}

// writeTexts puts the texts of a node in place of those that it had.
func (f *libFile) writeTexts(n *openNode) {
	if !n.isStale {
		return
	}
	var short [64]byte
	written, comment := short[:0], n.comment
	if n.label != "" {
		f.data[n.at+1] |= libExtended
		written = append(written, 0, 1)
	}
	if comment != "" {
		if title, rest, _ := strings.Cut(comment, "\n"); n.untitled || title == "" {
			comment = titleEnd + comment
		} else if rest != "" {
			comment = title + titleEnd + rest
		}
		f.data[n.at+1] |= libComment
		written = f.appendText(written, comment)
	}
	if n.label != "" {
		written = f.appendText(written, n.label)
	}
	below := bytes.Clone(f.data[n.end:]) // nothing, unless a note came after the node's children
	f.data = append(append(f.data[:n.at+2], written...), below...)
	n.end, n.isStale = n.at+2+len(written), false
}

func (f *libFile) appendText(to []byte, text string) []byte {
	for _, r := range text {
		switch {
		case r == 0:
			continue
		case r == rune(textEnd[0]):
			r = ' '
		case r == '\n':
			to = append(to, '\r')
		case r >= utf8.RuneSelf && !f.seen[r]:
			f.characters, f.seen[r] = append(f.characters, string(r)), true
		}
		to = utf8.AppendRune(to, r)
	}
	return endText(to)
}

// endText adds the NUL after a text, and another where the length would be odd.
func endText(data []byte) []byte { return append(data, "\x00\x00"[len(data)%2:]...) }

// encode gives the texts of a file that is complete another encoding, and reports whether they could then be taken
// for other texts in UTF-8. It asks the Encoder only once for each character, since the page has to ask the worker.
func (f *libFile) encode(encode Encoder, report progress.Func) (passesForUTF8 bool, err error) {
	if encode == nil || len(f.characters) == 0 {
		return false, nil
	}
	characters := strings.Join(f.characters, textEnd)
	encoded, err := encode(characters)
	if err != nil || string(encoded) == characters {
		return false, err
	}
	codes := map[rune][]byte{}
	for _, character := range f.characters {
		r, _ := utf8.DecodeRuneInString(character)
		codes[r], encoded, _ = bytes.Cut(encoded, []byte(textEnd))
	}
	passesForUTF8 = true
	f.changeTexts(report, func(to, text []byte) []byte {
		start := len(to)
		for _, r := range string(text) {
			if r < utf8.RuneSelf {
				to = append(to, byte(r))
			} else {
				to = append(to, codes[r]...)
			}
		}
		passesForUTF8 = passesForUTF8 && utf8.Valid(to[start:])
		return to
	})
	return passesForUTF8, nil
}

// changeTexts writes the file anew, with what a function appends for each text.
func (f *libFile) changeTexts(report progress.Func, appendText func(to, text []byte) []byte) {
	old, meter := f.data, progress.Meter{Func: report, Of: len(f.data)}
	f.data = append(make([]byte, 0, len(old)), libHeader...)
	for at := len(libHeader); at < len(old); {
		meter.Reach(at)
		flags := old[at+1]
		length := 2 + 2*int(flags&libExtended)
		f.data = append(f.data, old[at:at+length]...)
		at += length
		for _, flag := range textFlags {
			if flags&flag != 0 {
				text, _, _ := bytes.Cut(old[at:], []byte{0})
				f.data = endText(appendText(f.data, text))
				at += paddedLength(text)
			}
		}
	}
}
