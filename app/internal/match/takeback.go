package match

import (
	"slices"

	"sanqi/rules/game"
)

// A takeBack is an Undo, a move or a Resume that would take back a move which
// revealed something. It waits until every person has agreed.
type takeBack struct {
	to      *game.Node // where the game is to go on from
	then    func()
	awaited []game.Seat
	paused  bool // the computer was, before
}

// Assisted reports whether a move that revealed something has ever been taken back.
func (m *Match) Assisted() bool { return m.doc.Data.Assisted }

// Awaited returns the people who have still to agree to a take-back, or nil if
// none is asked for. Until then the computer waits and the cover stays on.
func (m *Match) Awaited() []game.Seat {
	if m.takeBack == nil {
		return nil
	}
	return slices.Clone(m.takeBack.awaited)
}

// Agree takes one person's consent to the take-back. With the last, the game is
// marked as Assisted, and what was asked for is done.
func (m *Match) Agree(seat game.Seat) {
	t := m.takeBack
	if t == nil {
		return
	}
	if t.awaited = slices.DeleteFunc(t.awaited, func(s game.Seat) bool { return s == seat }); len(t.awaited) > 0 {
		return
	}
	m.takeBack, m.doc.Data.Assisted = nil, true
	m.standUpTo(t.to)
	m.SaveAsCurrent()
	t.then()
}

// Decline drops the take-back, and leaves the game as it was.
func (m *Match) Decline() {
	if t := m.takeBack; t != nil {
		m.takeBack = nil
		m.restartComputer(t.paused)
	}
}

// onceAgreed calls then, which goes on from a node: now, or when people have agreed.
func (m *Match) onceAgreed(to *game.Node, then func()) {
	if m.Decline(); !m.needsAgreement(to) {
		then()
		return
	}
	asked := &takeBack{to: to, then: then, awaited: People(m.players), paused: m.computer.paused}
	m.boardChanged(true) // the others are about to look at the device
	m.takeBack = asked
	m.syncClock()
}

// playOn makes a person's move, once any take-back that this means has been
// agreed to. An illegal move is refused without asking.
func (m *Match) playOn(move string) error {
	now := m.tree.Current()
	if now.Result().Over || !m.needsAgreement(now) {
		return m.play(move)
	}
	if err := game.NewTree(now.State()).Play(move); err != nil {
		return err
	}
	m.onceAgreed(now, func() { m.computer.failure = m.play(move) })
	return nil
}

// needsAgreement reports whether going on from a node takes back a move that
// revealed something, as the last move of a game reveals everything. A record
// loses no move by it, nor does a game that goes on in a copy. One who plays
// alone has to agree only once.
func (m *Match) needsAgreement(to *game.Node) bool {
	data, people := &m.doc.Data, len(People(m.players))
	if !m.beganWithSecrets() || data.Record || m.Reseated() || people == 0 || people == 1 && data.Assisted {
		return false
	}
	dropped := m.mainLineAfter(to)
	dropped = dropped[:len(dropped)-min(max(data.TakenBack, 0), len(dropped))]
	return slices.ContainsFunc(dropped, func(n *game.Node) bool {
		return m.rules.Reveals == nil || n.Result().Over || m.rules.Reveals(n.State())
	})
}

func (m *Match) beganWithSecrets() bool {
	return m.rules.Secrecy(m.tree.Root().State()) != game.NothingHidden
}

// standUpTo notes that the game goes on from a node, so that nobody is asked
// again about the moves beyond it.
func (m *Match) standUpTo(n *game.Node) {
	if m.doc.Data.Assisted {
		m.doc.Data.TakenBack = len(m.mainLineAfter(n))
	}
}

// mainLineAfter returns the moves of the main line that do not lead to a node.
func (m *Match) mainLineAfter(n *game.Node) []*game.Node {
	line := m.tree.MainLine()
	for n.Ply() >= len(line) || line[n.Ply()] != n {
		n = n.Parent()
	}
	return line[n.Ply()+1:]
}
