// Package engine plays Gomoku under all three rules, on every size of board.
// It is small, and written to be quick as WebAssembly. docs/maintaining/engines.md tells
// how it works, and docs/figures.md how strong it is.
package engine

import (
	"cmp"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
	"sanqi/rules/gomoku/engine/internal/search"
	"sanqi/rules/gomoku/engine/internal/threats"
)

// An Engine holds the memory for searching. It serves one call at a time, and
// does nothing between calls.
type Engine struct {
	searcher *search.Searcher
	warm     bool          // the hash table holds what timed searches have learnt
	sizedFor time.Duration // and was sized for searches this long
	filled   float64       // the share of the loaded board that has stones

	solver    *threats.Solver // made when it is first needed
	hashBytes int

	controls Controls
}

// DefaultHashBytes is the bound on an engine's hash table unless New is given
// another.
const DefaultHashBytes = 32 << 20

// New returns an engine whose hash table takes at most hashBytes, or
// DefaultHashBytes if that is 0. Short searches claim only part of it. The
// solver of threats may take as much again, and the rest under 8 MB.
func New(hashBytes int) *Engine {
	hashBytes = cmp.Or(hashBytes, DefaultHashBytes)
	return &Engine{searcher: search.New(hashBytes, model.Shipped()), hashBytes: hashBytes}
}

// Limits end a search at whichever is reached first. A zero field sets no
// limit, but if all are zero the search gets a million nodes.
//
// Without a Time, the answer depends only on the position, the limits and the
// size of the hash table: it is the same on every device, whatever was
// searched before. With a Time, the engine builds on its last timed searches.
type Limits struct {
	Nodes int64
	Time  time.Duration
	Depth int // rounds of deepening; SolveVCF ignores it, and SolveVCT counts threats
}

func (l Limits) inner() search.Limits {
	if l.Nodes <= 0 && l.Time <= 0 && l.Depth <= 0 {
		l.Nodes = 1_000_000
	}
	return search.Limits{Limits: budget.Limits{Nodes: max(l.Nodes, 0), Time: l.Time}, Depth: max(l.Depth, 0)}
}

// A Result is what a search found.
type Result struct {
	// Move is the best move. It means nothing if Line is empty.
	Move game.Point
	// Line is Move and the play expected after it, which may stop short of
	// the end of a win. It is empty only if no move is legal.
	Line []game.Point
	// Score is about 200 times the natural logarithm of the odds that the side to
	// move wins. It lies within ±4,000 unless WinIn is set, and is then close to ±30,000.
	Score int
	// WinIn is n if the side to move can force five within n moves, counting
	// both sides', -n if the other side can, and 0 if nothing is proved.
	WinIn int
	// Depth is the number of the last round of deepening that gave a result.
	Depth int
	// Nodes is the number of moves that the search made.
	Nodes int64
	// Filled is the share of the board that has stones, from 0 to 1.
	Filled float64
}

// Search returns the best move that it finds within the limits. It makes five
// if it can, and otherwise blocks a four if that is allowed.
func (e *Engine) Search(pos Position, limits Limits) Result {
	return e.search(&pos, limits.inner())
}

func (e *Engine) search(pos *Position, limits search.Limits) Result {
	began, s := time.Now(), e.searcher
	if !e.load(pos) {
		return Result{}
	}
	if limits.Time <= 0 {
		s.Forget(limits.Nodes)
		e.warm = false
	} else {
		if !e.warm || limits.Time/2 > e.sizedFor {
			s.Forget(nodesIn(limits.Time) / 3) // a table that is roomy enough, and stays in the cache
			e.warm, e.sizedFor = true, limits.Time
		}
		limits.Time = max(limits.Time-time.Since(began), 1)
	}
	return e.result(s.Search(limits))
}

// Forget drops what the engine has learnt from its timed searches.
func (e *Engine) Forget() { e.warm = false }

func (e *Engine) result(found search.Result) Result {
	r := Result{
		Line: e.points(found.Line), Score: found.Score, WinIn: search.Distance(found.Score),
		Depth: found.Depth, Nodes: e.searcher.Nodes, Filled: e.filled,
	}
	if len(r.Line) > 0 {
		r.Move = r.Line[0]
	}
	return r
}

// nodesIn guesses generously how many nodes fit into a time.
func nodesIn(d time.Duration) int64 { return max(3*d.Microseconds(), 1<<16) }

// load reports false for the zero Board, which has no points.
func (e *Engine) load(pos *Position) bool {
	if pos.Board.Size() == 0 {
		return false
	}
	e.filled = 1 - float64(pos.Board.Count(gomoku.Empty))/float64(pos.Board.Size()*pos.Board.Size())
	e.searcher.Load(&pos.Board, pos.Turn&1, pos.Rule)
	e.block(pos)
	return true
}

func (e *Engine) points(cells []field.Cell) (points []game.Point) {
	for _, c := range cells {
		points = append(points, e.searcher.Field.Point(c))
	}
	return points
}
