package match

import "slices"

// The kinds of help that a saved game records.
const (
	helpAdvice  = "advice"  // a hint, or a look at the analysis or the review
	helpUndo    = "undo"    // a move was taken back
	helpPlayers = "players" // a level was changed, or the seats were
)

// NoteAdvice records that the engine has advised a person, in a game against the
// computer that is not over.
func (m *Match) NoteAdvice() { m.saveHelp(helpAdvice) }

// saveHelp is for help that changes nothing else. It leaves a finished game alone.
func (m *Match) saveHelp(kind string) {
	if !m.tree.MainEnd().Result().Over && m.noteHelp(kind) && m.ID() != "" {
		m.Save()
	}
}

// noteHelp reports whether the help is news. Only a game against the computer keeps it.
func (m *Match) noteHelp(kind string) bool {
	data := &m.doc.Data
	if data.Record || !m.HasComputer() || slices.Contains(data.Help, kind) {
		return false
	}
	data.Help = append(slices.Clip(data.Help), kind)
	return true
}
