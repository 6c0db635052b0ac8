package session

import (
	"slices"

	"sanqi/rules/game"
)

// CatchUp takes over what another tab has added to the game, and reports
// whether that changed the board. If the other tab has only looked at other
// moves, the board stays. If it has dropped moves of this branch, nothing is
// taken over, and the next Save makes a copy.
func (s *Session) CatchUp() (moved bool) {
	if !s.Stale() {
		return false
	}
	newer, err := Open(s.ID())
	if err != nil || !holds(newer.Tree, s.Tree.Line()) {
		return false
	}
	moved = !sameNodes(s.Tree, newer.Tree)
	if s.Saved, s.doc = newer.Saved, newer.doc; moved {
		s.Tree = newer.Tree
	}
	return moved
}

// holds reports whether t has the moves of a line of another tree.
func holds(t *game.Tree, line []*game.Node) bool {
	n := t.Root()
	for _, step := range line[1:] {
		i := slices.IndexFunc(n.Children(), func(child *game.Node) bool { return child.Move() == step.Move() })
		if i < 0 {
			return false
		}
		n = n.Children()[i]
	}
	return true
}

// sameNodes reports whether two trees differ at most in their cursors.
func sameNodes(a, b *game.Tree) bool {
	return slices.EqualFunc(slices.Collect(a.Root().All()), slices.Collect(b.Root().All()), func(m, n *game.Node) bool {
		return m.Move() == n.Move() && m.Ply() == n.Ply() && m.Comment == n.Comment && slices.Equal(m.Labels, n.Labels)
	})
}

// Succeed lets a game that is not stored yet take the place of one in which
// nothing has happened, so that empty games do not pile up.
func (s *Session) Succeed(old *Session) {
	if s.ID() == "" && old.Moves == "" && old.Name == "" && !old.Record && !old.Stale() {
		doc := *old.doc
		doc.Data = *s.Saved
		s.Saved, s.doc = &doc.Data, &doc
	}
}
