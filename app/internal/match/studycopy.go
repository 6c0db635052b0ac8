package match

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// copiedKey is the key of Extra that holds, in the copy of a played game, a
// checksum of the moves that it last took from that game.
const copiedKey = "copied"

// copyID returns the ID of the one copy in which a played game is studied. A game
// that takes the place of an empty one has its ID, but not its seed.
func copyID(played *Match) string {
	data := &played.doc.Data
	return played.ID() + "-" + checksum(fmt.Sprint(data.Seed, data.Rule, data.Start))
}

// openCopy goes to the copy of the played game, and gives it any moves that have
// been played since it was made. If there is none, it begins one.
func (s *Study) openCopy() error {
	kept, err := Open(s.played.rules, copyID(s.played))
	if s.freeID = ""; errors.Is(err, diag.New("store.missing")) {
		s.freeID = copyID(s.played)
	}
	if err != nil { // one that cannot be read stays as it is
		if kept, err = s.copyOf(s.played, s.played.tree.Root().State()); err != nil {
			return err
		}
	}
	s.Match = kept
	s.doc.Data.setExtra(playedFromKey, "")

	var moves []string
	for _, n := range lineTo(s.played.tree.MainEnd().LastChange())[1:] { // wherever one has looked since
		moves = append(moves, n.Move())
	}
	sum := checksum(fmt.Sprint(moves))
	isBehind := s.doc.Data.Extra[copiedKey] != sum
	if s.doc.Data.setExtra(copiedKey, sum); isBehind && s.ID() != "" {
		s.takeMainLine(moves)
		s.Save()
	}
	return nil
}

// takeMainLine adds a line from the start and makes it the main one. Nothing is removed.
func (s *Study) takeMainLine(moves []string) {
	s.tree.Goto(s.tree.Root())
	for _, move := range moves {
		if child := childBy(s.tree.Current(), move); child != nil {
			s.tree.Goto(child)
		} else if s.tree.Play(move) != nil { // the tree is full
			break
		}
	}
	s.tree.Promote(s.tree.Current())
}

// copyOf returns a record that is not stored yet, with the moves of m from some start.
func (s *Study) copyOf(m *Match, start game.State) (*Match, error) {
	doc, old := New(m.rules, start).doc, &m.doc.Data
	data := &doc.Data
	data.Moves, data.Book, data.Name, data.Record = m.tree.Changes(), old.Book, cmp.Or(old.Name, s.name), true
	data.Names, data.Extra = slices.Clone(old.Names), maps.Clone(old.Extra)
	data.setExtra(playedFromKey, "")
	return replay(m.rules, doc, m.tree.Book())
}

// showSame goes to the moves that lead to a node of another tree, as far as it has them.
func (s *Study) showSame(other *game.Node) {
	n := s.tree.Root()
	for _, step := range lineTo(other)[1:] {
		child := childBy(n, step.Move())
		if child == nil {
			break
		}
		n = child
	}
	s.tree.Goto(n)
}

// childBy returns the node to which a move leads from n, or nil.
func childBy(n *game.Node, move string) *game.Node {
	for _, child := range n.Children() {
		if child.Move() == move {
			return child
		}
	}
	return nil
}
