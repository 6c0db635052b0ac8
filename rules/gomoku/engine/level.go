package engine

import (
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
	"sanqi/rules/gomoku/engine/internal/search"
)

// Levels is the number of playing levels. Level 1 is the weakest.
const Levels = 7

// A style is how a level chooses. One without nodes does not look ahead: it
// plays what catches its eye, as a beginner does.
type style struct {
	nodes int64
	// noise is the most that chance adds to a move: to its score in a search,
	// and otherwise to its rank by the prior.
	noise int
	// lapses is the percentage of moves at which it attends only to its own
	// rows, and so overlooks a three.
	lapses int
}

var styles = [Levels]style{
	{noise: 7 * model.PriorOne, lapses: 45},
	{noise: 4 * model.PriorOne, lapses: 12},
	{nodes: 60, noise: 160},
	{nodes: 600, noise: 70},
	{nodes: 6_000, noise: 35},
	{nodes: 60_000, noise: 20},
	{nodes: 600_000, noise: 10},
}

// Play returns the move of a level from 1 to Levels; a level outside that
// range counts as the nearest. It reports false only if no move is legal.
//
// Every level makes five if it can, and otherwise blocks a four if that is
// allowed. The move depends only on the position, the level, the seed and the
// size of the hash table, so it is the same on every device. Give each game a
// seed of its own, and games will not repeat.
//
// Unless within is 0, the search ends when that time has passed, and may then choose another move.
func (e *Engine) Play(pos Position, level int, seed uint64, within time.Duration) (game.Point, bool) {
	if !e.load(&pos) {
		return game.Point{}, false
	}
	s, st := e.searcher, styles[min(max(level, 1), Levels)-1]
	seed = field.Mix(seed) ^ s.Field.Now().Key
	moves := s.Choices(true)
	switch {
	case len(moves) == 0:
		return game.Point{}, false
	case s.Field.Blank():
		return s.Field.Point(moves[0].Cell()).Step(game.Point{Col: randomFor(seed, 0, 2) - 1, Row: randomFor(seed, 1, 2) - 1}, 1), true
	case len(moves) == 1 && st.nodes > 0:
		return s.Field.Point(moves[0].Cell()), true
	case st.nodes == 0:
		return s.Field.Point(e.pickByPrior(st, seed)), true
	}
	if within > 0 {
		st.nodes = min(st.nodes, nodesIn(within)) // so that less of the hash table is cleared
	}
	e.load(&pos)
	s.Forget(st.nodes)
	e.warm = false
	found := s.Search(search.Limits{Limits: budget.Limits{Nodes: st.nodes, Time: within}, Noise: st.noise, Seed: seed})
	return s.Field.Point(found.Line[0]), true
}

// pickByPrior picks a move by the prior alone.
func (e *Engine) pickByPrior(st style, seed uint64) field.Cell {
	f := &e.searcher.Field
	isLapse := randomFor(seed, field.None, 99) < st.lapses
	best, top := field.None, 0
	for _, m := range e.searcher.Choices(!isLapse) {
		c := m.Cell()
		appeal := m.Rank()
		if isLapse {
			appeal = model.Grade(*f.Shapes(f.Turn, c)) * model.PriorOne
		}
		appeal += randomFor(seed, c, st.noise)
		if best == field.None || appeal > top {
			best, top = c, appeal
		}
	}
	return best
}

// randomFor returns a number from 0 to most that the seed fixes for each cell.
func randomFor(seed uint64, c field.Cell, most int) int {
	return int(field.Mix(seed+uint64(c)) % uint64(most+1))
}
