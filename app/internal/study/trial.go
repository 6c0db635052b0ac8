package study

import "sanqi/rules/game"

// This file holds the moves that are only tried in a book.

// try makes a move that is not stored. Earlier moves of that kind stay only if they lead to it.
func (a *Analysis) try(move string) error {
	if _, err := a.tree.Current().State().Play(move); err != nil {
		return err
	}
	a.keepTrialTo(a.tree.Current())
	if a.trial != nil {
		for _, abandoned := range a.tree.Current().Children() {
			a.tree.Delete(abandoned)
		}
	}
	from := a.tree.Current()
	if from.Declared() || from.Move() == game.NoMove {
		from = from.Parent() // where the move may go, and may be already
	}
	known := from.Child(move)
	err := a.add(move)
	if err == nil && a.trial == nil && a.tree.Current() != known {
		a.trial = a.tree.Current()
	}
	a.afterStep()
	return err
}

func (a *Analysis) dropTrial() {
	if a.trial != nil {
		a.deleteTried(a.tree)
		a.trial = nil
	}
}

// deleteTried removes from a tree what the stored one lacks where the trial begins: the tried
// moves, and any end of line that was put beside them.
func (a *Analysis) deleteTried(tree *game.Tree) {
	fork, stored := a.trial.Parent().Path(), a.game.Start()
	for _, variation := range fork {
		stored = stored.Next()[variation]
	}
	for _, added := range tree.At(fork).Children()[len(stored.Next()):] {
		tree.Delete(added)
	}
}

// keepTrialTo drops the tried moves, unless they lead to a node.
func (a *Analysis) keepTrialTo(n *game.Node) {
	if a.trial != nil && !a.trial.LeadsTo(n) {
		a.dropTrial()
	}
}

// IsTrial reports whether the position on the board has been reached by moves that are only tried.
func (a *Analysis) IsTrial() bool { return a.trial != nil && a.trial.LeadsTo(a.tree.Current()) }

// KeepTrial stores those moves.
func (a *Analysis) KeepTrial() {
	if a.IsTrial() {
		a.annotate(edit{}, a.tree.Current(), func() {})
	}
}

// withoutTrial returns the text of the tree as it is stored, with the present cursor.
func (a *Analysis) withoutTrial() string {
	if a.trial == nil {
		return a.tree.Changes()
	}
	tree := a.tree.Copy()
	a.deleteTried(tree)
	return tree.Changes()
}
