// Package model is the engine's knowledge: a small quantised network that
// values a position, and a prior that ranks its moves. Both read the patterns
// that the field keeps, and both are fitted to the engine's own games by the
// command in ../tune.
package model

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/field"
)

// The dimensions of the model.
const (
	Rows     = 768       // patterns that have weights of their own
	Lanes    = 8         // numbers that sum up a side's patterns, over the board or over a block
	Inputs   = 4 * Lanes // the mover's board lanes and block lanes, then the other side's
	Hidden   = 16        // units that weigh the inputs against each other
	Contexts = 2         // for the prior: free to choose, or threatened
	Offsets  = 37        // ways for two points to lie, the last being "no such move"
	Grades   = 16        // coarse classes of patterns
	Slopes   = 2         // a line is straight or diagonal
)

// The board is cut twice into square blocks of BlockSize points a side. The
// second grid lies Stagger points off the first, so that what one grid cuts
// apart the other sees whole. Each has half of the block lanes.
const (
	BlockSize = 5
	Stagger   = 2
)

// The fixed-point scales: what 1.0 is stored as.
const (
	LaneOne   = 1024
	BlockOne  = 256
	WeightOne = 1024
	ScoreOne  = 200 // a score is the log-odds of winning
	PriorOne  = 64  // a prior is a log-probability, up to a constant
)

// A Role is a side under a rule. Only in Renju do the two sides differ.
type Role uint8

// The roles.
const (
	Freestyle Role = iota
	Standard
	RenjuBlack
	RenjuWhite

	Roles = 4 // the number of roles
)

// RoleOf returns the role of a side.
func RoleOf(rule gomoku.Rule, side game.Side) Role {
	switch rule {
	case gomoku.Standard:
		return Standard
	case gomoku.Renju:
		return RenjuBlack + Role(side&1)
	default:
		return Freestyle
	}
}

// Weights are the model's numbers.
type Weights struct {
	Row   [field.Patterns]int16 // a rare pattern shares the row of a common one that it resembles
	Roles [Roles]RoleWeights
	Lines [Contexts][Slopes][Windows]int16 // rank a move by the stones in each of its lines
}

// RoleWeights are the numbers of one role.
type RoleWeights struct {
	// By the row of this side's pattern at a point, what the point adds
	Board   [Rows][Lanes]int16    // to this side's board lanes,
	Own     [Rows][Lanes]int16    // to this side's lanes of the two blocks that hold it,
	Other   [Rows][Lanes]int16    // to the other side's lanes of those blocks,
	Attack  [Rows][Contexts]int16 // to the rank of this side's move there,
	Defence [Rows][Contexts]int16 // and to the rank of the other side's.

	// Floor is where this side's block lanes start, at or below zero. A block
	// counts only by as much as a lane rises above zero.
	Floor [Lanes]int16

	// The rest applies when this side is to move.
	Heads  [HeadCount]Head
	Both   [Contexts][Grades][Grades]int16 // rank a move by both sides' patterns together,
	Answer [Offsets][Grades]int16          // by the last move and the other side's pattern,
	Follow [Offsets][Grades]int16          // and by the mover's last move and pattern
}

// A Head turns the lanes into a value.
type Head struct {
	Mix    [Inputs][Hidden]int16
	Bias   [Hidden]int16
	Output [Hidden]int16
	Tempo  [1]int16
}

// HeadCount is the number of kinds of position. Each has its own Head, which costs no time.
const HeadCount = 12

// HeadOf sorts a position by the worst that the other side threatens, and by who can make fours.
func HeadOf(f *field.Field) (index int) {
	us, them := f.Turn, f.Turn.Other()
	switch {
	case f.Has(them, field.Unstoppable):
		index = 10
	case f.Has(them, field.FourThree):
		index = 8
	default:
		if f.Has(them, field.DoubleThree) {
			index = 4
		}
		if f.HasFours(them) {
			index += 2
		}
	}
	if f.HasFours(us) {
		index++
	}
	return index
}
