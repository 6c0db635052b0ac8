package match

import "sanqi/rules/game"

// A trial is a line that Restate has just added.
type trial struct {
	first, last *game.Node // first is nil if the tree had all of it
}

// Restate goes to another form of the position on the board, such as its mirror image,
// by moves from the start. Those that are new are a variation, and the last of them gets
// the labels and the properties. They become the main line only of a bare line of moves
// with no result. When one Restate follows another, it takes the place of that.
// If a move is illegal, nothing changes.
func (s *Study) Restate(moves []string, labels []game.Label, properties []game.Property) error {
	check := game.NewTree(s.tree.Root().State())
	for _, move := range moves {
		if err := check.Play(move); err != nil {
			return err
		}
	}
	follows := s.trial.last == s.tree.Current()
	leads := s.tree.Current() == s.tree.MainEnd()
	if follows {
		s.tree.Delete(s.trial.first)
	}
	leads = leads && !s.HasBook() && !hasVariations(s.tree) && !s.isEnd(s.tree.MainEnd())

	var added trial
	s.tree.Goto(s.tree.Root())
	for _, move := range moves {
		isNew := game.IsSetUp(move) || childBy(s.tree.Current(), move) == nil
		if err := s.add(move); err != nil { // the tree is full
			s.edited()
			return err
		}
		if isNew && added.first == nil {
			added.first = s.tree.Current()
		}
	}
	if added.last = s.tree.Current(); added.first != nil {
		added.last.Labels, added.last.Properties = labels, properties
	}
	if leads {
		s.tree.Promote(added.last)
	}
	s.edited()
	s.trial = added
	return nil
}
