package game

import (
	"slices"

	"sanqi/rules/diag"
)

// A History is a tree of moves as one viewer may see it. It hands out Positions,
// which cannot change the tree.
type History struct {
	tree *Tree

	rules  Definition
	viewer Seat
	secret bool

	facts map[*Node]*Facts // nil unless the tree starts from NoRules
}

// Facts are all that a viewer knows of a position, beside the moves that led to it.
type Facts struct {
	View        View
	Seating     Seating
	Result      Result
	Mover       Seat        // which made the move, or Nobody at the start
	Side        Side        // whose move it was
	Declaration Declaration // if the move was none on the board
}

// History returns a tree as a seat, or Nobody, may see it.
func (d Definition) History(t *Tree, viewer Seat) *History {
	return &History{tree: t, rules: d, viewer: viewer, secret: d.Hides(t) != NothingHidden}
}

// HistoryFromFacts returns the history of one who has only been told of a game, and holds no State.
// It takes the text of a tree, and the Facts of each node in the order of Node.All.
func HistoryFromFacts(moves string, facts []*Facts) (*History, error) {
	tree, err := ParseTree(NoRules, moves)
	if err != nil {
		return nil, err
	}
	nodes := slices.Collect(tree.root.All())
	if len(nodes) != len(facts) {
		return nil, diag.New("tree.damaged", "")
	}
	h := &History{tree: tree, secret: true, facts: make(map[*Node]*Facts, len(nodes))}
	for i, n := range nodes {
		h.facts[n] = facts[i]
	}
	return h, nil
}

// Of returns the position at a node of the history's tree.
func (h *History) Of(n *Node) Position { return Position{h, n} }

// All returns the position at each of some nodes.
func (h *History) All(nodes []*Node) []Position {
	positions := make([]Position, len(nodes))
	for i, n := range nodes {
		positions[i] = h.Of(n)
	}
	return positions
}

// At returns the position to which a path leads, if there is one.
func (h *History) At(path Path) (Position, bool) {
	n := h.tree.At(path)
	return h.Of(n), n != nil
}

// Start returns the position before the first move.
func (h *History) Start() Position { return h.Of(h.tree.root) }

// String returns the text of the tree.
func (h *History) String() string { return h.tree.String() }
