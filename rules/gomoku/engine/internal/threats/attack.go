package threats

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// openAttack lists the attacker's likely moves: those that make a three or a four of any kind.
// Whether one is a threat is found out when it is first tried.
func (s *Solver) openAttack(v *visit, from edge) {
	f := s.field
	us, them := f.Turn, f.Turn.Other()
	switch {
	case f.Has(us, field.Five):
		v.numbers, v.move = won, uint16(f.Find(us, field.Five))
	case v.left == 0 || f.Count(them, field.Five) > 1:
		v.numbers = failed
	case from.flags&quickFoursTried == 0 && s.quickFours(v.left, nil):
		s.wonByFours(v)
	case f.Has(them, field.Five):
		if c := f.Find(them, field.Five); !f.Forbidden(c) {
			s.edges = append(s.edges, edge{numbers: v.numbers, cell: uint16(c)})
		}
	default:
		var moves field.Set
		if v.left > 1 {
			moves = s.likelyAttacks()
		}
		guess := v.numbers
		if from.flags&quickFoursTried == 0 {
			guess = s.estimate()
		}
		s.addAttacks(&moves, guess)
		s.postpone(wideningNumbers(guess.proof))
	}
}

func (s *Solver) wonByFours(v *visit) {
	v.numbers, v.move, v.length, v.turns = won, uint16(s.run.line[0]), s.run.length, s.run.length
}

func (s *Solver) likelyAttacks() (moves field.Set) {
	f, now := s.field, s.field.Now()
	for c := range field.Cell(f.Size() * f.Size()) {
		if makesThree(now.Code(f.Turn, c)) {
			moves.Add(c)
		}
	}
	return moves
}

// widenAttack tries every sequence of fours, and lists all the other moves that could be threats.
func (s *Solver) widenAttack(v *visit, e edge) {
	var enablers field.Set
	if s.thoroughFours(spend(v.left, 0), wideningNodes(v.effort), nil, &enablers) {
		s.wonByFours(v)
		return
	}
	if s.run.partial {
		s.postpone(numbers{e.proof * 2, e.disproof})
	}
	if v.left == 1 {
		return
	}
	listed := s.likelyAttacks()
	for _, e := range s.edges[v.base:] {
		listed.Add(field.Cell(e.cell))
	}
	for i := range enablers {
		enablers[i] &= s.field.Empty[i] &^ listed[i]
	}
	s.addAttacks(&enablers, e.numbers)
}

// addAttacks shares out the numbers of a node among moves, by the model's prior.
func (s *Solver) addAttacks(moves *field.Set, guess numbers) {
	f := s.field
	n, best := s.evaluator.Rank(&s.ranks, moves, false, model.NoBonuses)
	for _, m := range s.ranks[:n] {
		c := m.Cell()
		if f.Forbidden(c) {
			continue
		}
		gap := (best.Rank() - m.Rank()) * 16 / model.PriorOne
		penalty := attackPenalty + gap
		if f.Threat(f.Turn, c) >= field.Four {
			penalty += fourPenalty
		}
		s.edges = append(s.edges, edge{
			numbers: numbers{scale(guess.proof, gap*proofSteps/16), scale(guess.disproof, -gap*disproofSteps/16-disproofShare)},
			cell:    uint16(c), penalty: uint32(penalty),
		})
	}
}
