package game

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
)

// ParseTree replays from start a text that Tree.String wrote. The tree is never
// nil: with an error, which is a *diag.Diagnostic whose column is that of the
// word at fault, it holds all that came before that word.
func ParseTree(start State, text string) (*Tree, error) {
	r := treeReader{tree: NewTree(start)}
	return r.parse(text)
}

// A treeReader builds a tree at its cursor, and notes the marked nodes.
type treeReader struct {
	tree      *Tree
	hasBook   bool // the text is that of Changes
	here, end *Node
	moves     int
}

func (r *treeReader) parse(text string) (*Tree, error) {
	err := r.read(text)
	r.tree.Rewind()
	if r.here == nil {
		r.here = r.tree.root.end((*Node).main)
	}
	r.tree.Goto(r.end)
	r.tree.Goto(r.here)
	return r.tree, err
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
	move, forced := strings.CutPrefix(word, string(wordForced))
	if !isMove(move) {
		if word == "" || !r.mark(word[0], word[1:]) {
			return diag.New("tree.damaged", excerpt.Of(word, maxWord))
		}
		return nil
	}
	r.moves++
	if r.moves > MaxMoves { // counts repeated moves too, which add no node
		return diag.New("tree.too-many-moves", MaxMoves)
	}
	var err error
	switch {
	case r.hasBook: // a book may have one move twice
		err = r.tree.add(move, true)
		if err == nil && forced {
			r.tree.current.forced = true
		}
	case forced:
		err = r.tree.Force(move)
	default:
		err = r.tree.Play(move)
	}
	if err != nil {
		return diag.New("game.illegal-move", r.tree.current.Number()+1, excerpt.Of(move, maxWord), err)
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
	case kind == wordKept && r.hasBook:
		return r.keep(rest)
	case kind == wordBack:
		steps := stepsBack(rest)
		if steps == 0 || int(steps) > n.Ply() {
			return false
		}
		for range steps {
			n = n.parent
		}
		r.tree.stand(n)
	default:
		return n.take(kind, rest)
	}
	return true
}

// take gives n what a word says that it holds, and reports whether that is sound.
func (n *Node) take(kind byte, rest string) bool {
	switch {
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

func decodeText(s string) (string, bool) {
	var short [64]byte // most texts then take one allocation, and not two
	text, err := base64.RawURLEncoding.AppendDecode(short[:0], []byte(s))
	return string(text), err == nil && utf8.Valid(text)
}

// maxWord is more than the length of any move but a set-up, and as much of a
// damaged word as is worth quoting.
const maxWord = 24

func isMove(word string) bool {
	rest, anyLength := strings.CutPrefix(word, NoMove)
	return word != "" && (anyLength || len(word) <= maxWord) && strings.Trim(rest, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func isName(s string) bool {
	return s != "" && strings.Trim(s, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == ""
}
