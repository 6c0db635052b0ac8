package game

import "slices"

// Copy returns a tree of its own with all that t holds, and the same cursor. It
// replays nothing, and shares any Book.
func (t *Tree) Copy() *Tree {
	copied := &Tree{moves: t.moves, book: t.book, keepsStates: t.keepsStates}
	var copyBelow func(n, parent *Node) *Node
	copyBelow = func(n, parent *Node) *Node {
		twin := n.copyAlone(parent)
		if n == t.current {
			copied.current = twin
		}
		for _, child := range n.children {
			next := copyBelow(child, twin)
			twin.children = append(twin.children, next)
			if child == n.visited {
				twin.visited = next
			}
		}
		return twin
	}
	copied.root = copyBelow(t.root, nil)
	return copied
}

// copyAlone returns a node like n that has no children yet.
func (n *Node) copyAlone(parent *Node) *Node {
	twin := *n
	twin.parent, twin.children, twin.visited = parent, nil, nil
	twin.Labels, twin.Properties = slices.Clone(n.Labels), slices.Clone(n.Properties)
	return &twin
}

// LineTree returns a tree that has only the line up to n, with its cursor at the end.
// It needs no Book.
func (n *Node) LineTree() *Tree {
	t := &Tree{moves: n.Ply()}
	for _, step := range n.Line() {
		twin := step.copyAlone(t.current)
		twin.forced, twin.side, twin.state = step.Forced(), step.Side(), step.state
		twin.book, twin.closed, twin.borrowed, twin.Final = nil, false, false, false
		if t.current == nil {
			t.root = twin
		} else {
			t.current.children = []*Node{twin}
		}
		t.current = twin
	}
	t.current.state = n.State()
	return t
}

// Holds reports whether t has every move of another tree, and all that the other says of each.
func (t *Tree) Holds(other *Tree) bool {
	sameBook := t.Book() != nil && other.Book() != nil && t.Book().text == other.Book().text
	return t.root.holds(other.root, sameBook)
}

func (n *Node) holds(other *Node, sameBook bool) bool {
	if n.move != other.move || !n.saysAllOf(other) {
		return false
	}
	if sameBook && n.closed && n.entry == other.entry && other.closed { // which spares opening a whole book
		return true
	}
	for _, child := range other.open() {
		held := slices.ContainsFunc(n.open(), func(own *Node) bool { return own.holds(child, sameBook) })
		if !held && !child.IsBlank() {
			return false
		}
	}
	return true
}

func (n *Node) saysAllOf(other *Node) bool {
	lacksLabel := func(l Label) bool { return !slices.Contains(n.Labels, l) }
	lacksProperty := func(p Property) bool { return !slices.ContainsFunc(n.Properties, p.equals) }
	return (other.Comment == "" || other.Comment == n.Comment) &&
		!slices.ContainsFunc(other.Labels, lacksLabel) && !slices.ContainsFunc(other.Properties, lacksProperty)
}

func (p Property) equals(other Property) bool {
	return p.Name == other.Name && slices.Equal(p.Values, other.Values)
}

// NoRules is the State of a game whose rules or pieces are not known. It accepts every move, so
// a tree that starts from it has the right shape, and nothing more.
var NoRules State = noRules{}

type noRules struct{}

func (noRules) Turn() Side                 { return First }
func (noRules) Moves() []string            { return nil }
func (noRules) Play(string) (State, error) { return NoRules, nil }
func (noRules) Result() Result             { return Result{} }
func (noRules) String() string             { return "" }
