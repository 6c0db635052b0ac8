package record

import (
	"bytes"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A libScanner reads the nodes of a .lib, and gathers their texts.
type libScanner struct {
	data []byte
	at   int

	nodes []libNode // the root first. Of the flags for texts, only libComment and libExtended are set
	texts []byte    // each comment and label in turn, followed by textEnd

	line  []byte // the points from the root to the last node
	taken [256]int16
	forks []int // the lengths of line at which a sibling is still to come

	refusal, fault, warning *diag.Diagnostic
}

func scanLib(data []byte, progress func(done, of int)) *libScanner {
	s := &libScanner{data: data, at: len(libHeader)}
	if len(data) < len(libHeader) {
		s.refusal = diag.New("lib.cut-short", len(data))
		return s
	}
	s.nodes = make([]libNode, 1, min(len(data)/2, game.MaxBookMoves)+1)
	s.texts = make([]byte, 0, len(data))
	for more := true; more && s.fault == nil && s.at+2 <= len(data); {
		if len(s.nodes) > game.MaxBookMoves && s.at > len(libHeader) {
			s.refusal = diag.New("record.too-many-moves", game.MaxBookMoves)
			return s
		}
		if len(s.nodes)%progressStep == 0 {
			progress(s.at, len(data))
		}
		more = s.node()
	}
	// A last byte by itself, or the padding of a disk or an editor, means nothing.
	if rest := data[min(s.at, len(data)):]; s.fault == nil && len(rest) > 1 && len(bytes.Trim(rest, "\x00\x1a\r\n ")) > 0 {
		s.fault = diag.New("lib.after-end", s.at)
	}
	return s
}

// node reads one, and reports whether the tree goes on.
func (s *libScanner) node() (more bool) {
	start, n := s.at, libNode{point: s.data[s.at], flags: s.data[s.at+1]}
	p, isPoint := libPoint(n.point)
	switch {
	case n.point != 0 && !isPoint:
		s.fault = diag.New("lib.bad-point", start, len(s.line)+1)
		return false
	case len(s.line) == game.MaxPly:
		s.refusal = diag.New("tree.too-deep", game.MaxPly)
		return false
	case isPoint && s.taken[n.point] > 0 && s.warning == nil:
		s.warning = diag.New("lib.taken", start, len(s.line)+1, p.String())
	}
	if s.at += 2; n.flags&libSibling != 0 {
		s.forks = append(s.forks, len(s.line))
	}
	s.readTexts(&n, start)
	if start == len(libHeader) && n.point == 0 {
		s.nodes[0] = n
	} else {
		s.line = append(s.line, n.point)
		s.taken[n.point]++
		n.ply = int16(len(s.line))
		s.nodes = append(s.nodes, n)
	}
	return n.flags&libLeaf == 0 || s.goBack()
}

// goBack returns to where the next sibling starts, and reports whether there is one.
func (s *libScanner) goBack() bool {
	if len(s.forks) == 0 {
		return false
	}
	length := s.forks[len(s.forks)-1]
	for _, point := range s.line[length:] {
		s.taken[point]--
	}
	s.line, s.forks = s.line[:length], s.forks[:len(s.forks)-1]
	return true
}

func (s *libScanner) readTexts(n *libNode, start int) {
	hasLabel := false
	if n.flags&libExtended != 0 {
		if s.at += 2; s.at > len(s.data) {
			s.fault, s.at = diag.New("lib.cut-short", start), len(s.data)
		} else {
			hasLabel = s.data[s.at-1]&1 != 0
		}
	}
	if n.flags &^= libExtended; n.flags&(libComment|libOldComment) != 0 {
		n.flags |= libComment
		s.readText(start)
	}
	if hasLabel {
		n.flags |= libExtended
		s.readText(start)
	}
}

// readText reads a text that ends in NUL and is padded to an even length.
func (s *libScanner) readText(start int) {
	text, _, ends := bytes.Cut(s.data[s.at:], []byte{0})
	if !ends {
		s.fault = diag.New("lib.cut-short", start)
	}
	s.at = min(s.at+(len(text)+2)&^1, len(s.data))
	for _, c := range text {
		if c == textEnd[0] {
			c = ' '
		}
		s.texts = append(s.texts, c)
	}
	s.texts = append(s.texts, textEnd...)
}
