package match

import (
	"slices"
	"strconv"

	"sanqi/rules/game"
)

// This file says where a new move goes. In a game that is played here, it becomes
// the main line. A record always keeps its own moves there, and one that has a
// result keeps its end. One that has none may be played on from its end, and what
// follows is then like any game played here.

// playedFromKey is the key of Extra that holds the length of a record's own main
// line, while somebody is playing on from its end.
const playedFromKey = "played-from"

// wasPlayed reports whether any of the main line was played here.
func (m *Match) wasPlayed() bool {
	return !m.doc.Data.Record || m.doc.Data.Extra[playedFromKey] != ""
}

// recordEnd returns the last of a record's own moves.
func (m *Match) recordEnd() *game.Node {
	line := m.tree.MainLine()
	if ply, err := strconv.ParseUint(m.doc.Data.Extra[playedFromKey], 10, 16); err == nil && int(ply) < len(line) {
		return line[ply]
	}
	return line[len(line)-1].LastChange()
}

// isEnd reports whether a record says that its game ended at a node.
func (m *Match) isEnd(n *game.Node) bool {
	return n.Final || n == m.tree.MainEnd() && m.StatedResult().Over
}

// canReopen reports whether the board shows a declaration that came with a
// record, in place of which a move may be tried.
func (m *Match) canReopen() bool {
	return m.tree.Current().Declared() && !m.wasPlayed() && m.rules.Secrecy(m.tree.Root().State()) == game.NothingHidden
}

// add makes a move at the cursor, as a variation if the line there has ended.
func (m *Match) add(move string) error {
	if now := m.tree.Current(); now.Declared() && m.canReopen() || now.Move() == game.NoMove || m.isEnd(now) {
		return m.tree.Branch(move)
	}
	return m.tree.Play(move)
}

// leadIfPlayedOn makes a move that has just been played the main line, unless it
// is a variation of a record. It is given the recordEnd from before that move.
func (m *Match) leadIfPlayedOn(end *game.Node) {
	now := m.tree.Current()
	if m.doc.Data.Record {
		if end.Final || m.StatedResult().Over || !follows(now, end) {
			return
		}
		m.doc.Data.setExtra(playedFromKey, strconv.Itoa(end.Ply()))
	}
	m.tree.Promote(now)
	m.dropBlanks(end)
}

// takeBackPlayOn is for an Undo to a node. If that takes back all that was played
// on from a record, the record ends where it did, and those moves are a variation.
func (m *Match) takeBackPlayOn(to *game.Node) {
	if !m.doc.Data.Record || !m.wasPlayed() {
		return
	}
	now, end := m.tree.Current(), m.recordEnd()
	if !follows(now, end) || follows(to, end) {
		return
	}
	if m.tree.Goto(end); m.tree.Play(game.NoMove) == nil {
		m.tree.Promote(m.tree.Current())
		m.doc.Data.setExtra(playedFromKey, "")
	}
	m.tree.Goto(now) // so that redo leads there
	m.tree.Goto(to)
	m.Save()
}

// dropBlanks deletes the ends of line after a node that no longer keep a
// variation off that line.
func (m *Match) dropBlanks(n *game.Node) {
	children := n.Children()
	for i, child := range children {
		if child.IsBlank() && (i > 0 || len(children) == 1) {
			m.tree.Delete(child)
		}
	}
}

// follows reports whether n comes after another node in its line.
func follows(n, earlier *game.Node) bool {
	return slices.Contains(lineTo(n)[:n.Ply()], earlier)
}

// lineTo returns the root and every move up to n.
func lineTo(n *game.Node) []*game.Node {
	line := make([]*game.Node, n.Ply()+1)
	for ; n != nil; n = n.Parent() {
		line[n.Ply()] = n
	}
	return line
}
