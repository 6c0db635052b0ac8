package record

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/progress"
)

// A libWriter gives a .lib the nodes of a tree, and knows each by its ply in the file. A node of the tree
// that is no move, such as a note or a swap, gives its comment and its variations to the move before it.
type libWriter struct {
	libFile
	losses
}

var libBoard = gomoku.NewBoard(libSize)

// leftOut stands for a node whose line a .lib cannot hold.
const leftOut = -1

// An Encoder returns a text in some encoding, or fails if that cannot hold all of it.
type Encoder func(text string) ([]byte, error)

// Lacking returns the error of an Encoder that has no code for a character.
func Lacking(character, encoding string) error {
	return diag.New("lib.lacking", character, strings.ToUpper(encoding))
}

func (r *Record) writeLib(out io.Writer, encode Encoder, report progress.Func) ([]error, error) {
	board := r.start().Board()
	if board.Size() != libSize {
		return nil, diag.New("lib.size", board.Size())
	}
	w := libWriter{libFile: newLibFile(libRoom(r.Tree))}
	var path []int // for each node from the tree's root, the ply of the one that stands for it
	end := r.Tree.MainEnd()
	foul, endsOnFoul := r.foul()
	_, holdsFoul := Foul(end.Properties, libSize)
	for n := range r.Tree.Root().Walk(report.Part(0, 90), nil) {
		at := 0
		switch {
		case end.IsBlank() && n != end && n.Parent() == end.Parent(): // which would pass for the main line
			w.lose("loss.taken-back")
			at = leftOut
		case n.Ply() > 0:
			at = w.move(n, path[n.Ply()-1])
		default:
			for _, move := range setUpMoves([]*game.Node{n}) {
				w.lose("loss.set-up")
				at = w.addMove(at, move)
			}
		}
		path = append(path[:n.Ply()], at)
		if at != leftOut {
			w.describe(n, at)
		}
		if n == end && at != leftOut && endsOnFoul && !holdsFoul {
			w.addMove(at, foul.String())
		}
	}
	w.closeFrom(0)
	passesForUTF8, err := w.encode(encode, report.Part(90, 98))
	if err != nil {
		return nil, err
	}
	if passesForUTF8 {
		w.lose("loss.also-utf-8")
	}
	for piece := range progress.Pieces(w.data, report.Part(98, 100)) {
		if _, err := out.Write(piece); err != nil {
			return nil, err
		}
	}
	return w.losses, nil
}

// libRoom returns about how many bytes a tree takes as a .lib, so that a large file need not be moved as it grows.
func libRoom(tree *game.Tree) int {
	const perMove, perMoveAsText = 2, 4
	moves, texts := tree.Root().Size()+1, 0
	if book := tree.Book(); book != nil {
		texts = max(len(book.String())-perMoveAsText*moves, 0) / 4 * 3 // from Base64
	}
	return perMove*moves + texts
}

// move adds any node that n needs after another, and returns the one that stands for n.
func (w *libWriter) move(n *game.Node, parent int) int {
	move := n.Move()
	if p, ok := Foul(n.Properties, libSize); ok {
		move = p.String()
	}
	switch {
	case parent == leftOut:
		return leftOut
	case game.IsSetUp(move):
		w.lose("loss.later-set-up")
		return leftOut
	case game.IsChoice(move):
		w.lose("loss.choices")
		return parent
	case move == game.NoMove, n.Declared():
		return parent
	}
	return w.addMove(parent, move)
}

func (w *libWriter) addMove(parent int, move string) int {
	if p, ok := game.ParsePoint(move); ok {
		return w.add(parent, libCode(p))
	}
	return w.add(parent, 0)
}

// describe gives a node what n holds. A mark can only be that of a move. A move's label is
// the one that the node has on its own point, or that the node before it has there.
func (w *libWriter) describe(n *game.Node, at int) {
	own := &w.line[at]
	p, isPoint := libPoint(w.data[own.at])
	label := ""
	if isPoint && n.Parent() != nil && n.Move() != game.NoMove {
		label = labelAt(n.Parent(), p)
	}
	if label == "" && !n.HasNotes() {
		return
	}
	flags, others := &w.data[own.at+1], valuesOf(n, libProperty)
	if isPoint {
		after := cmp.Or(labelAt(n, p), label)
		if label != "" && label != after {
			w.lose("loss.two-labels")
		}
		label = after
	} else {
		label = unescape(strings.Join(valuesOf(n, "N"), " "))
	}
	if own.comment != "" && n.Comment != "" {
		own.comment += "\n"
	}
	own.comment += n.Comment
	own.label, own.untitled, own.isStale = cmp.Or(own.label, label), own.untitled || slices.Contains(others, untitled), true
	for _, f := range libFlags {
		if slices.Contains(others, f.name) {
			*flags |= f.flag
		}
	}
	for _, mark := range Marks(n.Properties, libSize) {
		if mark.Point == p {
			*flags |= libMarked
		} else {
			w.lose("loss.marks")
		}
		if mark.Point == p && mark.Shape != shapes["TR"] {
			w.lose("loss.shapes")
		}
	}
	for _, l := range n.Labels {
		if l.Point != p && libBoard.Contains(l.Point) && !slices.ContainsFunc(n.Children(), func(child *game.Node) bool { return child.Move() == l.Point.String() }) {
			own.labels = append(own.labels, l)
		}
	}
}

func labelAt(n *game.Node, p game.Point) string {
	for _, label := range n.Labels {
		if label.Point == p {
			return label.Text
		}
	}
	return ""
}
