package game

import (
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// A BookWriter makes a Book, node by node in the order of Node.All. It keeps the text
// in pieces, since one that grew as a whole would be copied again and again.
type BookWriter struct {
	last   treeWriter
	pieces []string // each of whole words
	size   int      // of those, with a dot after each
}

// Add begins a node, which follows the last one whose ply is one less.
func (w *BookWriter) Add(ply int, move string) {
	if w.last.Len() >= progress.Piece {
		w.endPiece()
	}
	w.last.move(ply, move)
}

// Describe gives the last node, or at first the root, the exported fields of n.
func (w *BookWriter) Describe(n *Node) { w.last.contents(n) }

func (w *BookWriter) endPiece() {
	const spare = 1 << 10 // for the node that passes the end
	w.size += w.last.Len() + 1
	if w.size <= MaxBookText {
		w.pieces = append(w.pieces, w.last.String())
	}
	w.last.Reset()
	w.last.Grow(progress.Piece + spare)
}

// Book ends the writing. It returns what has been written, or the error of NewBook.
func (w *BookWriter) Book(report progress.Func) (*Book, error) {
	size := w.size + w.last.Len()
	if size > MaxBookText {
		return nil, diag.New("tree.too-large", MaxBookText)
	}
	var text strings.Builder
	text.Grow(size)
	joining := report.Part(0, 10)
	for _, piece := range w.pieces {
		joining.Report(text.Len(), size)
		text.WriteString(piece)
		text.WriteByte('.')
	}
	text.WriteString(w.last.String())
	*w = BookWriter{}
	return NewBook(text.String(), report.Part(10, 100))
}

// AsBook returns the Book of all that t holds.
func (t *Tree) AsBook(report progress.Func) (*Book, error) {
	return NewBook(t.writeWhole(report.Part(0, 80)), report.Part(80, 100))
}
