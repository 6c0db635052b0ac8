package match

import (
	"slices"

	"sanqi/rules/game"
)

// A Study is a match whose history is edited and not played: anyone moves for
// any seat, and a new move becomes a variation. Each edit is saved, without making
// this the game that the play screen resumes.
type Study struct {
	*Match
	// IsCopy says that the game was played here, and stays as it was played. Every
	// study of that game is in the same copy.
	IsCopy bool

	played  *Match   // the game of which this is that copy, or nil
	freeID  string   // for the copy, once there is something to store
	name    string   // for a copy of a game that has none
	deleted []string // the tree before each of the latest deletions, until another kind of edit
	trial   trial
}

// NewStudy opens a match for editing, unless it has secrets. It starts after so
// many moves of the PlayedLine, or where the match stands if there is no such
// move. A copy that has no name gets the one given. It may wait for storage.
func NewStudy(m *Match, ply int, name string) (*Study, error) {
	if m.HasSecrets() {
		return nil, ErrNotAllowed
	}
	m.NoteAdvice()
	s := &Study{Match: m, IsCopy: m.ID() != "" && m.wasPlayed(), name: name}
	shown := m.tree.Current()
	if line := m.PlayedLine(); 0 <= ply && ply < len(line) {
		shown = line[ply].node
	}
	if s.IsCopy {
		s.played = m
		if err := s.openCopy(); err != nil {
			return nil, err
		}
		s.showSame(shown)
	} else {
		s.tree.Goto(shown)
	}
	s.doc.Data.Record = true
	return s, nil
}

// CatchUp is that of a Match. A copy that is not stored yet follows the played
// game instead, and any copy of it that another tab stores. CatchUp reports
// whether the history has changed.
func (s *Study) CatchUp() (changed bool) {
	old, tree := s.Match, s.tree
	if s.played == nil || s.ID() != "" {
		s.Match.CatchUp()
	} else {
		before := s.played.tree
		if s.played.CatchUp(); s.openCopy() != nil || s.ID() == "" && s.played.tree == before {
			s.Match = old
		} else if s.played.tree == before {
			s.showSame(tree.Current())
		}
	}
	if changed = s.tree != tree; changed {
		s.deleted = nil // restoring would undo the other tab's edits too
	}
	return changed
}

// ChangeStart goes on in a game of its own, with the same moves from another
// start, unless that makes one of them illegal.
func (s *Study) ChangeStart(start game.State) error {
	changed, err := s.copyOf(s.Match, start)
	if err == nil {
		s.Match, s.played, s.freeID, s.deleted = changed, nil, "", nil
		if s.HasBook() { // an address may be too short for it
			s.Save()
		}
	}
	return err
}

// CanAdd reports whether a move can be made on the board. After a declaration it
// is made in place of that.
func (s *Study) CanAdd() bool { return !s.tree.Current().State().Result().Over }

// Add plays moves from the position on the board, up to the first that is
// illegal. After the end of a record they are a variation.
func (s *Study) Add(moves ...string) (err error) {
	from := s.tree.Current()
	for i := 0; i < len(moves) && err == nil; i++ {
		err = s.add(moves[i])
	}
	if s.tree.Current() != from {
		s.edited()
	}
	return err
}

// SetComment changes the comment of the move on the board.
func (s *Study) SetComment(text string) {
	s.tree.Current().Comment = text
	s.edited()
}

// SetLabel writes a text on a point of a position, or for "" removes what is there.
func (s *Study) SetLabel(at Position, label game.Label) {
	at.node.Labels = slices.DeleteFunc(at.node.Labels, func(l game.Label) bool { return l.Point == label.Point })
	if label.Text != "" {
		at.node.Labels = append(at.node.Labels, label)
	}
	s.edited()
}

// SetProperties changes what else is said of the move on the board.
func (s *Study) SetProperties(properties []game.Property) {
	s.tree.Current().Properties = properties
	s.edited()
}

// Promote makes the line that leads to the board's position the main line.
func (s *Study) Promote() {
	s.pinResult()
	s.tree.Promote(s.tree.Current())
	s.edited()
}

// Delete removes the move on the board, and all that follows it.
func (s *Study) Delete() {
	s.pinResult()
	if before := s.tree.Changes(); s.tree.Delete(s.tree.Current()) {
		s.dropBlanks(s.tree.Current())
		s.deleted = append(s.deleted, before)
		s.save()
	}
}

// CanRestore reports whether the last edit was a deletion.
func (s *Study) CanRestore() bool { return len(s.deleted) > 0 }

// Restore undoes the last edit, if it was a deletion. It can go back through several.
func (s *Study) Restore() {
	if last := len(s.deleted) - 1; last >= 0 {
		s.doc.Data.Moves = s.deleted[last]
		s.tree, _ = s.doc.Data.parse(s.tree.Root().State(), s.tree.Book()) // a tree reads its own text
		s.deleted = s.deleted[:last]
		s.save()
	}
}

func (s *Study) edited() {
	s.deleted = nil
	s.save()
}

func (s *Study) save() {
	s.trial = trial{}
	if s.ID() == "" {
		s.doc.ID = s.freeID
	}
	s.Save()
}
