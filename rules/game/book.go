package game

import (
	"strings"

	"sanqi/rules/progress"
)

// The limits of a Book.
const (
	MaxBookMoves = 1 << 25
	MaxBookText  = 256 << 20
)

// A Book is a tree that may be too large to replay. It never changes, and is its text and an
// index of a twentieth of that size. A Tree takes nodes from it as they are needed, and only
// then tries their moves: one that the rules refuse is Forced.
type Book struct {
	text string
	index
}

// An entry is the place of one node in a Book. The zero entry is the root, and
// after the last move comes one whose ply is 0 again.
type entry struct {
	at     int32 // the offset of its move in the text
	number int32 // of that move, counted from 1 in the order of the text
	ply    int32
}

// NewBook takes a text that Tree.String or a BookWriter wrote. It checks the limits
// and the shape of the tree, but no move. Its error is a *diag.Diagnostic.
func NewBook(text string, report progress.Func) (*Book, error) {
	if len(text) > MaxBookText {
		return nil, bookTooLarge()
	}
	found, fault := newIndex(text, report)
	if fault != nil {
		return nil, fault
	}
	return &Book{text, found}, nil
}

// String returns the text of b.
func (b *Book) String() string { return b.text }

// Tree returns a game that holds all of b, with its cursor at the start.
func (b *Book) Tree(start State) *Tree {
	t := NewTree(start)
	t.book = b
	b.fill(t.root, entry{})
	t.root.size = b.end().number - 1
	return t
}

// Book returns the Book from which t takes its nodes, or nil.
func (t *Tree) Book() *Book { return t.book }

// startsMove reports whether a word that starts with a character is a move.
func startsMove(c byte) bool { return c < 'A' || c > 'Z' || c == NoMove[0] || c == wordForced }

// wordEndAt returns where the word that starts at an offset ends.
func wordEndAt(text string, at int) int {
	for at < len(text) && text[at] != '.' {
		at++
	}
	return at
}

// read returns the move of an entry, the words that say what its node holds, and the entry that comes next in the text.
func (b *Book) read(e entry) (move, contents string, next entry) {
	text, at := b.text, int(e.at)
	if e.number > 0 {
		move = text[at:wordEndAt(text, at)]
		at += len(move) + 1
	}
	from, ply := at, e.ply+1
	for at < len(text) && !startsMove(text[at]) {
		end := wordEndAt(text, at)
		if text[at] == wordBack {
			ply -= stepsBack(text[at+1 : end])
		} else {
			contents = text[from:end]
		}
		at = end + 1
	}
	if at >= len(text) {
		return move, contents, b.end()
	}
	return move, contents, entry{int32(at), e.number + 1, ply}
}

// after returns the first entry that does not follow from e.
func (b *Book) after(e entry) entry {
	for next := e; ; {
		block := next.at / blockSize
		_, _, next = b.read(next)
		if next.ply > e.ply && next.at/blockSize != block {
			next = b.firstReaching(next.at/blockSize, e.ply)
		}
		if next.ply <= e.ply {
			return next
		}
	}
}

// find returns the entry of a move by its number, and reports whether the book has so many.
func (b *Book) find(number int32) (e entry, ok bool) {
	if number < 1 || number >= b.end().number {
		return e, false
	}
	e = b.firstBefore(number)
	for e.number < number {
		_, _, e = b.read(e)
	}
	return e, true
}

// fill makes n the node of an entry, and returns the entry that comes next in the text.
// It passes over a word that is damaged.
func (b *Book) fill(n *Node, e entry) (next entry) {
	move, contents, next := b.read(e)
	n.move, n.book, n.entry, n.closed = strings.TrimPrefix(move, string(wordForced)), b, e, next.ply > e.ply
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
	return next
}

// child makes the node of an entry below a parent, and returns the first entry that does not follow from it.
func (b *Book) child(parent *Node, e entry) (child *Node, after entry) {
	child, after = &Node{parent: parent, borrowed: parent.borrowed}, b.after(e)
	b.fill(child, e)
	child.size = after.number - e.number - 1
	return child, after
}

// children makes the nodes that follow n in the book.
func (b *Book) children(n *Node) (children []*Node) {
	for _, _, e := b.read(n.entry); e.ply > n.entry.ply; {
		var child *Node
		child, e = b.child(n, e)
		children = append(children, child)
	}
	return children
}
