package engine

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/search"
)

// Controls let someone who watches the engine steer it. The solver of threats does not heed them.
type Controls struct {
	// Stop, unless nil, is asked at the first node of a search and after every 512.
	// If it reports true, the search answers with what it has found so far.
	Stop func() bool
	// Blocked holds points that Search, Analyse and Balance must not choose, even to make
	// or to block a five. Later moves of a line may use them.
	Blocked []game.Point
	// Progress, unless nil, is given the answer so far whenever Search or Balance has
	// finished a round.
	Progress func(Result)
}

// Control sets the controls for all later calls. The zero Controls remove them.
func (e *Engine) Control(c Controls) {
	e.controls = c
	e.searcher.Controls = search.Controls{Stop: c.Stop}
	if c.Progress != nil {
		e.searcher.Controls.Round = func(found search.Result) { c.Progress(e.result(found)) }
	}
}

// block tells the searcher which cells of the position that it has loaded are blocked.
func (e *Engine) block(pos *Position) {
	blocked := &e.searcher.Controls.Blocked
	*blocked = field.Set{}
	for _, c := range e.cells(pos, e.controls.Blocked) {
		blocked.Add(c)
	}
}
