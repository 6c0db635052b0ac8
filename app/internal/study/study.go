// Package study holds a tree of moves that nobody is playing: a record, a book, an analysis or
// a puzzle. It has no seats, no clocks and no result to count. A Study is stepped through
// and added to, and an Analysis is a Study whose edits are stored and can be undone.
package study

import (
	"sanqi/app/internal/saved"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Study is a tree and the position in it that is on the board.
type Study struct {
	rules   game.Definition
	tree    *game.Tree
	history *game.History
}

// New returns the study of a start, without moves.
func New(rules game.Definition, start game.State) *Study { return Of(rules, game.NewTree(start)) }

// Of returns the study of a tree, which it takes for its own.
func Of(rules game.Definition, tree *game.Tree) *Study {
	return &Study{rules: rules, tree: tree, history: rules.History(tree, game.Nobody)}
}

// OfLine returns the study of the moves that stand in a game, at their start, unless the game has secrets.
func OfLine(g *saved.Game) (*Study, error) {
	tree, err := g.Tree()
	if err != nil {
		return nil, err
	}
	line := tree.At(g.End().Path()).LineTree()
	line.Rewind()
	return Of(g.Rules(), line), nil
}

// Start returns the position before the first move.
func (s *Study) Start() game.Position { return s.history.Start() }

// Current returns the position that is on the board.
func (s *Study) Current() game.Position { return s.history.Of(s.tree.Current()) }

// Line returns the start and every move of the branch that is on the board. A position's Ply is its index.
func (s *Study) Line() []game.Position { return s.history.All(s.tree.Line()) }

// End returns the last position of Line.
func (s *Study) End() game.Position {
	line := s.tree.Line()
	return s.history.Of(line[len(line)-1])
}

// Cursor returns where the board stands.
func (s *Study) Cursor() game.Cursor { return s.tree.Cursor() }

// Has reports whether a position that the study has had is still in it.
func (s *Study) Has(p game.Position) bool {
	n := s.tree.At(p.Path())
	return n != nil && s.history.Of(n).SameMoves(p)
}

// Show puts a position of the study on the board.
func (s *Study) Show(p game.Position) { s.tree.Goto(s.tree.At(p.Path())) }

// ShowPly steps to the position after so many moves of the Line, or to its nearer end.
func (s *Study) ShowPly(ply int) {
	line := s.tree.Line()
	s.tree.Goto(line[min(max(ply, 0), len(line)-1)])
}

// Tree returns a copy of the moves.
func (s *Study) Tree() *game.Tree { return s.tree.Copy() }

// Play makes a move on the board, for whichever side is to move. A new one becomes the last variation.
func (s *Study) Play(move string) error {
	if !game.IsPlayersMove(move) {
		return diag.New("game.no-such-point", move)
	}
	return s.tree.Play(move)
}
