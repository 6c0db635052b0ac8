package game

import (
	"slices"
	"strconv"
)

// Changes is String for a tree that is stored beside its Book. A variation that is
// as the book has it takes one word, so the text is short however large the book is.
// The main line is always written out.
func (t *Tree) Changes() string {
	if t.book == nil {
		return t.String()
	}
	written := map[*Node]bool{t.MainEnd(): true, t.current.end((*Node).next): true}
	for _, n := range slices.Backward(slices.Collect(t.root.opened())) {
		if written[n] || n.differsFromBook() {
			written[n], written[n.parent] = true, true
		}
	}
	return t.write(t.root.walk(func(n *Node) []*Node {
		if !written[n] {
			return nil
		}
		return n.open()
	}), func(n *Node) bool { return !written[n] })
}

// differsFromBook reports whether n holds anything else than its book's entry, or
// has other children. It does not look into those.
func (n *Node) differsFromBook() bool {
	if n.book == nil {
		return true
	}
	var w treeWriter
	w.contents(n)
	if _, contents, _ := n.book.read(n.entry); contents != w.String() {
		return true
	}
	next := n.entry.number + 1
	for _, child := range n.children {
		if child.entry.number != next {
			return true
		}
		next += child.size + 1
	}
	return !n.closed && next != n.entry.number+n.size+1
}

// ParseChanges is ParseTree for a text that Changes wrote. Like the book's own moves,
// those of the text are Forced where they must be. Given no book, it leaves out
// the variations that only the book has.
func ParseChanges(start State, book *Book, text string) (*Tree, error) {
	r := treeReader{tree: NewTree(start), hasBook: true}
	r.tree.book = book
	return r.parse(text)
}

// keep adds an entry of the book as the last variation at the cursor, and reports
// whether the book has it.
func (r *treeReader) keep(number string) bool {
	book, parent := r.tree.book, r.tree.current
	i, err := strconv.ParseInt(number, 10, 32)
	if book == nil {
		return err == nil
	}
	e, isThere := book.find(int32(i))
	if err != nil || !isThere || len(parent.children) >= MaxChildren {
		return false
	}
	child, _ := book.child(parent, e)
	parent.children = append(parent.children, child)
	return true
}

// Clone returns a tree of its own with all that t holds, from any start. It
// shares any Book. Its error is that of ParseTree.
func (t *Tree) Clone(start State) (*Tree, error) {
	return t.read(start, t.Changes())
}

// Reread returns the tree of a text that Changes once wrote for t.
func (t *Tree) Reread(text string) (*Tree, error) { return t.read(t.root.State(), text) }

func (t *Tree) read(start State, text string) (*Tree, error) {
	if t.book == nil {
		return ParseTree(start, text)
	}
	return ParseChanges(start, t.book, text)
}
