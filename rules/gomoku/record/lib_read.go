package record

import (
	"errors"
	"strings"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// readLib returns the one game of a .lib, whose tree is a game.Book.
func readLib(data []byte, options Options) ([]Record, error) {
	s := scanLib(data, options.stage(0, 30))
	switch {
	case s.refusal != nil:
		return nil, s.refusal
	case len(s.nodes) == 1 && s.fault != nil:
		return nil, s.fault
	}
	var w game.BookWriter
	moves, progress := libMoves(), options.stage(30, 100)
	decoded, unreadable := decodeLibTexts(s.texts, options.Encoding)
	texts := libTexts{rest: toUnixLines(decoded)}
	w.Grow(min(2*len(data)+len(texts.rest)/4, game.MaxText)) // about what books take
	notes := positionNotes(s.nodes, texts)
	for i, n := range s.nodes {
		if n.isLabel() {
			texts.contents(n) // which the notes hold
			continue
		}
		if i > 0 {
			w.Add(int(n.ply), moves[n.point])
		}
		if n.flags&^(libSibling|libLeaf) != 0 || notes[i] != nil {
			w.Describe(addNotes(texts.contents(n), notes[i]))
		}
		if i%progressStep == progressStep-1 {
			progress(i, len(s.nodes))
		}
	}
	book, err := w.Book()
	if err != nil {
		return nil, err
	}
	start := gomoku.NewGame(libSize, options.ruleOr(gomoku.Renju), gomoku.FreeOpening)
	r := Record{Tree: book.Tree(start), Err: asError(s.fault), Unreadable: unreadable, ruleIsAssumed: true}
	for _, warning := range [...]*diag.Diagnostic{s.unfinished, s.warning} {
		if warning != nil {
			r.warn(warning)
		}
	}
	r.Tree.Goto(r.Tree.MainEnd())
	r.Result = r.Tree.Current().Result()
	return []Record{r}, nil
}

// decodeLibTexts gives its error no place, since a .lib has no lines.
func decodeLibTexts(texts []byte, encoding string) (string, error) {
	if charset.IsUTF16(encoding) { // in which the texts could not have been parted
		return strings.ToValidUTF8(string(texts), "\ufffd"), diag.New("lib.utf-16")
	}
	decoded, err := charset.Decode(append([]byte(textEnd), texts...), encoding) // so that no text is taken for a byte order mark
	if errors.Is(err, charset.ErrInvalid) {
		err = charset.Invalid(encoding)
	}
	return strings.TrimPrefix(decoded, textEnd), err
}

func asError(d *diag.Diagnostic) error {
	if d == nil {
		return nil
	}
	return d
}

// libTexts hands out the comments and labels of a file in turn.
type libTexts struct {
	rest string
	node game.Node // reused, since a book may have a million labels
}

func (t *libTexts) next() (text string) {
	text, t.rest, _ = strings.Cut(t.rest, textEnd)
	return text
}

// contents returns a node that holds what n does. Its label and its mark stand on
// its own point. A pass has none, so its label is the node's name.
func (t *libTexts) contents(n libNode) *game.Node {
	t.node = game.Node{Labels: t.node.Labels[:0], Properties: t.node.Properties[:0]}
	keep := func(name string, values ...string) {
		t.node.Properties = append(t.node.Properties, game.Property{Name: name, Values: values})
	}
	var others []string
	if n.flags&libComment != 0 {
		title, rest, isParted := strings.Cut(t.next(), titleEnd)
		t.node.Comment = title + rest
		switch {
		case title != "" && rest != "":
			t.node.Comment = title + "\n" + rest
		case isParted && rest != "":
			others = append(others, untitled)
		}
	}
	p, isPoint := libPoint(n.point)
	if n.flags&libExtended != 0 && isPoint {
		t.node.Labels = append(t.node.Labels, game.Label{Point: p, Text: t.next()})
	} else if n.flags&libExtended != 0 {
		keep("N", escape(t.next(), inText))
	}
	if n.flags&libMarked != 0 && isPoint {
		n.flags &^= libMarked
		keep("TR", sgfName(p, libSize))
	}
	for _, f := range libFlags {
		if n.flags&f.flag != 0 {
			others = append(others, f.name)
		}
	}
	if others != nil {
		keep(libProperty, others...)
	}
	return &t.node
}
