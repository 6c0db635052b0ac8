package record

import (
	"bytes"
	"math/bits"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/progress"
)

// A libScanner goes through the nodes of a .lib, and keeps none of them.
type libScanner struct {
	data  []byte
	at    int
	first int // the offset of the first node
	visit func(*libNode)

	last      libNode
	count     int // of the nodes beside the root
	labels    int // of those that are no moves
	ends      int // of lines
	notes     int // as game.BookWriter counts them
	markBytes int // in the notes that hold marks

	line   []byte  // the points from the root to the last node
	widths []int32 // how many moves have followed the root and each of those
	taken  [256]int16
	forks  []int // the lengths of line at which a sibling is still to come

	refusal, fault, warning, unfinished *diag.Diagnostic
}

// scanLib calls visit with the root, and then with each node in turn. That must not keep the node.
func scanLib(data []byte, report progress.Func, visit func(*libNode)) *libScanner {
	s := &libScanner{data: data, visit: visit, widths: []int32{0}}
	if hasLibHeader(data) {
		s.first, s.at = len(libHeader), len(libHeader)
	}
	if len(data) < s.first {
		s.refusal = diag.New("lib.cut-short", len(data))
		return s
	}
	if s.at < len(data) && data[s.at] != 0 { // the file starts with a move
		visit(&s.last)
	}
	more, written := true, len(bytes.TrimRight(data, "\x00"))
	meter := progress.Meter{Func: report, Of: len(data)}
	for more && s.fault == nil && s.at+2 <= len(data) {
		meter.Reach(s.at)
		if s.at >= written && len(data)-s.at > 2 { // a download has left room for the rest
			s.fault = diag.New("lib.cut-short", s.at)
			break
		}
		more = s.node()
	}
	if s.fault == nil {
		s.checkEnd(more)
	}
	return s
}

// checkEnd looks at what follows the last node, after which the tree may still be open.
// Real files lack the flag of their last leaf, so an open tree alone is no fault.
func (s *libScanner) checkEnd(isOpen bool) {
	rest := s.data[s.at:]
	isPadding := len(bytes.Trim(rest, "\x00\x1a\r\n ")) == 0 // of a disk or an editor
	endsInNode := !isPadding || s.at%2 == 1
	endsOnLeaf := s.last.flags&libLeaf != 0 // so an open tree awaits a sibling
	switch {
	case isOpen && (endsInNode || s.count == 0):
		s.fault = diag.New("lib.cut-short", len(s.data))
	case isOpen && (len(s.forks) > 0 || endsOnLeaf): // a few books are published so
		s.unfinished = diag.New("lib.missing-variations", len(s.data))
	case len(rest) > 1 && !isPadding:
		s.fault = diag.New("lib.after-end", s.at)
	}
}

// node reads one, and reports whether the tree goes on.
func (s *libScanner) node() (more bool) {
	start, n := s.at, &s.last
	n.point, n.flags = s.data[s.at], s.data[s.at+1]
	p, isPoint := libPoint(n.point)
	switch {
	case n.point != 0 && !isPoint:
		s.fault = diag.New("lib.bad-point", start, len(s.line)+1)
		return false
	case len(s.line) == game.MaxPly:
		s.refusal = diag.New("tree.too-deep", game.MaxPly)
		return false
	case !n.isLabel() && s.widths[len(s.line)] == game.MaxChildren:
		s.refusal = diag.New("tree.too-wide", game.MaxChildren)
		return false
	case isPoint && !n.isLabel() && s.taken[n.point] > 0 && s.warning == nil:
		s.warning = diag.New("lib.taken", start, len(s.line)+1, p.String())
	}
	s.at += 2
	if n.flags&libSibling != 0 {
		s.forks = append(s.forks, len(s.line))
	}
	if n.flags&(libExtended|libComment|libOldComment) != 0 {
		s.readTexts(n, start)
	}
	switch {
	case start == s.first && n.point == 0:
		n.flags &^= libNoMove
	case n.isLabel():
		s.count++
		s.labels++
	default:
		s.count++
		s.widths[len(s.line)]++
		s.line = append(s.line, n.point)
		s.widths = append(s.widths[:len(s.line)], 0)
		s.taken[n.point]++
	}
	n.ply = len(s.line)
	s.notes += bits.OnesCount8(n.flags & (libComment | libExtended))
	if n.flags&libMarked != 0 {
		s.notes += 2     // a property and its value
		s.markBytes += 3 // at least, for the name and the point
	}
	s.visit(n)
	return n.flags&libLeaf == 0 || s.goBack()
}

// goBack returns to where the next sibling starts, and reports whether there is one.
func (s *libScanner) goBack() bool {
	if len(s.forks) == 0 {
		return false
	}
	s.ends++
	length := s.forks[len(s.forks)-1]
	for _, point := range s.line[length:] {
		s.taken[point]--
	}
	s.line, s.forks = s.line[:length], s.forks[:len(s.forks)-1]
	return true
}

// readTexts leaves libComment set if the node has a comment of either kind, and libExtended if it has a label.
func (s *libScanner) readTexts(n *libNode, start int) {
	hasLabel := false
	if n.flags&libExtended != 0 {
		s.at += 2
		if s.at > len(s.data) {
			s.fault, s.at = diag.New("lib.cut-short", start), len(s.data)
		} else {
			hasLabel = s.data[s.at-1]&1 != 0
		}
	}
	n.flags &^= libExtended
	if n.flags&libOldComment != 0 {
		n.flags |= libComment
		n.comment = s.readOldComment(start)
	} else if n.flags&libComment != 0 {
		n.comment = s.readText(start)
	}
	if hasLabel {
		n.flags |= libExtended
		n.label = s.readText(start)
	}
}

// readText reads a text that ends in NUL and is padded to an even length.
func (s *libScanner) readText(start int) []byte {
	text := s.data[s.at:]
	if end := bytes.IndexByte(text, 0); end >= 0 {
		text = text[:end]
	} else {
		s.fault = diag.New("lib.cut-short", start)
	}
	s.at = min(s.at+paddedLength(text), len(s.data))
	return text
}

// readOldComment reads seven-bit characters, of which the last has its top bit
// set. They too are padded to an even length.
func (s *libScanner) readOldComment(start int) []byte {
	const topBit = 0x80
	text := s.data[s.at:]
	if last := slices.IndexFunc(text, func(c byte) bool { return c >= topBit }); last >= 0 {
		text = append(text[:last:last], text[last]-topBit)
	} else {
		s.fault = diag.New("lib.cut-short", start)
	}
	s.at = min(s.at+(len(text)+1)&^1, len(s.data))
	return bytes.ReplaceAll(text, []byte{0}, nil)
}
