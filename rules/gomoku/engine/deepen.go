package engine

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/search"
)

// MostDepth is the last round of deepening.
const MostDepth = 60

// A Deepener does the work of Analyse a round and a move at a time, so that several engines can
// share it. Each round builds on those before. It serves until its Engine is given something else to do.
type Deepener struct {
	engine *Engine
	pos    Position
}

// NewDeepener is for a position in which five cannot be made at once. It claims only its share of
// the hash table, so that all the engines which share the work take no more memory than one.
func (e *Engine) NewDeepener(pos Position, engines int) *Deepener {
	e.searcher.ForgetShare(engines)
	e.warm = false
	return &Deepener{e, pos}
}

// Deepen searches one of the moves that Analyse has found to q.Depth. It reports false if another limit came first.
func (d *Deepener) Deepen(move game.Point, lastScore int, q Query) (Result, bool) {
	s := d.engine.searcher
	d.engine.load(&d.pos)
	return d.result(s.Deepen(s.Field.Cell(move), lastScore, q.pulsing()))
}

// Challenge is Deepen for the best of the moves apart from q.Without. The result has no Line unless it scores more than floor.
func (d *Deepener) Challenge(floor int, q Query) (Result, bool) {
	d.engine.load(&d.pos)
	return d.result(d.engine.searcher.Challenge(d.engine.cells(&d.pos, q.Without), floor, q.pulsing()))
}

func (d *Deepener) result(found search.Result) (Result, bool) {
	s := d.engine.searcher
	if found.Line == nil {
		return Result{Nodes: s.Nodes}, !s.Stopped
	}
	return d.engine.results([]search.Result{found})[0], !s.Stopped
}

func (q Query) pulsing() search.Limits {
	limits := q.inner()
	limits.Pulse = q.Pulse
	return limits
}
