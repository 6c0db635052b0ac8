package game

import (
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
)

// MaxBookMoves is the most moves that a Book holds.
const MaxBookMoves = 2_000_000

// A Book is a tree that may be too large to replay. It never changes, and takes
// eight bytes a move beside its text. A Tree takes nodes from it as they are
// needed, and only then tries their moves: one that the rules refuse is Forced.
type Book struct {
	text    string
	entries []entry // the root, and then the moves in the order of the text
}

// An entry is one node of a Book.
type entry struct {
	at  int32 // the offset of its move in the text
	end int32 // the index of the first entry that does not follow from it
}

// NewBook takes a text that Tree.String or a BookWriter wrote. It checks the limits
// and the shape of the tree, but no move. Its error is a *diag.Diagnostic.
func NewBook(text string) (*Book, error) {
	if len(text) > MaxText {
		return nil, diag.New("tree.too-large", MaxText)
	}
	x := indexer{entries: make([]entry, 1, min(strings.Count(text, ".")+1, MaxBookMoves)+1), path: []fork{{}}}
	for at := 0; at < len(text); {
		end := at
		for end < len(text) && text[end] != '.' {
			end++
		}
		if d := x.word(text[at:end], at); d != nil {
			return nil, d
		}
		at = end + 1
	}
	x.back(len(x.path))
	return &Book{text, x.entries}, nil
}

// An indexer finds the entries of a text.
type indexer struct {
	entries []entry
	path    []fork // from the root to the last move
}

type fork struct{ entry, children int32 }

func (x *indexer) word(word string, at int) *diag.Diagnostic {
	switch last := &x.path[len(x.path)-1]; {
	case word == "":
		return diag.New("tree.damaged", word)
	case word[0] == wordBack:
		steps, err := strconv.Atoi(word[1:])
		if err != nil || steps < 1 || steps >= len(x.path) {
			return diag.New("tree.damaged", excerpt.Of(word, maxWord))
		}
		x.back(steps)
	case !startsMove(word[0]):
	case len(x.entries) > MaxBookMoves:
		return diag.New("tree.too-many-moves", MaxBookMoves)
	case len(x.path) > MaxPly:
		return diag.New("tree.too-deep", MaxPly)
	case last.children >= maxChildren:
		return diag.New("tree.too-wide", maxChildren)
	default:
		last.children++
		x.path = append(x.path, fork{entry: int32(len(x.entries))})
		x.entries = append(x.entries, entry{at: int32(at)})
	}
	return nil
}

func (x *indexer) back(steps int) {
	for _, f := range x.path[len(x.path)-steps:] {
		x.entries[f.entry].end = int32(len(x.entries))
	}
	x.path = x.path[:len(x.path)-steps]
}

// startsMove reports whether a word that starts with a character is a move.
func startsMove(c byte) bool { return c < 'A' || c > 'Z' || c == NoMove[0] || c == wordForced }

// String returns the text of b.
func (b *Book) String() string { return b.text }

// words returns the move of an entry, and the words that say what its node holds.
func (b *Book) words(i int32) (move, contents string) {
	contents = b.text[b.entries[i].at:]
	if int(i+1) < len(b.entries) {
		contents = strings.TrimSuffix(b.text[b.entries[i].at:b.entries[i+1].at], ".")
	}
	if i > 0 {
		move, contents, _ = strings.Cut(contents, ".")
	}
	if last := strings.LastIndexByte(contents, '.') + 1; last < len(contents) && contents[last] == wordBack {
		contents = contents[:max(last-1, 0)]
	}
	return strings.TrimPrefix(move, string(wordForced)), contents
}

// fill makes n the node of an entry. It passes over a word that is damaged.
func (b *Book) fill(n *Node, i int32) {
	move, contents := b.words(i)
	n.move, n.book, n.entry, n.closed = move, b, i, b.entries[i].end > i+1
	for contents != "" {
		var word string
		word, contents, _ = strings.Cut(contents, ".")
		if word != "" {
			n.take(word[0], word[1:])
		}
	}
	if n.parent != nil {
		n.place()
	}
}

// children makes the nodes that follow n in the book.
func (b *Book) children(n *Node) (children []*Node) {
	for i := n.entry + 1; i < b.entries[n.entry].end; i = b.entries[i].end {
		child := &Node{parent: n, loose: n.loose}
		b.fill(child, i)
		children = append(children, child)
	}
	return children
}

// Tree returns a game that holds all of b, with its cursor at the start.
func (b *Book) Tree(start State) *Tree {
	t := NewTree(start)
	t.book = b
	b.fill(t.root, 0)
	return t
}

// Book returns the Book from which t takes its nodes, or nil.
func (t *Tree) Book() *Book { return t.book }

// A BookWriter makes a Book, node by node in the order of Node.All.
type BookWriter struct{ w treeWriter }

// Grow makes room for so many more bytes of text.
func (b *BookWriter) Grow(bytes int) { b.w.Grow(bytes) }

// Add begins a node, which follows the last one whose ply is one less.
func (b *BookWriter) Add(ply int, move string) { b.w.move(ply, move) }

// Describe gives the last node, or at first the root, the exported fields of n.
func (b *BookWriter) Describe(n *Node) { b.w.contents(n) }

// Book returns what has been written, or the error of NewBook.
func (b *BookWriter) Book() (*Book, error) { return NewBook(b.w.String()) }
