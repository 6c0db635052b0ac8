package saved

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file holds what is particular to a study.

// ErrSecret is the answer to what would show a game's secrets.
var ErrSecret = diag.New("saved.secret")

// NewStudy returns a study of a tree, which it takes for its own. It is not stored yet.
func NewStudy(rules game.Definition, tree *game.Tree) *Game {
	return unsaved(rules, tree, document{Study: &studied{}})
}

// Tree returns a copy of the moves, with its cursor at the one that is looked at.
func (g *Game) Tree() (*game.Tree, error) {
	if g.HasSecrets() {
		return nil, ErrSecret
	}
	return g.tree.Copy(), nil
}

// SaveTree stores a study with other moves, and takes that tree for its own. The first
// time, it may wait for storage.
func (g *Game) SaveTree(tree *game.Tree) {
	if g.ID() == "" {
		g.takeOriginsPlace()
	}
	g.pinResult()
	study := g.doc.Data.Study
	if !g.isEdited && g.doc.Data.Moves != "" {
		study.Before = latestEdits(append(slices.Clone(study.Before), checksum(g.rewoundMoves())))
	}
	g.isEdited = true
	g.plant(tree)
	g.save()
}

// latestEdits keeps as many checksums as a link has room for.
func latestEdits(before []string) []string {
	const most = 8
	return before[max(0, len(before)-most):]
}

// isEditOf reports whether a study is known to have been made of another by edits, which may have removed things.
func (g *Game) isEditOf(other *Game) bool {
	study := g.doc.Data.Study
	return study != nil && len(study.Before) > 0 && other.IsStudy() && slices.Contains(study.Before, checksum(other.rewoundMoves()))
}

// storedOrSelf returns the stored study that has all of one from a link, or else g.
func (g *Game) storedOrSelf() *Game {
	if g.ID() != "" || g.origin == (origin{}) {
		return g
	}
	here, err := load(g.rules, g.originID())
	if err != nil || !here.IsStudy() || !sameGame(g, here) || g.continues(here) || !here.tree.Holds(g.tree) {
		return g
	}
	return here
}

// takeOriginsPlace gives a study that is about to be stored the identity with which it came.
// If another is there that has more, the two stay apart.
func (g *Game) takeOriginsPlace() {
	id := g.originID()
	if id == "" {
		return
	}
	here, err := load(g.rules, id)
	switch {
	case isMissing(err):
		g.doc.ID = id
	case err == nil && here.IsStudy() && sameGame(g, here) && g.continues(here):
		data := g.doc.Data
		data.Name, data.Named = latestName(data, here.doc.Data)
		g.doc = here.doc
		g.doc.Data = data
	}
}

// WithStart returns a study, not stored yet, of the same moves from another start, unless
// that makes one of them illegal.
func (g *Game) WithStart(start game.State) (*Game, error) {
	tree, err := g.tree.Clone(start)
	if err != nil {
		return nil, err
	}
	return g.studyOf(tree), nil
}

// studyOf returns a study, not stored yet, that has a tree and all else that g says of its game.
func (g *Game) studyOf(tree *game.Tree) *Game {
	old := &g.doc.Data
	study := studied{Names: namesOf(g.Players().Names()), Help: g.Record().Help}
	return unsaved(g.rules, tree, document{
		Book: old.Book, Name: old.Name, Event: old.Event, Date: old.Date, PlayedWith: g.PlayedWith(), Result: old.Result, Study: &study,
	})
}

// namesOf returns nil if nobody has a name.
func namesOf(names []string) []string {
	if strings.Join(names, "") == "" {
		return nil
	}
	return names
}

// Analysis returns the study in which a game is analysed. A study is its own, and a link's is the
// stored one if that has gone further. A played game must stay as it was played, so every analysis of it is
// the same copy, which is stored at its first edit.
// It gets the moves that have been played since, and the name if the game has none.
func (g *Game) Analysis(name string) (*Game, error) {
	if g.HasSecrets() {
		return nil, ErrSecret
	}
	if g.IsStudy() {
		return g.storedOrSelf(), nil
	}
	played := g.playedTree()
	fresh := g.studyOf(played)
	if g.ID() == "" {
		return fresh, nil
	}
	fresh.doc.Data.Name = cmp.Or(g.Name(), name)
	kept, err := Open(g.rules, g.analysisID())
	if isMissing(err) {
		fresh.origin.id, fresh.doc.Data.Study.Taken = g.analysisID(), g.lineChecksum()
	}
	if err != nil || !kept.IsStudy() { // one that cannot be read stays as it is
		return fresh, nil //nolint:nilerr // the analysis goes on in another
	}
	if study := kept.doc.Data.Study; study.Taken != g.lineChecksum() {
		study.Taken = g.lineChecksum()
		kept.SaveTree(withMainLine(kept.tree, g.end().Line()))
	}
	return kept, nil
}

// analysisID depends on the seed, since a game that takes the place of an empty one has its ID.
func (g *Game) analysisID() string {
	data, id := &g.doc.Data, g.ID()
	if store.Family(id) != id {
		id = checksum(id) // or the analysis would pass for a version of the game
	}
	return id + "-" + checksum(fmt.Sprint(data.Table.Seed, data.Rule, data.Start))
}

func (g *Game) lineChecksum() string {
	var moves []string
	for _, n := range g.end().Line()[1:] {
		moves = append(moves, n.Move())
	}
	return checksum(fmt.Sprint(moves))
}

// withMainLine adds a line of another tree from the start, and makes it the main one. Nothing is removed.
func withMainLine(tree *game.Tree, line []*game.Node) *game.Tree {
	tree.Goto(tree.Root())
	for _, n := range line[1:] {
		if child := tree.Current().Child(n.Move()); child != nil {
			tree.Goto(child)
		} else if tree.Play(n.Move()) != nil { // the tree is full
			break
		}
	}
	tree.Promote(tree.Current())
	table.EndMainLine(tree, tree.Current())
	return tree
}
