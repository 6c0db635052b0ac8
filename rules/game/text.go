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

// The text form is a list of words joined by dots. A word is a move unless it
// starts with one of these capitals. Saved games and links depend on it for
// ever; docs/records.md specifies it.
const (
	wordBack    = 'B' // B3: go back three moves, to start a variation
	wordComment = 'C' // C and text: the comment of this node
	wordLabel   = 'L' // L, a point, _ and text: a label of this node
	wordHere    = 'H' // the cursor is on this node
	wordEnd     = 'E' // the current branch ends at this node
)

// String returns the moves, variations, comments, labels and cursor of t, but
// not its start, in a form that ParseTree reads. It uses only letters, digits
// and "-._", so it needs no escaping in a URL. A plain game is "h8.i9.i7".
func (t *Tree) String() string {
	var b strings.Builder
	word := func(s string) {
		if b.Len() > 0 {
			b.WriteByte('.')
		}
		b.WriteString(s)
	}
	mainEnd := t.MainEnd()
	lineEnd, usualEnd := t.current.end((*Node).next), t.current.end((*Node).main)
	ply := 0
	for n := range t.root.All() {
		if n != t.root {
			if back := ply - n.parent.Ply(); back > 0 {
				word(string(wordBack) + strconv.Itoa(back))
			}
			word(n.move)
			ply = n.Ply()
		}
		if n.Comment != "" {
			word(string(wordComment) + encodeText(n.Comment))
		}
		for _, label := range n.Labels {
			word(string(wordLabel) + label.Point.String() + "_" + encodeText(label.Text))
		}
		if n == t.current && n != mainEnd {
			word(string(wordHere))
		}
		if n == lineEnd && n != usualEnd {
			word(string(wordEnd))
		}
	}
	return b.String()
}

func encodeText(s string) string {
	return base64.RawURLEncoding.EncodeToString([]byte(strings.ToValidUTF8(s, "\ufffd")))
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
		return diag.New("game.illegal-move", r.tree.current.Ply()+1, word, err)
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

// maxWord is more than the length of any move, and as much of a damaged word
// as is worth quoting.
const maxWord = 24

func isMove(word string) bool {
	return word != "" && len(word) <= maxWord && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
