package game

import (
	"encoding/base64"
	"strconv"
	"strings"
	"unicode/utf8"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
)

// MaxText is the length of the longest text that ParseTree reads.
const MaxText = 32 << 20

// The text form is a list of words joined by dots. A word is a move, be it NoMove
// or a set-up, unless it starts with one of these capitals. Saved games and links
// depend on it for ever; docs/records.md specifies it.
const (
	wordBack     = 'B' // B3: go back three moves, to start a variation
	wordComment  = 'C' // C and text: the comment of this node
	wordLabel    = 'L' // L, a point, _ and text: a label of this node
	wordProperty = 'P' // P and a name: a property of this node
	wordValue    = 'V' // V and text: a value of that property
	wordFinal    = 'F' // this node is Final
	wordHere     = 'H' // the cursor is on this node
	wordEnd      = 'E' // the current branch ends at this node
)

// String returns the moves of t with all that their nodes hold, and its cursor,
// but not its start, in a form that ParseTree reads. It uses only letters, digits
// and "-._", so it needs no escaping in a URL. A plain game is "h8.i9.i7".
func (t *Tree) String() string {
	var w treeWriter
	mainEnd := t.MainEnd()
	lineEnd, usualEnd := t.current.end((*Node).next), t.current.end((*Node).main)
	ply := 0
	for n := range t.root.All() {
		if n != t.root {
			if back := ply - n.parent.Ply(); back > 0 {
				w.word(string(wordBack) + strconv.Itoa(back))
			}
			w.word(n.move)
			ply = n.Ply()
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

type treeWriter struct{ strings.Builder }

func (w *treeWriter) word(s string) {
	if w.Len() > 0 {
		w.WriteByte('.')
	}
	w.WriteString(s)
}

func (w *treeWriter) contents(n *Node) {
	if n.Comment != "" {
		w.text(string(wordComment), n.Comment)
	}
	for _, label := range n.Labels {
		w.text(string(wordLabel)+label.Point.String()+"_", label.Text)
	}
	for _, property := range n.Properties {
		if isName(property.Name) {
			w.word(string(wordProperty) + property.Name)
			for _, value := range property.Values {
				w.text(string(wordValue), value)
			}
		}
	}
	if n.Final {
		w.word(string(wordFinal))
	}
}

// text writes a word that ends in a text, a piece at a time, since a text may
// be megabytes long.
func (w *treeWriter) text(head, text string) {
	const piece = 3 * 64 // Base64 takes three bytes at a time
	var in [piece]byte
	var out [piece / 3 * 4]byte
	text = strings.ToValidUTF8(text, "\ufffd")
	w.word(head)
	w.Grow(base64.RawURLEncoding.EncodedLen(len(text)))
	for text != "" {
		n := copy(in[:], text)
		w.Write(base64.RawURLEncoding.AppendEncode(out[:0], in[:n]))
		text = text[n:]
	}
}

func decodeText(s string) (string, bool) {
	text, err := base64.RawURLEncoding.DecodeString(s)
	return string(text), err == nil && utf8.Valid(text)
}

// ParseTree replays from start a text that Tree.String wrote. The tree is never
// nil: with an error, which is a *diag.Diagnostic whose column is that of the
// word at fault, it holds all that came before that word.
func ParseTree(start State, text string) (*Tree, error) {
	r := treeReader{tree: NewTree(start)}
	err := r.read(text)
	r.tree.Rewind()
	if r.here == nil {
		r.here = r.tree.root.end((*Node).main)
	}
	r.tree.Goto(r.end)
	r.tree.Goto(r.here)
	return r.tree, err
}

// A treeReader builds a tree at its cursor, and notes the marked nodes.
type treeReader struct {
	tree      *Tree
	here, end *Node
	moves     int
}

func (r *treeReader) read(text string) error {
	if len(text) > MaxText {
		return diag.New("tree.too-large", MaxText)
	}
	if text == "" {
		return nil
	}
	column := 1
	for word := range strings.SplitSeq(text, ".") {
		if d := r.word(word); d != nil {
			return d.At(0, column)
		}
		column += len(word) + 1
	}
	return nil
}

func (r *treeReader) word(word string) *diag.Diagnostic {
	if !isMove(word) {
		if word == "" || !r.mark(word[0], word[1:]) {
			return diag.New("tree.damaged", excerpt.Of(word, maxWord))
		}
		return nil
	}
	if r.moves++; r.moves > MaxMoves { // counts repeated moves too, which add no node
		return diag.New("tree.too-many-moves", MaxMoves)
	}
	if err := r.tree.Play(word); err != nil {
		return diag.New("game.illegal-move", r.tree.current.Number()+1, excerpt.Of(word, maxWord), err)
	}
	return nil
}

// mark carries out a word that is not a move, and reports whether it is sound.
func (r *treeReader) mark(kind byte, rest string) bool {
	n := r.tree.current
	switch {
	case kind == wordHere && rest == "":
		r.here = n
	case kind == wordEnd && rest == "":
		r.end = n
	case kind == wordFinal && rest == "":
		n.Final = true
	case kind == wordProperty && isName(rest):
		n.Properties = append(n.Properties, Property{Name: strings.Clone(rest)})
	case kind == wordValue && len(n.Properties) > 0:
		text, ok := decodeText(rest)
		if !ok {
			return false
		}
		last := &n.Properties[len(n.Properties)-1]
		last.Values = append(last.Values, text)
	case kind == wordBack:
		steps, err := strconv.ParseUint(rest, 10, 16)
		if err != nil || steps == 0 || int(steps) > n.Ply() {
			return false
		}
		for range steps {
			n = n.parent
		}
		r.tree.stand(n)
	case kind == wordComment:
		text, ok := decodeText(rest)
		if !ok {
			return false
		}
		n.Comment = text
	case kind == wordLabel:
		name, encoded, _ := strings.Cut(rest, "_")
		p, isPoint := ParsePoint(name)
		text, isText := decodeText(encoded)
		if !isPoint || !isText {
			return false
		}
		n.Labels = append(n.Labels, Label{Point: p, Text: text})
	default:
		return false
	}
	return true
}

// maxWord is more than the length of any move but a set-up, and as much of a
// damaged word as is worth quoting.
const maxWord = 24

func isMove(word string) bool {
	rest, anyLength := strings.CutPrefix(word, NoMove)
	return word != "" && (anyLength || len(word) <= maxWord) && strings.Trim(rest, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func isName(s string) bool { return s != "" && strings.Trim(s, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" }
