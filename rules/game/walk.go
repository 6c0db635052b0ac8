package game

import (
	"iter"
	"slices"
)

// All yields n and every node below it, each before its children and a main
// line before its variations.
//
// A node that is still in a Book is made for the occasion, and the tree does not
// keep it. It can be read and given to Goto, but a change to it is lost.
func (n *Node) All() iter.Seq[*Node] {
	return n.walk(func(n *Node) []*Node {
		if !n.closed {
			return n.children
		}
		children := n.book.children(n)
		for _, child := range children {
			child.loose = true
		}
		return children
	})
}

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
