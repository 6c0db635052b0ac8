package game

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
)

// The limits of a Tree.
const (
	MaxMoves    = 200_000 // in all variations together, apart from those of its Book
	MaxPly      = 10_000  // in one line
	MaxChildren = 10_000  // from one position
)

// A Tree is a game with its variations and comments, and a cursor that stands
// on one node. It holds only legal moves, and those that are Forced. A method that is
// given a node of another tree, or a deleted or borrowed one, does nothing and reports false.
type Tree struct {
	root, current *Node
	moves         int
	book          *Book
	keepsStates   bool
}

// NewTree returns a game in which no move has been played.
func NewTree(start State) *Tree {
	root := &Node{state: start}
	return &Tree{root: root, current: root}
}

// Root returns the node of the start.
func (t *Tree) Root() *Node { return t.root }

// Current returns the node at the cursor.
func (t *Tree) Current() *Node { return t.current }

// Line returns the root and every move of the current branch: up to the
// cursor, and on as far as Forward leads. A node's Ply is its index.
func (t *Tree) Line() []*Node { return t.root.follow((*Node).next) }

// MainEnd returns the last node of MainLine.
func (t *Tree) MainEnd() *Node { return t.root.end((*Node).main) }

// MainLine returns the root, its first child, the first child of that, and so on.
func (t *Tree) MainLine() []*Node { return t.root.follow((*Node).main) }

// Play makes a move, or a declaration, at the cursor and moves the cursor to
// it. A move that is there already is reused, unless it is NoMove or a set-up;
// a new one becomes the last variation. On an error, which is a
// *diag.Diagnostic, nothing changes.
func (t *Tree) Play(move string) error {
	if t.reuse(move) {
		return nil
	}
	return t.add(move, false)
}

// reuse goes to the child that has a move, and reports whether there is one.
func (t *Tree) reuse(move string) bool {
	parent := t.current
	i := slices.IndexFunc(parent.open(), func(child *Node) bool { return child.move == move })
	if i < 0 || strings.HasPrefix(move, NoMove) {
		return false
	}
	parent.visited = parent.children[i]
	t.stand(parent.visited)
	return true
}

// add makes a new child at the cursor, and goes there.
func (t *Tree) add(move string, mayForce bool) (err error) {
	parent := t.current
	child := &Node{move: move, parent: parent, state: parent.state, side: parent.state.Turn()}
	child.place()
	switch {
	case parent.Declared(), child.Declared() && parent.Result().Over:
		return diag.New("game.over")
	case t.moves >= MaxMoves:
		return diag.New("tree.too-many-moves", MaxMoves)
	case child.ply > MaxPly:
		return diag.New("tree.too-deep", MaxPly)
	case len(parent.open()) >= MaxChildren:
		return diag.New("tree.too-wide", MaxChildren)
	case move == NoMove, child.Declared():
	case mayForce:
		child.state, child.forced, err = force(parent.state, move)
	default:
		child.state, err = parent.state.Play(move)
	}
	if err != nil {
		return err
	}
	parent.children, parent.visited = append(parent.children, child), child
	t.moves++
	t.stand(child)
	return nil
}

// Branch is Play for a line that is to keep its end: the move becomes a variation
// even there. It stands beside the declaration or the NoMove that ends the line,
// and a line that has neither is given a NoMove.
func (t *Tree) Branch(move string) error {
	from := t.current
	var end *Node
	switch {
	case len(from.open()) > 0:
	case from.Declared(), from.move == NoMove:
		t.Back()
	default:
		if err := t.Play(NoMove); err != nil {
			return err
		}
		end = t.current
		t.Back()
	}
	err := t.Play(move)
	if err != nil {
		t.Delete(end)
		t.stand(from)
	}
	return err
}

// Back undoes a move, which stays in the tree. It reports false at the root.
func (t *Tree) Back() bool {
	if t.current == t.root {
		return false
	}
	t.stand(t.current.parent)
	return true
}

// Forward redoes the move last visited from the cursor, or else the main one.
// It reports false at the end of a line.
func (t *Tree) Forward() bool {
	next := t.current.next()
	if next == nil {
		return false
	}
	t.current.visited = next
	t.stand(next)
	return true
}

// Goto moves the cursor to n.
func (t *Tree) Goto(n *Node) bool {
	if !t.holds(n) {
		return false
	}
	t.stand(n)
	for ; n != t.root; n = n.parent {
		n.parent.visited = n
	}
	return true
}

// Rewind moves the cursor to the root and forgets which variations were
// visited, so that Forward follows main lines everywhere.
func (t *Tree) Rewind() {
	t.stand(t.root)
	for n := range t.root.opened() {
		n.visited = nil
	}
}

// Delete removes n and all that follows it. A cursor that stood there moves to
// the parent of n. The root cannot be deleted.
func (t *Tree) Delete(n *Node) bool {
	if n == t.root || !t.holds(n) {
		return false
	}
	parent := n.parent
	for gone := range n.opened() {
		if gone.book == nil {
			t.moves--
		}
		if gone == t.current {
			t.stand(parent)
		}
	}
	parent.children = slices.DeleteFunc(parent.children, func(child *Node) bool { return child == n })
	if parent.visited == n {
		parent.visited = nil
	}
	n.state, n.side, n.parent = n.State(), n.Side(), nil // whoever still holds n can go on reading it
	return true
}

// Promote makes the line that leads to n the main line. The other variations
// keep their order, and the cursor stays.
func (t *Tree) Promote(n *Node) bool {
	if !t.holds(n) {
		return false
	}
	for ; n != t.root; n = n.parent {
		siblings := n.parent.children
		copy(siblings[1:], siblings[:slices.Index(siblings, n)])
		siblings[0] = n
	}
	return true
}

func (t *Tree) holds(n *Node) bool { return n != nil && !n.borrowed && n.end((*Node).Parent) == t.root }

// stand moves the cursor, and with it the one State kept between checkpoints.
func (t *Tree) stand(n *Node) {
	state := n.State()
	if t.current.ply%checkpoint != 0 && !t.keepsStates {
		t.current.state = nil
	}
	t.current, n.state = n, state
}

// KeepStates makes every node keep its State, for a small tree that is often read whole.
func (t *Tree) KeepStates() {
	t.keepsStates = true
	for n := range t.root.opened() {
		n.state = n.State()
	}
}
