package game

import (
	"slices"
	"strings"
)

// NoMove is a move that changes nothing, not even the turn. A Tree understands
// it in every game. Its node holds what a record says between moves, or stands
// for the end of a line, so that the moves beside it are variations.
//
// NoMove followed by lower-case letters, digits and hyphens is a set-up: a move
// by which a record, and never a player, puts pieces on the board or takes them
// off. A State need not accept any, and lists none among its Moves.
const NoMove = "S"

// IsSetUp reports whether a move is a set-up.
func IsSetUp(move string) bool { return move != NoMove && strings.HasPrefix(move, NoMove) }

// A Property is something that a record says of a node, which a Tree only keeps.
type Property struct {
	Name   string // capital letters
	Values []string
}

// A Label is a short text on a point of the board.
type Label struct {
	Point Point
	Text  string
}

// A Node is one move of a Tree, or at the root its start.
type Node struct {
	Comment string
	Labels  []Label
	// Properties are in the record's order, and may repeat a name.
	Properties []Property
	// Final says that the game of a record ended here, whatever the board shows.
	Final bool

	move     string
	parent   *Node
	children []*Node
	visited  *Node // the child last visited, if any
	state    State // nil except at the cursor, at checkpoints, and once a book's node has needed it
	ply      int16
	number   int16
	side     Side
	forced   bool

	book     *Book // nil unless the node came from one
	entry    entry // in the book
	size     int32 // how many moves follow it there; not known if it is borrowed
	closed   bool  // its children are still in the book
	borrowed bool  // a walk has made it, and its parent does not hold it
}

// checkpoint is the distance in moves between the nodes that keep their State.
// The others replay from the last of those, so that a large tree stays small.
const checkpoint = 16

// Move returns the move that leads to n, or "" at the root.
func (n *Node) Move() string { return n.move }

// Side returns the side that made the move. It means nothing at the root.
func (n *Node) Side() Side {
	switch result := DeclaredResult(n.move); {
	case result.Over && !result.Drawn:
		return result.Winner.Other()
	case n.book != nil && n.parent != nil:
		return n.parent.State().Turn()
	}
	return n.side
}

// place gives n its ply and its number, from its parent's.
func (n *Node) place() {
	n.ply, n.number = n.parent.ply+1, n.parent.number+1
	if IsSetUp(n.move) {
		n.number = 0
	} else if n.move == NoMove || IsChoice(n.move) || IsEvent(n.move) {
		n.number = n.parent.number
	}
}

// Ply returns the number of the move, counted from 1. The root's is 0.
func (n *Node) Ply() int { return int(n.ply) }

// Number returns the number that people give the move. It is the Ply, except
// that NoMove, a Choice and an Event do not count, and that a set-up starts again from 0.
func (n *Node) Number() int { return int(n.number) }

// LastChange returns n or, if that is NoMove, the last node before it that is not.
func (n *Node) LastChange() *Node {
	for n.move == NoMove && n.parent != nil {
		n = n.parent
	}
	return n
}

// IsBlank reports whether n is NoMove and holds nothing: no text and no further move.
func (n *Node) IsBlank() bool { return n.move == NoMove && !n.HasNotes() && n.IsLeaf() }

// HasNotes reports whether n has a comment, a label or a property.
func (n *Node) HasNotes() bool { return n.Comment != "" || len(n.Labels)+len(n.Properties) > 0 }

// Parent returns the node before n, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the moves that follow n: the main one, then the variations.
func (n *Node) Children() []*Node { return slices.Clone(n.open()) }

// IsLeaf reports whether no move follows n. Unlike Children, it takes nothing from a Book.
func (n *Node) IsLeaf() bool { return len(n.children) == 0 && !n.closed }

// HasLaterSibling reports whether a variation follows n among the children of its parent.
func (n *Node) HasLaterSibling() bool {
	if n.borrowed {
		return n.book.hasLaterSibling(n.entry)
	}
	return n.parent != nil && n.parent.children[len(n.parent.children)-1] != n
}

// open returns the children, which it first takes from the book if they are still there.
func (n *Node) open() []*Node {
	if n.closed {
		n.children, n.closed = n.book.children(n), false
	}
	return n.children
}

// Size returns the number of nodes below n.
func (n *Node) Size() (size int) {
	if n.borrowed {
		return int(n.book.after(n.entry).number - n.entry.number - 1)
	}
	for below := range n.opened() {
		size += len(below.children)
		if below.closed {
			size += int(below.size)
		}
	}
	return size
}

// State returns the position after the move, of the same type as the tree's
// start. After a declaration it is the position before that, whose own
// Result is that of a game that goes on.
func (n *Node) State() State {
	if n.state != nil {
		return n.state
	}
	unknown := make([]*Node, 0, checkpoint)
	for ; n.state == nil; n = n.parent {
		unknown = append(unknown, n)
	}
	state := n.state
	for _, next := range slices.Backward(unknown) {
		state = next.replay(state)
	}
	return state
}

// replay returns the state after the move of n, given the one before.
func (n *Node) replay(before State) State {
	if n.Declared() || n.move == NoMove {
		return before
	}
	after, forced, err := force(before, n.move)
	switch {
	case n.book != nil:
		n.state, n.forced = after, forced
	case err != nil:
		panic("game: a State refuses a move that it once accepted: " + err.Error())
	}
	return after
}

// Result says how the game stands at n, declarations included.
func (n *Node) Result() Result {
	if result := DeclaredResult(n.move); result.Over {
		return result
	}
	return n.State().Result()
}

// main returns the first child, or nil.
func (n *Node) main() *Node {
	if children := n.open(); len(children) > 0 {
		return children[0]
	}
	return nil
}

// next returns the child that redo leads to, or nil.
func (n *Node) next() *Node {
	if n.visited != nil {
		return n.visited
	}
	return n.main()
}

// follow returns n and the nodes that step leads to from it, one after another.
func (n *Node) follow(step func(*Node) *Node) []*Node {
	var line []*Node
	for ; n != nil; n = step(n) {
		line = append(line, n)
	}
	return line
}

// end returns the last node that follow does.
func (n *Node) end(step func(*Node) *Node) *Node {
	for step(n) != nil {
		n = step(n)
	}
	return n
}
