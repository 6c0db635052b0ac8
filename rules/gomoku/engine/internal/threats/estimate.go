package threats

import "sanqi/rules/gomoku/engine/internal/field"

var P = [32]int{0: 4, 1: 8, 2: 1000, 3: 16, 4: 32, 5: 32, 6: 8, 7: 8, 8: 16, 9: 4, 10: 500, 11: 16, 12: 4000, 13: 400, 14: 400, 15: 400}

// unit is both numbers of a position of which nothing is known.
const unit = 256

// estimate guesses the numbers of a position with the attacker to move from the model's value.
func (s *Solver) estimate() numbers {
	value := s.judge.Value() - P[15]
	return numbers{scale(unit, -value*16/P[13]), scale(unit, value*16/P[14])}
}

// scale doubles n for every 16 steps, or halves it for every -16, within the numbers of an open node.
func scale(n uint32, steps int) uint32 {
	steps = min(max(steps, -12*16), 12*16) + 12*16
	return uint32(min(max(uint64(n)*uint64(16+steps%16)<<(steps/16)>>16, 1), 1<<22))
}

// postpone adds the edge that stands for looking at the node more closely.
func (s *Solver) postpone(n numbers) {
	s.edges = append(s.edges, edge{numbers: numbers{min(n.proof, 1<<24), n.disproof}, cell: uint16(field.None)})
}

// lookCloser follows that edge.
func (s *Solver) lookCloser(v *visit, e edge) {
	if s.attacking() {
		s.widenAttack(v, e)
	} else {
		s.seekThreat(v, e)
	}
	v.effort++
}

// closerNodes is what a search of all fours may take at a node that has been looked at so often.
func closerNodes(effort uint8) int64 { return 256 << (2 * min(effort, 20)) }
