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
	// whim is the most that chance adds to a move: to its score in a search,
	// and otherwise to its rank by the prior.
	whim int
	// lapses is the percentage of moves at which it attends only to its own
	// rows, and so overlooks a three.
	lapses int
}

var styles = [Levels]style{
	{whim: 7 * model.PriorOne, lapses: 45},
	{whim: 4 * model.PriorOne, lapses: 12},
	{nodes: 60, whim: 160},
	{nodes: 600, whim: 70},
	{nodes: 6_000, whim: 35},
	{nodes: 60_000, whim: 20},
	{nodes: 600_000, whim: 10},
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
		return s.Field.Point(moves[0].Cell()).Step(game.Point{Col: roll(seed, 0, 2) - 1, Row: roll(seed, 1, 2) - 1}, 1), true
	case len(moves) == 1 && st.nodes > 0:
		return s.Field.Point(moves[0].Cell()), true
	case st.nodes == 0:
		return s.Field.Point(e.glance(st, seed)), true
	}
	if within > 0 {
		st.nodes = min(st.nodes, nodesIn(within)) // so that less of the hash table is cleared
	}
	e.load(&pos)
	s.Forget(st.nodes)
	e.warm = false
	found := s.Search(search.Limits{Limits: budget.Limits{Nodes: st.nodes, Time: within}, Noise: st.whim, Seed: seed})
	return s.Field.Point(found.Line[0]), true
}

// glance picks a move by the prior alone.
func (e *Engine) glance(st style, seed uint64) field.Cell {
	f := &e.searcher.Field
	absorbed := roll(seed, field.None, 99) < st.lapses
	best, top := field.None, 0
	for _, m := range e.searcher.Choices(!absorbed) {
		c := m.Cell()
		appeal := m.Rank()
		if absorbed {
			appeal = model.Grade(*f.Shapes(f.Turn, c)) * model.PriorOne
		}
		appeal += roll(seed, c, st.whim)
		if best == field.None || appeal > top {
			best, top = c, appeal
		}
	}
	return best
}

// roll returns a number from 0 to most that the seed fixes for each cell.
func roll(seed uint64, c field.Cell, most int) int {
	return int(field.Mix(seed+uint64(c)) % uint64(most+1))
}
