package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/internal/selfplay"
	"sanqi/rules/gomoku/puzzle/internal/table"
)

// A puzzle has from fewestStones to mostStones: it should not be a search through a haystack.
const fewestStones, mostStones = 8, 44

type miner struct {
	engine *engine.Engine
	random *rand.Rand
	room   map[group]int   // how many more of each sort are wanted
	seen   map[string]bool // by shape
	found  []table.Row
}

// newMiner returns a miner that adds to some rows. Its games also depend on their
// number, so that it does not play those again from which they came.
func newMiner(rows []table.Row, shares map[group]int, seed uint64) *miner {
	m := &miner{engine: engine.New(0), random: rand.New(rand.NewPCG(seed, uint64(len(rows)))), room: shares, seen: map[string]bool{}}
	for i := range rows {
		m.count(&rows[i])
	}
	return m
}

func (m *miner) count(r *table.Row) {
	m.room[m.groupOf(r)]--
	m.seen[shape(r)] = true
}

// dig plays a game, at levels weak enough to let wins arise and stand, and keeps
// its first puzzle that is wanted.
func (m *miner) dig() {
	rule := gomoku.Renju
	if m.random.IntN(m.wanted(anyGroup)) < m.wanted(func(g group) bool { return g.rule == gomoku.Freestyle }) {
		rule = gomoku.Freestyle
	}
	level, seed := 2+m.random.IntN(3), m.random.Uint64()
	selfplay.Play(rule, m.random, func(pos engine.Position, moves []game.Point) (game.Point, bool) {
		if len(moves) >= fewestStones {
			if r := m.examine(pos, slices.Clone(moves)); r != nil {
				r.Difficulty = m.difficulty(r)
				m.count(r)
				m.found = append(m.found, *r)
				return game.Point{}, false
			}
		}
		p, ok := m.engine.Play(pos, level, seed)
		return p, ok && len(moves) < mostStones
	})
}

func positionOf(r *table.Row) engine.Position {
	b, turn := r.Position()
	return engine.Position{Board: b, Turn: turn, Rule: r.Rule}
}

// passed returns the same stones with the other side to move.
func passed(pos engine.Position) engine.Position {
	pos.Turn = pos.Turn.Other()
	return pos
}

func played(pos engine.Position, moves ...game.Point) engine.Position {
	for _, p := range moves {
		pos.Board.Set(p, gomoku.StoneOf(pos.Turn))
		pos = passed(pos)
	}
	return pos
}

// shape returns a text that is the same however a position is turned, mirrored or shifted.
func shape(r *table.Row) string {
	b, _ := r.Position()
	var texts []string
	for s := range gomoku.Symmetries {
		image := b.Transformed(s)
		texts = append(texts, strings.Trim(strings.ReplaceAll(image.String(), "/", ""), "."))
	}
	return slices.Min(texts)
}
