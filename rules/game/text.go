package game

import (
	"encoding/base64"
	"iter"
	"strconv"
	"strings"

	"sanqi/rules/progress"
)

// MaxText is the length of the longest text that ParseTree reads.
const MaxText = 48 << 20

// The text form is a list of words joined by dots. A word is a move, be it NoMove
// or a set-up, unless it starts with one of these capitals. Saved games and links
// depend on it for ever; docs/reference/formats.md#the-move-tree-as-text specifies it.
const (
	wordBack     = 'B' // B3: go back three moves, to start a variation
	wordComment  = 'C' // C and text: the comment of this node
	wordLabel    = 'L' // L, a point, _ and text: a label of this node
	wordProperty = 'P' // P and a name: a property of this node
	wordValue    = 'V' // V and text: a value of that property
	wordFinal    = 'F' // this node is Final
	wordHere     = 'H' // the cursor is on this node
	wordEnd      = 'E' // the current branch ends at this node
	wordForced   = 'X' // X and a move: that move is Forced
	wordKept     = 'K' // K12: a variation here is the book's twelfth move, with all that follows it
)

// String returns the moves of t with all that their nodes hold, and its cursor,
// but not its start, in a form that ParseTree reads. It uses only letters, digits
// and "-._", so it needs no escaping in a URL. A plain game is "h8.i9.i7".
func (t *Tree) String() string { return t.writeWhole(nil) }

func (t *Tree) writeWhole(report progress.Func) string {
	return t.write(t.root.Walk(report, nil), func(*Node) bool { return false })
}

// write returns the text of some nodes. It only refers to those that are in the book.
func (t *Tree) write(nodes iter.Seq[*Node], inBook func(*Node) bool) string {
	var w treeWriter
	mainEnd := t.MainEnd()
	lineEnd, usualEnd := t.current.end((*Node).next), t.current.end((*Node).main)
	for n := range nodes {
		switch {
		case n == t.root:
		case inBook(n):
			w.move(n.Ply(), string(wordKept)+strconv.Itoa(int(n.entry.number)))
			w.ply--
			continue
		case n.Forced():
			w.move(n.Ply(), string(wordForced)+n.move)
		default:
			w.move(n.Ply(), n.move)
		}
		w.contents(n)
		if n == t.current && n != mainEnd {
			w.word(string(wordHere))
		}
		if n == lineEnd && n != usualEnd {
			w.word(string(wordEnd))
		}
	}
	return w.String()
}

type treeWriter struct {
	strings.Builder
	ply int // of the last move
}

// move writes a move, after going back to the ply before its own.
func (w *treeWriter) move(ply int, move string) {
	if back := w.ply - ply + 1; back > 0 {
		w.word(string(wordBack))
		w.WriteString(strconv.Itoa(back))
	}
	w.word(move)
	w.ply = ply
}

func (w *treeWriter) word(s string) {
	if w.Len() > 0 {
		w.WriteByte('.')
	}
	w.WriteString(s)
}

func (w *treeWriter) contents(n *Node) {
	if n.Comment != "" {
		w.word(string(wordComment))
		w.text(n.Comment)
	}
	for _, label := range n.Labels {
		w.word(string(wordLabel))
		w.Write(append(label.Point.appendName(make([]byte, 0, 8)), '_'))
		w.text(label.Text)
	}
	for _, property := range n.Properties {
		if isName(property.Name) {
			w.word(string(wordProperty) + property.Name)
			for _, value := range property.Values {
				w.word(string(wordValue))
				w.text(value)
			}
		}
	}
	if n.Final {
		w.word(string(wordFinal))
	}
}

// text ends a word with a text, a piece at a time, since a text may
// be megabytes long.
func (w *treeWriter) text(text string) {
	const piece = 3 * 16 // Base64 takes three bytes at a time
	var in [piece]byte
	var out [piece / 3 * 4]byte
	text = strings.ToValidUTF8(text, "\ufffd")
	w.Grow(base64.RawURLEncoding.EncodedLen(len(text)))
	for text != "" {
		n := copy(in[:], text)
		w.Write(base64.RawURLEncoding.AppendEncode(out[:0], in[:n]))
		text = text[n:]
	}
}
