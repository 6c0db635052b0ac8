package study

import (
	"sanqi/app/internal/saved"
	"sanqi/rules/game"
)

// An Analysis is a study that is edited. Each edit is stored, and none touches a played game
// or says which game the play screen resumes.
type Analysis struct {
	*Study

	game   *saved.Game // the study as it is stored, or would be
	played *saved.Game // the stored game of which it is the copy, or nil
	name   string      // for such a copy, if the game has none

	trial    *game.Node // the first of some moves that are only tried in a book, or nil
	restated restated
	undo     []string // the text of the tree before each of the latest edits
	last     edit     // the latest, while another like it would only go on with it
}

// Open returns the analysis of a game, unless that has secrets. It starts after so many moves of
// the game, or at the move that was looked at if there is no such move. It may wait for storage.
func Open(g *saved.Game, ply int, name string) (*Analysis, error) {
	shown, line := g.Current(), g.End().Line()
	if 0 <= ply && ply < len(line) {
		shown = line[ply]
	}
	a := &Analysis{name: name}
	if !g.IsStudy() && g.ID() != "" {
		a.played = g
	}
	if err := a.open(g); err != nil {
		return nil, err
	}
	g.NoteAdvice()
	if a.game == g {
		a.Study.Show(shown)
	} else {
		a.showSame(shown)
	}
	return a, nil
}

func (a *Analysis) open(g *saved.Game) error {
	kept, err := g.Analysis(a.name)
	if err != nil {
		return err
	}
	tree, err := kept.Tree()
	if err != nil {
		return err
	}
	a.game, a.undo = kept, nil
	a.setTree(tree)
	return nil
}

// setTree gives the analysis another tree.
func (a *Analysis) setTree(tree *game.Tree) {
	a.Study, a.trial, a.restated, a.last = Of(a.game.Rules(), tree), nil, restated{}, edit{}
}

// showSame goes to the moves that lead to a position of another tree, as far as it has them.
func (a *Analysis) showSame(other game.Position) {
	n := a.tree.Root()
	for _, step := range other.Line()[1:] {
		child := n.Child(step.Move())
		if child == nil {
			break
		}
		n = child
	}
	a.tree.Goto(n)
}

// Game returns the study as it is stored, or as it would be.
func (a *Analysis) Game() *saved.Game { return a.game }

// IsCopy reports whether the game was played here, and stays as it was played.
func (a *Analysis) IsCopy() bool { return a.played != nil }

// Show is that of a Study, and remembers the move. Moves that were only tried go once their branch is left.
func (a *Analysis) Show(p game.Position) {
	a.Study.Show(p)
	a.afterStep()
}

// ShowPly is that of a Study, and remembers the move.
func (a *Analysis) ShowPly(ply int) {
	a.Study.ShowPly(ply)
	a.afterStep()
}

// afterStep comes after every step that is no edit.
func (a *Analysis) afterStep() {
	line := a.tree.Line()
	a.keepTrialTo(line[len(line)-1])
	cursor := a.tree.Cursor()
	if a.trial != nil {
		before := a.trial.Parent()
		cursor = game.Cursor{End: before.Path(), Ply: min(cursor.Ply, before.Ply())}
	}
	a.game.Show(cursor)
	a.last = edit{}
}

// CatchUp takes over what another tab has stored, and reports whether the moves have changed. A copy
// that is not stored yet follows the played game instead, and any copy of it that another tab stores.
func (a *Analysis) CatchUp() (changed bool) {
	if a.played == nil || a.game.ID() != "" {
		return a.game.CatchUp() && a.open(a.game) == nil
	}
	shown, stood := a.Current(), a.played.End()
	a.played.CatchUp()
	moved := !a.played.End().SameMoves(stood)
	kept, err := a.played.Analysis(a.name)
	if err != nil || !moved && kept.ID() == "" || a.open(kept) != nil {
		return false
	}
	if !moved {
		a.showSame(shown)
	}
	return true
}

// ChangeStart goes on in a study of its own, with the same moves from another
// start, unless that makes one of them illegal.
func (a *Analysis) ChangeStart(start game.State) error {
	shown := a.Current()
	changed, err := a.game.WithStart(start)
	if err != nil {
		return err
	}
	a.played = nil
	if changed.HasBook() { // an address may be too short for it
		changed.Keep()
	}
	if err := a.open(changed); err != nil {
		return err
	}
	a.showSame(shown)
	a.afterStep()
	return nil
}
