package main

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

const (
	longest     = 10 // longer wins share this group
	longestTrap = 6
	mostStones  = 90
)

// A group is one sort of puzzle.
type group struct {
	rule  gomoku.Rule
	moves int
	trap  bool
}

// A find is a position that makes a puzzle.
type find struct {
	engine.Position
	moves, line []game.Point
	trap        bool
}

func (f *find) fours() int { return (len(f.line) + 1) / 2 }

func (f *find) group() group {
	if f.trap {
		return group{f.Rule, min(f.fours(), longestTrap), true}
	}
	return group{f.Rule, min(f.fours(), longest), false}
}

func (f *find) rarity() int {
	if f.trap {
		return f.fours() + longest
	}
	return f.fours()
}

// examine returns the puzzle in a position, or nil if it holds none that is
// wanted. The cheap tests come first.
func (m *miner) examine(pos engine.Position, moves []game.Point) *find {
	line := m.engine.SolveVCF(pos, engine.Limits{Nodes: 10_000}).Line
	if line == nil {
		return nil
	}
	f := &find{Position: pos, moves: slices.Clone(moves), line: line}
	f.trap = f.endsInTrap()
	crowded := len(moves) > 24+8*f.fours() // a short win should not be a search through a haystack
	if m.room[f.group()] == 0 || crowded || m.seen[shape(&pos.Board)] {
		return nil
	}
	if slices.ContainsFunc(pos.Board.Threats(pos.Rule), func(t gomoku.Threat) bool { return t.Kind.IsFour() }) {
		return nil // the first move would be obvious
	}
	if f.trap && !m.needsTrap(f) || !m.urgent(pos) {
		return nil
	}
	if shortest := m.engine.SolveVCF(pos, engine.Limits{Nodes: 500_000}); len(shortest.Line) != len(line) {
		return nil
	}
	return f
}

// endsInTrap reports whether the last four has just one point for five, which
// can then only be a forbidden one.
func (f *find) endsInTrap() bool {
	b, side := f.Board, f.Turn
	for _, p := range f.line {
		b.Set(p, gomoku.StoneOf(side))
		side = side.Other()
	}
	return f.Rule == gomoku.Renju && len(gomoku.MustBlock(b.Threats(f.Rule), side)) == 1
}

// needsTrap reports whether the win is slower or gone without forbidden points.
func (m *miner) needsTrap(f *find) bool {
	free := f.Position
	free.Rule = gomoku.Freestyle
	other := m.engine.SolveVCF(free, engine.Limits{Nodes: 100_000})
	return !other.Unknown && (other.Line == nil || len(other.Line) > len(f.line))
}

// urgent reports whether wasting a move would let the win go. Otherwise nearly
// any move would solve the puzzle.
func (m *miner) urgent(pos engine.Position) bool {
	pos.Turn = pos.Turn.Other()
	r := m.engine.Search(pos, engine.Limits{Nodes: 10_000})
	return r.WinIn >= 0 && r.Chance() > 0.25
}

// shape returns a text that is the same for a board's rotations and reflections.
func shape(b *gomoku.Board) string {
	var texts []string
	for symmetry := range 8 {
		image := gomoku.NewBoard(b.Size())
		for p, stone := range b.All() {
			if symmetry&1 != 0 {
				p.Col = b.Size() - 1 - p.Col
			}
			if symmetry&2 != 0 {
				p.Row = b.Size() - 1 - p.Row
			}
			if symmetry&4 != 0 {
				p.Col, p.Row = p.Row, p.Col
			}
			image.Set(p, stone)
		}
		texts = append(texts, image.String())
	}
	return slices.Min(texts)
}
