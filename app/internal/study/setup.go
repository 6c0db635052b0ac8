package study

import "sanqi/rules/game"

// SetUp goes on to another position by a set-up, which write gives for the position before it. It
// takes the place of a bare set-up that is on the board, so that a position is built up as one move.
// In a book it is only tried. If the set-up is illegal, nothing changes.
func (a *Analysis) SetUp(write func(from game.State) string) (err error) {
	now := a.tree.Current()
	from := now
	if isBareSetUp(now) && (a.IsTrial() || !a.game.HasBook()) {
		from = now.Parent()
	}
	move := write(from.State())
	after, err := from.State().Play(move)
	if err != nil || after.String() == now.State().String() {
		return err
	}
	isUndone := after.String() == from.State().String()
	if a.game.HasBook() {
		if from != now {
			a.Delete()
		}
		if isUndone {
			return nil
		}
		return a.try(move)
	}
	a.change(edit{}, now, func() bool {
		if from != now {
			deleteLine(a.tree, now)
		}
		if !isUndone {
			err = a.add(move)
		}
		return err == nil
	})
	return err
}

// isBareSetUp reports whether a node is a set-up of which nothing is said, which nothing follows, and which is the last of its variations.
func isBareSetUp(n *game.Node) bool {
	if !game.IsSetUp(n.Move()) || n.Comment != "" || len(n.Labels)+len(n.Properties)+len(n.Children()) > 0 {
		return false
	}
	siblings := n.Parent().Children()
	return siblings[len(siblings)-1] == n
}
