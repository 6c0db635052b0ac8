package engine

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/chance"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/search"
)

// A Query says what Analyse is to look for.
type Query struct {
	Limits
	// Moves is how many of the best moves are wanted. Less than 1 counts as 1.
	Moves int
	// Without holds moves to leave out.
	Without []game.Point
	// Progress, unless nil, is called after each round of deepening with the
	// answer so far, which it may keep.
	Progress func([]Result)
	// Pulse, unless nil, is called with the number of nodes so far after every
	// 65,536 of them, since a round of deepening can take minutes.
	Pulse func(nodes int64)
}

// Analyse returns the best few moves, best first, each with its own score and
// line. Moves that ignore a five or a decisive threat are left out, so there
// may be fewer than were asked for, or none. It never builds on earlier
// searches.
func (e *Engine) Analyse(pos Position, q Query) []Result {
	if !e.load(&pos) {
		return nil
	}
	s, limits := e.searcher, q.pulsing()
	except := e.cells(&pos, q.Without)
	s.Forget(limits.Nodes)
	e.warm = false
	return e.results(s.SearchBest(max(q.Moves, 1), except, limits, func(found []search.Result) {
		if q.Progress != nil {
			q.Progress(e.results(found))
		}
	}))
}

// cells returns those of some points that are on the board of the loaded position.
func (e *Engine) cells(pos *Position, points []game.Point) (cells []field.Cell) {
	for _, p := range points {
		if pos.Board.Contains(p) {
			cells = append(cells, e.searcher.Field.Cell(p))
		}
	}
	return cells
}

func (e *Engine) results(found []search.Result) (results []Result) {
	for _, f := range found {
		results = append(results, e.result(f))
	}
	return results
}

// Chance returns the share of the points, from 0 to 1, that the side to move
// takes from such a position in the engine's games against itself.
func (r Result) Chance() float64 { return chance.Fitted.At(r.Score, r.Filled) }
