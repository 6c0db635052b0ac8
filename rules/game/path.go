package game

import "slices"

// A Path names a node by the way to it: at each move, which of the variations it
// takes, counted from 0. The root has the empty Path.
type Path []int

// Path returns the way to n.
func (n *Node) Path() Path {
	path := make(Path, n.ply)
	for ; n.parent != nil; n = n.parent {
		path[n.ply-1] = slices.IndexFunc(n.parent.open(), n.is)
	}
	return path
}

// is reports whether other is n or, if n is borrowed, stands for the same entry of the book.
func (n *Node) is(other *Node) bool { return other == n || n.borrowed && other.entry == n.entry }

// At returns the node to which a path leads, or nil.
func (t *Tree) At(path Path) *Node {
	n := t.root
	for _, variation := range path {
		children := n.open()
		if variation < 0 || variation >= len(children) {
			return nil
		}
		n = children[variation]
	}
	return n
}

// Line returns the root and every move up to n. A node's Ply is its index.
func (n *Node) Line() []*Node {
	line := make([]*Node, n.ply+1)
	for ; n != nil; n = n.parent {
		line[n.ply] = n
	}
	return line
}

// Child returns the node to which a move leads from n, or nil.
func (n *Node) Child(move string) *Node {
	for _, child := range n.open() {
		if child.move == move {
			return child
		}
	}
	return nil
}

// LeadsTo reports whether n is another node, or comes before it in its line.
func (n *Node) LeadsTo(other *Node) bool {
	for other != nil && other.ply > n.ply {
		other = other.parent
	}
	return other == n
}

// A Cursor says what is on the board: the branch, by its end, and the ply in it.
type Cursor struct {
	End Path
	Ply int
}

// Cursor returns where the cursor of t stands.
func (t *Tree) Cursor() Cursor { return Cursor{t.current.end((*Node).next).Path(), t.current.Ply()} }

// SetCursor moves the cursor, and reports whether t has such a place.
func (t *Tree) SetCursor(c Cursor) bool {
	end := t.At(c.End)
	if end == nil || c.Ply < 0 || c.Ply > end.Ply() {
		return false
	}
	t.Goto(end)
	return t.Goto(end.Line()[c.Ply])
}

// Fork returns the last node that the lines to n and to another have in common.
func (n *Node) Fork(other *Node) *Node {
	for !n.LeadsTo(other) {
		n = n.Parent()
	}
	return n
}
