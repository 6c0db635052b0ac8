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
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// Endless is a length that no win can reach, and so no bound.
const Endless = 255

// Limits end a search. A zero field sets no limit.
type Limits struct {
	Nodes int64
	Time  time.Duration
	// Pulse, unless nil, is told the Nodes after every pulseNodes.
	Pulse func(nodes int64)
}

const pulseNodes = 1 << 16

// A Solver holds all the memory of a search. It serves one at a time.
type Solver struct {
	Nodes int64 // the moves made since Start

	field    *field.Field
	judge    model.Judge
	attacker game.Side

	table table
	edges []edge       // a stack of the edges of the nodes being searched
	cells []field.Cell // a stack of lists of moves
	run   run
	ranks [field.Room]model.Move

	limits    Limits
	deadline  time.Time
	nextCheck int64
	nextPulse int64
	stopped   bool
}

// New returns a solver whose tables will take at most hashBytes.
func New(hashBytes int) *Solver {
	s := new(Solver)
	s.table.mostBytes = hashBytes
	return s
}

// Start forgets all earlier searches, and turns to the position that has just
// been loaded into f.
func (s *Solver) Start(f *field.Field, m *model.Model, attacker game.Side, limits Limits) {
	s.field, s.attacker, s.Nodes = f, attacker, 0
	s.limits, s.nextPulse = limits, pulseNodes
	if limits.Time > 0 {
		s.deadline = time.Now().Add(limits.Time)
	}
	s.judge.Attach(m, f)
	s.allow(limits.Nodes)
}

// allow lets the search go on until Nodes reaches the given count, or without end if that is 0.
func (s *Solver) allow(nodes int64) { s.limits.Nodes, s.stopped, s.nextCheck = nodes, false, 0 }

// play makes a move, counts it, and now and then checks the limits.
func (s *Solver) play(c field.Cell) {
	s.field.Play(c)
	s.Nodes++
	if s.Nodes >= s.nextCheck {
		s.checkLimits()
	}
}

func (s *Solver) checkLimits() {
	s.nextCheck = s.Nodes + 512
	if s.limits.Nodes > 0 {
		s.nextCheck = min(s.nextCheck, s.limits.Nodes)
		s.stopped = s.stopped || s.Nodes >= s.limits.Nodes
	}
	if s.limits.Time > 0 && !time.Now().Before(s.deadline) {
		s.stopped = true
	}
	if s.limits.Pulse != nil && s.Nodes >= s.nextPulse {
		s.nextPulse += pulseNodes
		s.limits.Pulse(s.Nodes)
	}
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
