package match

import (
	"cmp"
	"maps"
	"slices"

	"sanqi/rules/game"
)

// A Study is a match whose history is edited and not played: anyone moves for
// any seat, and a new move becomes a variation. Each edit is saved, without making
// this the game that the play screen resumes.
type Study struct {
	*Match
	// IsCopy says that the game was played here, and stays as it was played.
	IsCopy bool

	name    string // for a copy of a game that has none
	deleted string // the tree before the last deletion, until the next edit
}

// NewStudy opens a match for editing, unless it has secrets. It starts after so
// many moves of the PlayedLine, or where the match stands if there is no such
// move. A copy that has no name gets the one given.
func NewStudy(m *Match, ply int, name string) (*Study, error) {
	if m.HasSecrets() {
		return nil, ErrNotAllowed
	}
	s := &Study{Match: m, IsCopy: m.ID() != "" && !m.doc.Data.Record, name: name}
	if s.IsCopy {
		var err error
		if s.Match, err = s.copyFrom(m.tree.Root().State()); err != nil {
			return nil, err
		}
	}
	if line := s.PlayedLine(); 0 <= ply && ply < len(line) {
		s.tree.Goto(line[ply].node)
	}
	s.doc.Data.Record = true
	return s, nil
}

func (s *Study) copyFrom(start game.State) (*Match, error) {
	doc, old := New(s.rules, start).doc, &s.doc.Data
	data := &doc.Data
	data.Moves, data.Name, data.Record = s.tree.String(), cmp.Or(old.Name, s.name), true
	data.Names, data.Extra = slices.Clone(old.Names), maps.Clone(old.Extra)
	return replay(s.rules, doc)
}

// ChangeStart goes on in a game of its own, with the same moves from another
// start, unless that makes one of them illegal.
func (s *Study) ChangeStart(start game.State) error {
	changed, err := s.copyFrom(start)
	if err == nil {
		s.Match, s.deleted = changed, ""
	}
	return err
}

// Add plays moves from the position on the board, up to the first that is illegal.
func (s *Study) Add(moves ...string) (err error) {
	from := s.tree.Current()
	for i := 0; i < len(moves) && err == nil; i++ {
		err = s.tree.Play(moves[i])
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

// Promote makes the line that leads to the board's position the main line.
func (s *Study) Promote() {
	s.tree.Promote(s.tree.Current())
	s.edited()
}

// Delete removes the move on the board, and all that follows it.
func (s *Study) Delete() {
	if before := s.tree.String(); s.tree.Delete(s.tree.Current()) {
		s.edited()
		s.deleted = before
	}
}

// CanRestore reports whether the last edit was a deletion.
func (s *Study) CanRestore() bool { return s.deleted != "" }

// Restore undoes the last edit, if it was a deletion.
func (s *Study) Restore() {
	if s.CanRestore() {
		s.tree, _ = game.ParseTree(s.tree.Root().State(), s.deleted) // a tree reads its own text
		s.edited()
	}
}

func (s *Study) edited() {
	s.deleted = ""
	s.Save()
}
