package game

import "sanqi/rules/diag"

// A Forcer is a State that can show what a record does against the rules, such as a
// forbidden move, or moves after the end.
type Forcer interface {
	State
	// Force is Play for a move that Play refuses. It fails if the move means nothing.
	Force(move string) (State, error)
}

// force is Play, and failing that Force.
func force(s State, move string) (after State, forced bool, err error) {
	after, err = s.Play(move)
	if err == nil {
		return after, false, nil
	}
	if forcer, ok := s.(Forcer); ok {
		if after, failure := forcer.Force(move); failure == nil {
			return after, true, nil
		}
	}
	return s, true, err
}

// Force is Play for a record's move that the rules may refuse. Its node is Forced.
func (t *Tree) Force(move string) error {
	if IsDeclaration(move) || move == NoMove {
		return diag.New("tree.damaged", move)
	}
	if !t.reuse(move) {
		if err := t.add(move, true); err != nil {
			return err
		}
	}
	t.current.forced = true
	return nil
}

// Forced reports whether the move is a record's, and was made whatever the rules say.
func (n *Node) Forced() bool {
	if n.book != nil {
		n.State()
	}
	return n.forced
}
