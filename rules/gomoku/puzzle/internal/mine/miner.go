package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/internal/randomstart"
	"sanqi/rules/gomoku/puzzle/internal/table"
	"sanqi/rules/match"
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

// playGame plays a game, at levels weak enough to let wins arise and stand, and keeps
// its first puzzle that is wanted.
func (m *miner) playGame() {
	rule := gomoku.Renju
	if m.random.IntN(m.wanted(anyGroup)) < m.wanted(func(g group) bool { return g.rule == gomoku.Freestyle }) {
		rule = gomoku.Freestyle
	}
	level, seed := 2+m.random.IntN(3), m.random.Uint64()
	start, moves := randomstart.New(rule, m.random)
	player := match.Player{Choose: func(view game.View) string {
		pos := engine.PositionOf(view.(game.State))
		if len(moves) >= fewestStones && m.keepPuzzle(pos, moves) {
			return game.AgreedDraw
		}
		p, ok := m.engine.Play(pos, level, seed, 0)
		if !ok || len(moves) >= mostStones {
			return game.AgreedDraw
		}
		moves = append(moves, p)
		return p.String()
	}}
	match.Play(gomoku.Definition(), start, [2]match.Player{player, player})
}

// keepPuzzle keeps the puzzle in a position, and reports whether it holds one that is wanted.
func (m *miner) keepPuzzle(pos engine.Position, moves []game.Point) bool {
	r := m.examine(pos, slices.Clone(moves))
	if r == nil {
		return false
	}
	r.Difficulty = m.difficulty(r)
	m.count(r)
	m.found = append(m.found, *r)
	return true
}

func positionOf(r *table.Row) engine.Position {
	b, turn := r.Position()
	return engine.Position{Board: b, Turn: turn, Rule: r.Rule}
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
