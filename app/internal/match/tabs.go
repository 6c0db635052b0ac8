package match

import (
	"errors"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// CatchUp takes over what another tab has added to the game. If that tab has
// dropped moves of this branch, nothing is taken over, and the next save makes a
// copy. The computer is paused by a change, as it answers a move in the tab where
// that was made. CatchUp also learns whether the last save has made a copy.
func (m *Match) CatchUp() {
	defer m.restoreHelp()
	stale := documents.Stale(m.doc)
	if m.copied = documents.Follow(m.doc) || m.copied; !stale {
		return
	}
	newer, err := load(m.rules, m.ID())
	if errors.Is(err, diag.New("store.missing")) {
		m.doc.Data.Book = "" // any book went with the game, and must be stored again with it
	}
	if err != nil {
		return
	}
	line, replaced := m.tree.Line(), !sameStart(m, newer) // as an empty game may be
	if replaced && len(line) > 1 || !holds(newer.tree, line) {
		return
	}
	moved, reseated := replaced || m.doc.Data.Moves != newer.doc.Data.Moves, !slices.Equal(m.players, newer.players)
	if moved {
		m.tree, m.clocks = newer.tree, clocks{hidden: m.clocks.hidden, elsewhere: true}
	}
	m.doc, m.players = newer.doc, newer.players
	if moved || reseated {
		m.boardChanged(true)
	}
}

// Copied reports whether a save found that another tab had changed the game, so
// that this one went on as a copy.
func (m *Match) Copied() bool { return m.copied }

// ForgetCopied is for when the user has been told that the game was Copied.
func (m *Match) ForgetCopied() { m.copied = false }

func sameStart(a, b *Match) bool {
	return a.doc.Data.Rule == b.doc.Data.Rule && a.doc.Data.Start == b.doc.Data.Start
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
