package match

import (
	"slices"

	"sanqi/rules/game"
)

// secrecy says what is hidden now. The end of the branch on the board shows everything.
func (m *Match) secrecy() game.Secrecy {
	secrecy := m.rules.Secrecy(m.tree.Root().State())
	if secrecy == game.NothingHidden || m.End().Result().Over {
		return game.NothingHidden
	}
	return secrecy
}

// HasSecrets reports whether the game holds something that a player must not see.
// It then has no State and no link, and cannot be exported or studied.
func (m *Match) HasSecrets() bool { return m.secrecy() != game.NothingHidden }

// ViewsDiffer reports whether the game has secrets, and the seats know different things.
func (m *Match) ViewsDiffer() bool { return m.secrecy() == game.HiddenBySeat }

// KeepsSecrets reports whether people at this device know different things.
func (m *Match) KeepsSecrets() bool {
	people := People(m.seated())
	return len(people) > 1 && m.ViewsDiffer() && slices.ContainsFunc(people, func(seat game.Seat) bool { return !m.seeAlike(seat, people[0]) })
}

func (m *Match) seeAlike(a, b game.Seat) bool {
	return a == b || m.rules.SeeAlike != nil && m.rules.SeeAlike(m.tree.Root().State(), a, b)
}

// SecretsWereShown reports whether a game that has secrets goes on after another
// of its branches has ended, which showed everything.
func (m *Match) SecretsWereShown() bool {
	if !m.HasSecrets() {
		return false
	}
	for n := range m.tree.Root().All() {
		if len(n.Children()) == 0 && n.Result().Over {
			return true
		}
	}
	return false
}

// Covered reports whether the device is changing hands, as it is after every
// change of the board between people whose views differ. The match then takes no
// move and gives no hint, since either could give a secret away.
func (m *Match) Covered() bool {
	return !m.uncovered && m.KeepsSecrets() && m.Holder() != game.Nobody
}

// Uncover says that the Holder has the device. It takes the position over which
// the cover was drawn, so that a late tap cannot lift the next one.
func (m *Match) Uncover(at Position) {
	if at == m.Current() && m.takeBack == nil && m.DrawAwaited() == nil {
		m.uncovered = true
		m.takeOverTurn()
		m.syncClock()
	}
}

// viewer returns the seat whose view may be drawn.
func (m *Match) viewer() game.Seat {
	if m.Covered() {
		return game.Nobody
	}
	return m.Holder()
}

// A Note is a text that each seat keeps for itself, such as its guesses. It
// holds, for every seat, the name under which that seat's is stored. Seats that
// see alike share theirs.
type Note []string

func (m *Match) noteName(note Note, seat game.Seat) string {
	first := game.Seat(0)
	for !m.seeAlike(first, seat) {
		first++
	}
	return note[first]
}

// Note returns the note of the seat that is looking, or "".
func (m *Match) Note(note Note) string {
	if seat := m.viewer(); seat != game.Nobody {
		return m.doc.Data.Extra[m.noteName(note, seat)]
	}
	return ""
}

// SetNote changes and saves the note of the seat that is looking, if one is.
func (m *Match) SetNote(note Note, text string) {
	if seat := m.viewer(); seat != game.Nobody {
		m.doc.Data.setExtra(m.noteName(note, seat), text)
		m.SaveAsCurrent()
	}
}
