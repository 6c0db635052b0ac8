package engine

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/threats"
)

// A Defence is a move that is not proved to lose.
type Defence struct {
	Move game.Point
	// Proved is set if no win is left after it. Otherwise a limit was reached first.
	Proved bool
}

// A DefenceQuery says what Defences is to look for.
type DefenceQuery struct {
	// The limits are for each move, after sixteen times as much for the threat itself. Shortest is ignored.
	ThreatQuery
	// FoursOnly asks for the defences to wins by fours, and not to all wins by threats.
	FoursOnly bool
}

// Defences tries every legal move of the side to move against the other side's
// wins, and returns those that are not proved to lose. A four counts
// only if a defence is left after it has been blocked.
func (e *Engine) Defences(pos Position, q DefenceQuery) []Defence {
	return e.NewDefender(pos, q).Try(0, 1)
}

// A Defender does the work of Defences in shares. It serves until its Engine is given something else to do.
type Defender struct {
	engine *Engine
	inner  *threats.Defender
	moves  []field.Cell
}

// NewDefender solves the threat, which every share builds on.
func (e *Engine) NewDefender(pos Position, q DefenceQuery) *Defender {
	d := &Defender{engine: e}
	if e.startThreats(&pos, pos.Turn.Other(), q.ThreatQuery) {
		d.inner = e.solver.NewDefender(q.most(), q.FoursOnly)
		d.moves = d.inner.Moves()
	}
	return d
}

// Try returns the defences in one of so many shares of the moves, counted from 0. The first shares have the likeliest.
func (d *Defender) Try(share, shares int) (defences []Defence) {
	for i := share; i < len(d.moves); i += shares {
		if found, ok := d.inner.Try(d.moves[i]); ok {
			defences = append(defences, Defence{Move: d.engine.searcher.Field.Point(found.Move), Proved: found.Proved})
		}
	}
	return defences
}
