package game

import (
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// A BookWriter makes a Book, node by node in the order of Node.All. What it has not been told to
// Expect it keeps in pieces, since a text that grew as a whole would be copied again and again.
type BookWriter struct {
	last   treeWriter
	pieces []string // each of whole words
	size   int      // of those, with a dot after each
}

// spareRoom is left in a piece for the node that passes its end.
const spareRoom = 1 << 10

// Expect makes room, before anything is written, for a tree with so many moves, ends of lines, notes, and
// bytes in those. A note is a comment, a label, a property or a value. If that room is enough, the text is never copied.
// It fails for a tree that is sure to be too large.
func (w *BookWriter) Expect(moves, ends, notes, bytes int) error {
	if least := len("h8.")*moves + len("B1.")*ends + len("C.")*notes + 4*bytes/3; least > MaxBookText {
		return bookTooLarge()
	}
	room := len("h10.")*moves + len("B1.")*ends + len("Lh10_.")*notes + (4*bytes+2*notes)/3
	w.last.Grow(min(room, MaxBookText) + 2*spareRoom)
	return nil
}

func bookTooLarge() error { return diag.New("tree.book-too-large", MaxBookText>>20) }

// Add begins a node, which follows the last one whose ply is one less.
func (w *BookWriter) Add(ply int, move string) {
	if w.last.Len() >= progress.Piece && w.last.Cap()-w.last.Len() < spareRoom {
		w.endPiece()
	}
	w.last.move(ply, move)
}

// Describe gives the last node, or at first the root, the exported fields of n.
func (w *BookWriter) Describe(n *Node) { w.last.contents(n) }

func (w *BookWriter) endPiece() {
	w.size += w.last.Len() + 1
	if w.size <= MaxBookText {
		w.pieces = append(w.pieces, w.last.String())
	}
	w.last.Reset()
	w.last.Grow(progress.Piece + spareRoom)
}

// Book ends the writing. It returns what has been written, or the error of NewBook.
func (w *BookWriter) Book(report progress.Func) (*Book, error) {
	size := w.size + w.last.Len()
	if size > MaxBookText {
		return nil, bookTooLarge()
	}
	text := w.last.String()
	if w.pieces != nil {
		text = w.join(size, report.Part(0, 10))
	}
	*w = BookWriter{}
	return NewBook(text, report.Part(10, 100))
}

func (w *BookWriter) join(size int, report progress.Func) string {
	var text strings.Builder
	text.Grow(size)
	for _, piece := range w.pieces {
		for part := range progress.Pieces(piece, func(int, int) { report.Report(text.Len(), size) }) {
			text.WriteString(part)
		}
		text.WriteByte('.')
	}
	text.WriteString(w.last.String())
	return text.String()
}

// AsBook returns the Book of all that t holds.
func (t *Tree) AsBook(report progress.Func) (*Book, error) {
	return NewBook(t.writeWhole(report.Part(0, 80)), report.Part(80, 100))
}
