package record

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A libWriter collects the nodes of a .lib. A node of the tree that is no move, such
// as a note or a swap, gives its comment and its variations to the move before it.
type libWriter struct {
	nodes  []libNode
	texts  map[int]nodeTexts    // by the index of the node
	labels map[int][]game.Label // on points that are no moves, likewise
	losses
}

type nodeTexts struct {
	comment, label string
	untitled       bool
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

func (r *Record) lib(encode Encoder) (string, []error, error) {
	board := r.start().Board()
	if board.Size() != libSize {
		return "", nil, diag.New("lib.size", board.Size())
	}
	w := libWriter{nodes: []libNode{{}}, texts: map[int]nodeTexts{}, labels: map[int][]game.Label{}}
	var path []int // for each node from the tree's root, the index of the one that stands for it
	end := r.Tree.MainEnd()
	for n := range r.Tree.Root().All() {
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
				at = w.add(at, move)
			}
		}
		path = append(path[:n.Ply()], at)
		if at != leftOut {
			w.describe(n, at)
		}
		if _, written := Foul(n.Properties, libSize); n == end && at != leftOut && !written {
			if p, ok := r.foul(); ok {
				w.add(at, p.String())
			}
		}
	}
	w.placeLabels()
	texts := w.joinedTexts()
	if encode == nil {
		return w.file([]byte(texts)), w.losses, nil
	}
	encoded, err := encode(texts)
	if err != nil {
		return "", nil, err
	}
	if utf8.Valid(encoded) && string(encoded) != texts {
		w.lose("loss.also-utf-8")
	}
	return w.file(encoded), w.losses, nil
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
	return w.add(parent, move)
}

func (w *libWriter) add(parent int, move string) int {
	n := libNode{ply: w.nodes[parent].ply + 1}
	if p, ok := game.ParsePoint(move); ok && move != gomoku.Pass {
		n.point = libCode(p)
	}
	w.nodes = append(w.nodes, n)
	return len(w.nodes) - 1
}

// describe gives a node what n holds. A mark can only be that of a move. A move's label is
// the one that the node has on its own point, or that the node before it has there.
func (w *libWriter) describe(n *game.Node, at int) {
	own := &w.nodes[at]
	p, isPoint := libPoint(own.point)
	label := ""
	if isPoint && n.Parent() != nil && n.Move() != game.NoMove {
		label = labelAt(n.Parent(), p)
	}
	if label == "" && n.Comment == "" && len(n.Labels)+len(n.Properties) == 0 {
		return
	}
	texts, others := w.texts[at], valuesOf(n, libProperty)
	if isPoint {
		after := cmp.Or(labelAt(n, p), label)
		if label != "" && label != after {
			w.lose("loss.two-labels")
		}
		label = after
	} else {
		label = unescape(strings.Join(valuesOf(n, "N"), " "))
	}
	if texts.comment != "" && n.Comment != "" {
		texts.comment += "\n"
	}
	w.texts[at] = nodeTexts{texts.comment + n.Comment, cmp.Or(texts.label, label), texts.untitled || slices.Contains(others, untitled)}
	for _, f := range libFlags {
		if slices.Contains(others, f.name) {
			own.flags |= f.flag
		}
	}
	for _, mark := range Marks(n.Properties, libSize) {
		if mark.Point == p {
			own.flags |= libMarked
		} else {
			w.lose("loss.marks")
		}
		if mark.Point == p && mark.Shape != shapes["TR"] {
			w.lose("loss.shapes")
		}
	}
	for _, l := range n.Labels {
		if l.Point != p && libBoard.Contains(l.Point) && !slices.ContainsFunc(n.Children(), func(child *game.Node) bool { return child.Move() == l.Point.String() }) {
			w.labels[at] = append(w.labels[at], l)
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

// file returns the nodes with their joinedTexts, which have been encoded.
func (w *libWriter) file(texts []byte) string {
	w.link()
	file := make([]byte, 0, len(libHeader)+2*len(w.nodes)+2*len(texts))
	file = append(file, libHeader...)
	for _, n := range w.nodes {
		file = append(file, n.point, n.flags)
		if n.flags&libExtended != 0 {
			file = append(file, 0, 1)
		}
		for _, flag := range [...]byte{libComment, libExtended} {
			if n.flags&flag != 0 {
				var text []byte
				text, texts, _ = bytes.Cut(texts, []byte(textEnd))
				file = append(append(file, text...), "\x00\x00"[len(text)%2:]...)
			}
		}
	}
	return string(file)
}

// link sets the flags that give the tree its shape.
func (w *libWriter) link() {
	var line []int
	for i, n := range w.nodes {
		if int(n.ply) < len(line) {
			w.nodes[line[n.ply]].flags |= libSibling
		}
		line = append(line[:n.ply], i)
		if i+1 == len(w.nodes) || w.nodes[i+1].ply <= n.ply {
			w.nodes[i].flags |= libLeaf
		}
	}
}

// joinedTexts returns each comment and label in turn, and sets their nodes' flags.
func (w *libWriter) joinedTexts() string {
	var all strings.Builder
	clean := strings.NewReplacer("\x00", "", textEnd, " ", "\n", "\r\n")
	for i := range w.nodes {
		texts := w.texts[i]
		if comment := texts.comment; comment != "" {
			if title, rest, _ := strings.Cut(comment, "\n"); texts.untitled || title == "" {
				comment = titleEnd + comment
			} else if rest != "" {
				comment = title + titleEnd + rest
			}
			w.nodes[i].flags |= libComment
			all.WriteString(clean.Replace(comment) + textEnd)
		}
		if texts.label != "" {
			w.nodes[i].flags |= libExtended
			all.WriteString(clean.Replace(texts.label) + textEnd)
		}
	}
	return all.String()
}
