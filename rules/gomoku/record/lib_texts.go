package record

import (
	"cmp"
	"errors"
	"strings"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/progress"
)

// This file holds the comments and labels of a .lib that is read. They are decoded many
// at a time, since the page has to ask the browser for that.

// scanLibTexts goes through a .lib as scanLib does. It hands over its texts in pieces, in which
// each text is followed by textEnd. The function must not keep the piece.
func scanLibTexts(data []byte, report progress.Func, take func(piece []byte)) *libScanner {
	var piece []byte
	add := func(text []byte) {
		for _, c := range text {
			if c == textEnd[0] {
				c = ' '
			}
			piece = append(piece, c)
		}
		piece = append(piece, textEnd...)
		if len(piece) >= progress.Piece {
			take(piece)
			piece = piece[:0]
		}
	}
	s := scanLib(data, report, func(n *libNode) {
		if n.flags&libComment != 0 {
			add(n.comment)
		}
		if n.flags&libExtended != 0 {
			add(n.label)
		}
	})
	take(piece)
	return s
}

// libTexts holds the decoded texts of a file, in pieces.
type libTexts struct {
	encoding   string
	pieces     []string
	size       int   // of the texts alone
	unreadable error // which has no place, since a .lib has no lines
}

func (t *libTexts) decode(piece []byte) {
	decoded, err := strings.ToValidUTF8(string(piece), "\ufffd"), error(diag.New("lib.utf-16"))
	if !charset.IsUTF16(t.encoding) { // in which the texts could not have been parted
		decoded, err = charset.Decode(append([]byte(textEnd), piece...), t.encoding) // so that no text is taken for a byte order mark
		decoded = strings.TrimPrefix(decoded, textEnd)
	}
	if errors.Is(err, charset.ErrInvalid) {
		err = charset.Invalid(t.encoding)
	}
	decoded = toUnixLines(decoded)
	t.pieces, t.unreadable = append(t.pieces, decoded), cmp.Or(t.unreadable, err)
	t.size += len(decoded) - strings.Count(decoded, textEnd)
}

// A textPlace is where one of libTexts starts.
type textPlace struct{ piece, at int32 }

// next returns the text at a place, and moves that on.
func (t *libTexts) next(place *textPlace) string {
	if int(place.piece) == len(t.pieces) { // a wrong encoding has swallowed the end of a text
		return ""
	}
	piece := t.pieces[place.piece]
	text := piece[place.at:]
	if end := strings.IndexByte(text, textEnd[0]); end >= 0 {
		text = text[:end]
	}
	place.at += int32(len(text) + len(textEnd))
	if int(place.at) >= len(piece) {
		*place = textPlace{piece: place.piece + 1}
	}
	return text
}

// skip moves a place past the texts of a node with some flags.
func (t *libTexts) skip(place *textPlace, flags byte) {
	for _, flag := range textFlags {
		if flags&flag != 0 {
			t.next(place)
		}
	}
}

// describe makes said hold what a node does, whose texts start at a place, and moves that on. The node's
// label and its mark stand on its own point. A pass has none, so its label is the node's name.
func (t *libTexts) describe(said *game.Node, point, flags byte, place *textPlace) {
	said.Comment, said.Labels, said.Properties = "", said.Labels[:0], said.Properties[:0]
	keep := func(name string, values ...string) {
		said.Properties = append(said.Properties, game.Property{Name: name, Values: values})
	}
	var others []string
	if flags&libComment != 0 {
		title, rest, isParted := strings.Cut(t.next(place), titleEnd)
		said.Comment = title + rest
		switch {
		case title != "" && rest != "":
			said.Comment = title + "\n" + rest
		case isParted && rest != "":
			others = append(others, untitled)
		}
	}
	p, isPoint := libPoint(point)
	if flags&libExtended != 0 && isPoint {
		said.Labels = append(said.Labels, game.Label{Point: p, Text: t.next(place)})
	} else if flags&libExtended != 0 {
		keep("N", escape(t.next(place), inText))
	}
	if flags&libMarked != 0 && isPoint {
		flags &^= libMarked
		keep("TR", sgfName(p, libSize))
	}
	for _, f := range libFlags {
		if flags&f.flag != 0 {
			others = append(others, f.name)
		}
	}
	if others != nil {
		keep(libProperty, others...)
	}
}
