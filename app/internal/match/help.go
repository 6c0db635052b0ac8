package match

import (
	"slices"
	"strconv"
	"strings"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// The kinds of help that a saved game records.
const (
	helpAdvice  = "advice"  // a hint, or a look at the analysis or the review
	helpUndo    = "undo"    // a move was taken back
	helpPlayers = "players" // a level was changed, or the seats were
	helpRecord  = "record"  // its first moves came from a file or a link
)

// helpBookmark holds help that has changed no move, until the game is next saved.
// So a look leaves the game and its date alone. Its words are the game's Seed, and the kinds.
func helpBookmark(id string) store.Bookmark { return store.Bookmark("help." + id) }

// Helped reports whether people have had anything but a plain game against the
// computer: advice, a move taken back, other players, or a start that was set up.
func (m *Match) Helped() bool {
	data := &m.doc.Data
	if data.Record || !m.HasComputer() {
		return false
	}
	// A variation also tells of an undo in a game from a release that recorded no help.
	return data.Assisted || len(data.Help) > 0 || hasVariations(m.tree) || m.rules.IsSetUp != nil && m.rules.IsSetUp(m.tree.Root().State())
}

func hasVariations(t *game.Tree) bool {
	return slices.ContainsFunc(t.MainLine(), func(n *game.Node) bool { return len(n.Children()) > 1 })
}

// NoteAdvice records that the engine has advised a person, in a game against the
// computer that is not over.
func (m *Match) NoteAdvice() { m.bookmarkHelp(helpAdvice) }

// bookmarkHelp is for help that changes no move. It leaves a finished game alone.
func (m *Match) bookmarkHelp(kind string) {
	if !m.tree.MainEnd().Result().Over && m.noteHelp(kind) && m.ID() != "" && !m.scratch {
		m.helpBookmarked = true
		helpBookmark(m.ID()).Set(m.seedWord() + " " + strings.Join(m.doc.Data.Help, " "))
	}
}

// restoreHelp takes in the bookmark, unless it was made for an empty game that this one has replaced.
func (m *Match) restoreHelp() {
	if m.ID() == "" || !m.HasComputer() || m.tree.MainEnd().Result().Over {
		return
	}
	words := strings.Fields(helpBookmark(m.ID()).Get())
	if m.helpBookmarked = len(words) > 0; m.helpBookmarked && words[0] == m.seedWord() {
		for _, kind := range words[1:] {
			m.noteHelp(kind)
		}
	}
}

func (m *Match) seedWord() string { return strconv.FormatUint(uint64(m.doc.Data.Seed), 10) }

// noteHelp reports whether the help is news. Only a game against the computer keeps it.
func (m *Match) noteHelp(kind string) bool {
	return !m.doc.Data.Record && m.HasComputer() && m.doc.Data.addHelp(kind)
}

func (s *saved) addHelp(kind string) (added bool) {
	if added = !slices.Contains(s.Help, kind); added {
		s.Help = append(slices.Clip(s.Help), kind)
	}
	return added
}
