package threats

import (
	"math/bits"

	"sanqi/rules/gomoku/engine/internal/field"
)

// A visit is a node while it is being searched. Its edges are s.edges[base:].
type visit struct {
	node
	left  int // the bound on the length
	base  int
	began int64
	twin  uint64 // the key of the last defence that was proved to lose, or 0
}

// prove searches the position on the field until it is solved or a limit is reached.
func (s *Solver) prove(left int) node {
	return s.search(left, edge{numbers: numbers{unit, unit}}, numbers{infinite, infinite})
}

// search works on the position that the edge from has led to, until one of its numbers reaches its limit.
func (s *Solver) search(left int, from edge, limit numbers) node {
	var v visit
	if !s.enter(&v, left, from) {
		return v.node
	}
	for !v.solved() {
		best, within := s.choose(&v, limit)
		if v.proof >= limit.proof || v.disproof >= limit.disproof || s.stopped {
			break
		}
		e := s.edges[best]
		if e.cell == uint16(field.None) {
			s.drop(best)
			s.lookCloser(&v, e)
			continue
		}
		price := s.price(field.Cell(e.cell))
		s.play(field.Cell(e.cell))
		child, ok := s.imitateSibling(&v, best)
		if !ok {
			child = s.search(spend(left, price), e, within)
		}
		s.field.Undo()
		s.learn(&v, best, &child, price)
	}
	s.leave(&v)
	return v.node
}

// enter fills in v, and reports false if the table has it solved. Otherwise leave must follow.
func (s *Solver) enter(v *visit, left int, from edge) bool {
	v.key, v.left, v.base, v.began = s.key(left), left, len(s.edges), s.Nodes
	if known := s.table.find(v.key); known != nil {
		if known.solved() {
			v.node = *known
			return false
		}
		if edges := s.table.edgesOf(known); edges != nil {
			v.node = *known
			s.edges = append(s.edges, edges...)
			return true
		}
		v.work = known.work
	}
	v.numbers, v.move = from.numbers, uint16(field.None)
	if s.attacking() {
		s.openAttack(v, from)
	} else {
		s.openDefence(v, from)
	}
	return true
}

func (s *Solver) leave(v *visit) {
	if !v.solved() {
		s.table.keep(&v.node, s.edges[v.base:])
	}
	s.edges = s.edges[:v.base]
	v.work = uint8(bits.Len64(uint64(s.Nodes-v.began) + 1<<v.work>>1))
	s.table.store(&v.node)
}

// learn takes in what a search has found behind edge i.
func (s *Solver) learn(v *visit, i int, child *node, price int) {
	e := &s.edges[i]
	switch {
	case !child.solved():
		e.numbers = child.numbers
	case child.proof == 0 && s.attacking():
		v.numbers, v.move, v.length = won, e.cell, child.length+uint8(price)
		v.turns = child.turns + 1
	case child.proof == 0:
		s.resisted(v, field.Cell(e.cell), child.length, child.turns)
		if e.flags&counterFour == 0 {
			v.twin = child.key
		}
		s.drop(i)
	case s.attacking():
		s.drop(i)
	default:
		v.numbers, v.move = failed, e.cell
	}
}

// resisted notes that the defence c loses to a win of the given length.
func (s *Solver) resisted(v *visit, c field.Cell, length, turns uint8) {
	resist := 2*uint16(length) + 1
	if s.field.Threat(s.field.Turn, c) < field.Four {
		resist++
	}
	if resist > v.resist {
		v.move, v.resist = uint16(c), resist
	}
	v.length, v.turns = max(v.length, length), max(v.turns, turns)
}

func (s *Solver) drop(i int) {
	last := len(s.edges) - 1
	s.edges[i] = s.edges[last]
	s.edges = s.edges[:last]
}

// choose works out the numbers of v from its edges. It returns the edge to
// search next, and the limits at which another would be better.
func (s *Solver) choose(v *visit, limit numbers) (best int, within numbers) {
	if s.attacking() {
		return s.chooseAttack(v, limit)
	}
	return s.chooseDefence(v, limit)
}

func (s *Solver) chooseAttack(v *visit, limit numbers) (best int, within numbers) {
	if len(s.edges) == v.base {
		v.numbers = failed
		return 0, limit
	}
	least, second, sum := uint32(infinite), uint32(infinite), uint64(0)
	for i, e := range s.edges[v.base:] {
		sum += uint64(e.disproof)
		if proof := min(e.proof+uint32(e.toll), infinite-1); proof < least {
			least, second, best = proof, least, v.base+i
		} else {
			second = min(second, proof)
		}
	}
	e := &s.edges[best]
	v.numbers = numbers{least, uint32(min(sum, huge))}
	return best, numbers{min(limit.proof, beyond(second)) - uint32(e.toll), limit.disproof - v.disproof + e.disproof}
}

// chooseDefence counts only the hardest of the idle fours, since one proof mostly serves for them all.
func (s *Solver) chooseDefence(v *visit, limit numbers) (best int, within numbers) {
	if len(s.edges) == v.base {
		v.numbers = won
		return 0, limit
	}
	least, second, sum, idle := uint32(infinite), uint32(infinite), uint64(0), uint32(0)
	for i, e := range s.edges[v.base:] {
		if e.flags&counterFour != 0 {
			idle = max(idle, e.proof)
		} else {
			sum += uint64(e.proof)
		}
		if e.disproof < least {
			least, second, best = e.disproof, least, v.base+i
		} else {
			second = min(second, e.disproof)
		}
	}
	e := &s.edges[best]
	v.numbers = numbers{uint32(min(sum+uint64(idle), huge)), least}
	own := e.proof
	if e.flags&counterFour != 0 {
		own = idle
	}
	return best, numbers{limit.proof - v.proof + own, min(limit.disproof, beyond(second))}
}

// huge bounds the numbers of a node that is not solved, with room for all the tolls of a line.
const huge = infinite / 4

// beyond lets a search run somewhat past the second best, so that it does not keep changing its mind.
func beyond(second uint32) uint32 { return second + second/uint32(P[0]) + 1 }
