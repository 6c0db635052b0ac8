package game

import (
	"iter"
	"slices"

	"sanqi/rules/progress"
)

// All yields n and every node below it, each before its children and a main
// line before its variations.
//
// A node that is still in a Book is only borrowed. It can be read until the walk has left
// it and all that follows it, and then becomes another. A change to it is lost. Kept gives one that lasts.
func (n *Node) All() iter.Seq[*Node] { return n.Walk(nil, nil) }

// Walk is All for a long way, on which it reports. Unless enters is nil, it asks that of each node
// below n, and leaves out those that are refused with all that follows them.
func (n *Node) Walk(report progress.Func, enters func(*Node) bool) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		w := walker{yield: yield, enters: enters, report: report}
		if report != nil {
			w.total = n.Size() + 1
		}
		var isRefused, isClosed bool // the last node, before yield could open it
		children := func(top *Node) []*Node {
			isRefused, isClosed = top != n && w.leavesOut(top), top.closed
			if isRefused {
				return nil
			}
			return top.children
		}
		for top := range n.walk(children) {
			if !isRefused && (!w.visit(top, len(top.Comment)) || isClosed && !w.below(top)) {
				return
			}
		}
	}
}

// A walker is one Walk under way.
type walker struct {
	yield, enters func(*Node) bool
	spare         []*Node // the nodes that it lends, by their distance from the last that the tree holds

	report      progress.Func
	done, total int // nodes
	effort      int // since the last report, as so many bytes of text
}

func (w *walker) leavesOut(n *Node) bool {
	if w.enters == nil || w.enters(n) {
		return false
	}
	if w.report != nil {
		w.pass(n.Size()+1, 0)
	}
	return true
}

// visit yields a node that holds so many bytes, and reports whether the walk goes on.
func (w *walker) visit(n *Node, bytes int) bool {
	w.pass(1, bytes)
	return w.yield(n)
}

func (w *walker) pass(nodes, bytes int) {
	const nodeEffort = 64
	w.done += nodes
	w.effort += nodeEffort + bytes
	if w.effort >= progress.Piece {
		w.effort = 0
		w.report.Report(w.done, w.total)
	}
}

// below visits what the book has below a node, as the text has it, and reports whether the walk goes on.
func (w *walker) below(top *Node) bool {
	book := top.book
	for _, _, e := book.read(top.entry); e.ply > top.entry.ply; {
		n := w.borrow(top, int(e.ply-top.entry.ply)-1)
		next := book.fill(n, e)
		switch {
		case w.leavesOut(n):
			next = book.after(e)
		case !w.visit(n, int(next.at-e.at)):
			return false
		}
		e = next
	}
	return true
}

// borrow returns an empty node, with so many others between it and top.
func (w *walker) borrow(top *Node, between int) *Node {
	if between == len(w.spare) {
		w.spare = append(w.spare, new(Node))
	}
	n, parent := w.spare[between], top
	if between > 0 {
		parent = w.spare[between-1]
	}
	*n = Node{parent: parent, borrowed: true, Labels: n.Labels[:0], Properties: n.Properties[:0]}
	return n
}

// Kept returns n or, if that is borrowed, the node that its tree keeps for the same move of the book.
func (n *Node) Kept() *Node {
	if !n.borrowed {
		return n
	}
	siblings := n.parent.Kept().open()
	return siblings[slices.IndexFunc(siblings, n.is)]
}

// IsBorrowed reports whether a walk has only borrowed n from a Book.
func (n *Node) IsBorrowed() bool { return n.borrowed }

// opened is All without the nodes that are still in a Book.
func (n *Node) opened() iter.Seq[*Node] {
	return n.walk(func(n *Node) []*Node { return n.children })
}

// walk is All for the nodes that children leads to.
func (n *Node) walk(children func(*Node) []*Node) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for stack := []*Node{n}; len(stack) > 0; {
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			below := children(top) // before yield can open top, which would keep the whole book
			if !yield(top) {
				return
			}
			for _, child := range slices.Backward(below) {
				stack = append(stack, child)
			}
		}
	}
}
