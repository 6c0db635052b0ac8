package study

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// mostUndo is how many edits can be undone.
const mostUndo = 100

// An edit says what was changed, where several changes in a row are undone as one.
type edit struct {
	kind string // "" for one that stands alone
	at   *game.Node
}

// change makes an edit, stores it and lets it be undone. Moves that were only tried are stored with
// it if they lead to the node at which it is made, and otherwise go. An edit that fails, or
// has nothing to do, must leave the tree as it was and report false.
func (a *Analysis) change(e edit, at *game.Node, do func() bool) {
	a.keepTrialTo(at)
	before := a.withoutTrial()
	if !do() {
		a.afterStep()
		return
	}
	if e.kind == "" || e != a.last {
		a.undo = append(a.undo[max(len(a.undo)+1-mostUndo, 0):], before)
	}
	a.trial, a.restated, a.last = nil, restated{}, e
	a.game.SaveTree(a.tree.Copy())
}

// annotate is change for an edit that always has something to do.
func (a *Analysis) annotate(e edit, at *game.Node, do func()) {
	a.change(e, at, func() bool {
		do()
		return true
	})
}

// CanUndo reports whether an edit of this visit can be undone.
func (a *Analysis) CanUndo() bool { return len(a.undo) > 0 }

// Undo brings back the tree as it was before the last edit.
func (a *Analysis) Undo() {
	last := len(a.undo) - 1
	if last < 0 {
		return
	}
	tree, _ := a.tree.Reread(a.undo[last]) // a tree reads its own text
	a.undo = a.undo[:last]
	a.setTree(tree)
	a.game.SaveTree(tree.Copy())
}

// CanAdd reports whether a move can be made on the board. After a declaration it is made in place of that.
func (a *Analysis) CanAdd() bool { return !a.tree.Current().State().Result().Over }

// Play is that of a Study, except that a move after the end of a record is a variation. In a book,
// a new move is only tried: it is not stored until KeepTrial, or an edit.
func (a *Analysis) Play(move string) error {
	if !game.IsPlayersMove(move) {
		return diag.New("game.no-such-point", move)
	}
	if known := a.tree.Current().Child(move); known != nil {
		a.Show(a.history.Of(known))
		return nil
	}
	if err := game.CheckNew(a.tree.Current().State(), move); err != nil {
		return err
	}
	if a.game.HasBook() {
		return a.try(move)
	}
	return a.Add(move)
}

// Add plays moves as one edit, up to the first that is illegal.
func (a *Analysis) Add(moves ...string) (err error) {
	a.change(edit{}, a.tree.Current(), func() bool {
		size := a.tree.Root().Size()
		for i := 0; i < len(moves) && err == nil; i++ {
			err = a.add(moves[i])
		}
		return a.tree.Root().Size() > size
	})
	return err
}

// add makes a move at the cursor, as a variation if the line there has ended.
func (a *Analysis) add(move string) error {
	if now := a.tree.Current(); now.Declared() || now.Move() == game.NoMove || a.isEnd(now) {
		return a.tree.Branch(move)
	}
	return a.tree.Play(move)
}

// isEnd reports whether a record says that its game ended at a node.
func (a *Analysis) isEnd(n *game.Node) bool {
	return n.Final || n == a.tree.MainEnd() && a.game.StatedResult().Over
}

// SetComment changes the comment of the move on the board.
func (a *Analysis) SetComment(text string) {
	now := a.tree.Current()
	if text != now.Comment {
		a.annotate(edit{"comment", now}, now, func() { now.Comment = text })
	}
}

// SetLabel writes a text on a point of a position, or for "" removes what is there.
// It does nothing if the study no longer has that position.
func (a *Analysis) SetLabel(at game.Position, label game.Label) {
	if !a.Has(at) {
		return
	}
	n := a.tree.At(at.Path())
	isThere := func(l game.Label) bool { return l.Point == label.Point }
	if slices.Contains(n.Labels, label) || label.Text == "" && !slices.ContainsFunc(n.Labels, isThere) {
		return
	}
	a.annotate(edit{}, n, func() {
		n.Labels = slices.DeleteFunc(n.Labels, isThere)
		if label.Text != "" {
			n.Labels = append(n.Labels, label)
		}
	})
}

// SetProperties changes what else is said of the move on the board.
func (a *Analysis) SetProperties(properties []game.Property) {
	now := a.tree.Current()
	a.annotate(edit{}, now, func() { now.Properties = properties })
}

// IsOnMainLine reports whether the position on the board is.
func (a *Analysis) IsOnMainLine() bool { return a.tree.Current().LeadsTo(a.tree.MainEnd()) }

// Promote makes the line that leads to the board's position the main line.
func (a *Analysis) Promote() {
	now := a.tree.Current()
	if !a.IsOnMainLine() || a.IsTrial() {
		a.annotate(edit{}, now, func() { a.tree.Promote(now) })
	}
}

// Delete removes the move on the board, and all that follows it.
func (a *Analysis) Delete() {
	switch now := a.tree.Current(); {
	case now == a.trial:
		a.dropTrial()
		a.afterStep()
	case a.IsTrial():
		a.tree.Delete(now)
	case now != a.tree.Root():
		a.annotate(edit{}, now, func() { deleteLine(a.tree, now) })
	}
}

// deleteLine deletes a node, and any end of line beside it that no longer keeps a variation off that line.
func deleteLine(tree *game.Tree, n *game.Node) {
	parent := n.Parent()
	tree.Delete(n)
	children := parent.Children()
	for i, child := range children {
		if child.IsBlank() && (i > 0 || len(children) == 1) {
			tree.Delete(child)
		}
	}
}
