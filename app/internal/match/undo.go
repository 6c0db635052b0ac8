package match

import (
	"slices"

	"sanqi/rules/game"
)

// Show steps to another position. The computer waits there, unless it is the
// last of its branch.
func (m *Match) Show(p Position) {
	if stays := p == m.Current(); m.tree.Goto(p.node) {
		m.uncovered, m.takeBack, m.draw = m.uncovered && stays, nil, nil
		m.computer.skipping = false
		m.followRedo()
		m.leaveReseating()
		m.saveCursor()
		m.restartComputer(p != m.End())
	}
}

// CanUndo reports whether a person has made a move on the way to the board's position.
func (m *Match) CanUndo() bool { return m.undoTarget() != nil }

// Undo goes back to before a person's last move, once any take-back that this
// means has been agreed to. The moves stay in the history.
func (m *Match) Undo() {
	if target := m.undoTarget(); target != nil {
		m.onceAgreed(target, func() {
			m.bookmarkHelp(helpUndo)
			m.takeBackPlayOn(target)
			m.moveTurnTo(target)
			m.Show(m.at(target))
		})
	}
}

func (m *Match) undoTarget() *game.Node {
	for n := m.tree.Current(); n.Parent() != nil; n = n.Parent() {
		if !m.HasComputer() || slices.ContainsFunc(m.movers(n), m.isPerson) {
			return n.Parent()
		}
	}
	return nil
}
