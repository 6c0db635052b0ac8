package match

import (
	"maps"
	"slices"

	"sanqi/app/internal/store"
)

// A reseating is a change of players after the end of a game. It is not stored,
// and lasts while the finished branch is on the board.
type reseating struct {
	players []Player
	end     Position
}

// Reseated reports whether the Players are not those who finished the game. If
// they leave its moves, they go on in a copy.
func (m *Match) Reseated() bool { return m.reseating != nil }

// seated returns the players who make the next move.
func (m *Match) seated() []Player {
	if m.reseating != nil {
		return m.reseating.players
	}
	return m.players
}

// finished reports whether the branch on the board has a result, or the game as a whole.
func (m *Match) finished() bool {
	end := m.tree.MainEnd()
	return m.End().Result().Over || end.Result().Over || m.isEnd(end)
}

// copyIfReseated follows a move. It leaves the stored game to those who played it.
// The end showed every secret, so a copy of a game that had any is assisted.
func (m *Match) copyIfReseated() {
	if r := m.reseating; r != nil && r.end != m.End() {
		m.pinResult()
		data := m.doc.Data
		if data.Record {
			data.addHelp(helpRecord)
		}
		data.Names, data.Extra, data.Record = slices.Clone(data.Names), maps.Clone(data.Extra), false
		data.setExtra(clockKey, m.TimeControl().String())
		data.Assisted = m.beganWithSecrets()
		m.doc, m.players, m.reseating = &store.Doc[saved]{Data: data}, r.players, nil
		m.noteHelp(helpPlayers)
	}
}

// leaveReseating gives the seats back once another branch is on the board.
func (m *Match) leaveReseating() {
	if r := m.reseating; r != nil && r.end != m.End() {
		m.reseating = nil
	}
}
