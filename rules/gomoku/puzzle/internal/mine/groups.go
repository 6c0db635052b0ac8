package main

import (
	"slices"

	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle/internal/table"
)

// The lengths of a win by threats.
const shortest, longest = 2, 7

// A danger is what a defence has to meet.
type danger uint8

const (
	openThree danger = iota + 1
	winByFours
	winByThreats
)

// A group is one sort of puzzle.
type group struct {
	kind   int
	rule   gomoku.Rule
	length int
	trap   bool
	danger danger
}

// shares returns how many puzzles of each group the table should hold. There is none
// for wins by fours, since the daily puzzles depend on their number.
func shares() map[group]int {
	s := map[group]int{}
	for length := shortest; length <= longest; length++ {
		s[group{kind: table.Threats, rule: gomoku.Freestyle, length: length}] = 27
		s[group{kind: table.Threats, rule: gomoku.Renju, length: length}] = 21
		s[group{kind: table.Threats, rule: gomoku.Renju, length: length, trap: true}] = 5
	}
	for _, rule := range []gomoku.Rule{gomoku.Freestyle, gomoku.Renju} {
		for d, share := range map[danger]int{openThree: 40, winByFours: 33, winByThreats: 8} {
			s[group{kind: table.Defence, rule: rule, length: 1, danger: d}] = share
		}
	}
	return s
}

func anyGroup(group) bool { return true }

func (m *miner) groupOf(r *table.Row) group {
	g := group{kind: r.Kind, rule: r.Rule, length: r.Length, trap: r.Trap}
	if r.Kind != table.Defence {
		return g
	}
	pos := positionOf(r)
	switch {
	case slices.ContainsFunc(pos.Board.Threats(pos.Rule), func(t gomoku.Threat) bool { return t.Stone.Side() != pos.Turn }):
		g.danger = openThree
	case m.engine.SolveVCF(pos.AfterPass(), proof).Line != nil:
		g.danger = winByFours
	default:
		g.danger = winByThreats
	}
	return g
}

// wanted returns how many more puzzles some groups have room for.
func (m *miner) wanted(among func(group) bool) (n int) {
	for g, room := range m.room {
		if among(g) {
			n += max(room, 0)
		}
	}
	return n
}
