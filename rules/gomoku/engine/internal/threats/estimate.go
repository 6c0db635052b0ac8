package threats

import "sanqi/rules/gomoku/engine/internal/field"

// estimate guesses the numbers of a position with the attacker to move from the model's value.
func (s *Solver) estimate() numbers {
	value := s.evaluator.Value() - evenValue
	return numbers{scale(unit, -value*16/proofHalving), scale(unit, value*16/disproofDoubler)}
}

// scale doubles n for every 16 steps, or halves it for every -16, within the numbers of an open node.
func scale(n uint32, steps int) uint32 {
	steps = min(max(steps, -12*16), 12*16) + 12*16
	return uint32(min(max(uint64(n)*uint64(16+steps%16)<<(steps/16)>>16, 1), 1<<22))
}

// postpone adds the edge that stands for widening the node: a thorough search of its fours, which may add moves.
func (s *Solver) postpone(n numbers) {
	s.edges = append(s.edges, edge{numbers: numbers{min(n.proof, 1<<24), n.disproof}, cell: uint16(field.None)})
}

// wideningNumbers returns the numbers of that edge at a new node with the given proof number.
func wideningNumbers(proof uint32) numbers { return numbers{proof*wideningTimes + wideningMore, 1} }

// widen follows that edge.
func (s *Solver) widen(v *visit, e edge) {
	if s.attacking() {
		s.widenAttack(v, e)
	} else {
		s.seekThreat(v, e)
	}
	v.effort++
}

// wideningNodes is what a search of all fours may take at a node that has been widened so often.
func wideningNodes(effort uint8) int64 { return 256 << (2 * min(effort, 20)) }
