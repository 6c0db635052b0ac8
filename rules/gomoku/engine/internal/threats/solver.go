// Package threats is an exact solver of wins by threats (VCT), in which each
// attacking move makes a four or leaves a win by fours threatened. That holds
// for the block of a defender's four too.
//
// The search for wins by fours, on which it rests, is also a solver by itself.
//
// It is a depth-first proof-number search. The model only orders the work:
// no answer rests on it.
//
// The length of a win is the most attacking moves that a defence can make it
// take, up to the four that cannot be stopped. A forced block that is no four
// is not counted, so the defender gains no length by idle fours. Ignoring a
// threat is a defence like any other, and is punished by fours alone.
package threats

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// Endless is a length that no win can reach, and so no bound.
const Endless = 255

// A Solver holds all the memory of a search. It serves one at a time.
type Solver struct {
	budget.Budget // counts the moves made since Load

	field     *field.Field
	evaluator model.Evaluator
	attacker  game.Side

	table table
	edges []edge       // a stack of the edges of the nodes being searched
	cells []field.Cell // a stack of lists of moves
	run   run
	ranks [field.Room]model.Move
}

// New returns a solver whose tables will take at most hashBytes.
func New(hashBytes int) *Solver {
	s := new(Solver)
	s.table.mostBytes = hashBytes
	return s
}

// Load turns to the position that has just been loaded into f, for one call of Solve, SolveFours or Defences.
func (s *Solver) Load(f *field.Field, m *model.Model, attacker game.Side, limits budget.Limits) {
	s.field, s.attacker, s.Budget = f, attacker, budget.Budget{}
	s.Start(limits)
	s.evaluator.Attach(m, f)
}

// play makes a move and counts it.
func (s *Solver) play(c field.Cell) {
	s.field.Play(c)
	s.Count()
}

// pass gives the move to the other side. A second call takes that back.
func (s *Solver) pass() { s.field.Turn = s.field.Turn.Other() }

func (s *Solver) attacking() bool { return s.field.Turn == s.attacker }

// price returns what the move c adds to the length of a win.
func (s *Solver) price(c field.Cell) int {
	f := s.field
	if !s.attacking() || f.Has(f.Turn.Other(), field.Five) && f.Threat(f.Turn, c) < field.Four {
		return 0
	}
	return 1
}

// spend returns what is left of a bound on the length.
func spend(left, price int) int {
	if left == Endless {
		return Endless
	}
	return left - price
}

// makesFour reports whether any line of a code holds a four or more, be it allowed or not.
func makesFour(code field.Code) bool { return code&(code>>1)&0x4444 != 0 }

// makesThree is the same for a three, even a closed one.
func makesThree(code field.Code) bool { return code&0x8888 != 0 }
