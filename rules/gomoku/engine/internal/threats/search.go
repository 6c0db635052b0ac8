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
	return s.search(left, edge{numbers: open}, unlimited)
}

// search works on the position that the edge from has led to, until one of its numbers reaches its limit.
func (s *Solver) search(left int, from edge, limit bounds) node {
	var v visit
	if !s.enter(&v, left, from) {
		return v.node
	}
	for !v.solved() {
		best, within := s.choose(&v, limit)
		if v.proof >= limit.proof || v.disproof >= limit.disproof || s.Stopped || s.Nodes >= limit.until && s.Nodes > v.began {
			break
		}
		e := s.edges[best]
		if e.cell == uint16(field.None) {
			s.drop(best)
			s.widen(&v, e)
			continue
		}
		price, began := s.price(field.Cell(e.cell)), s.Nodes
		s.play(field.Cell(e.cell))
		child, ok := s.imitateSibling(&v, best)
		if !ok {
			child = s.search(spend(left, price), e, within)
		}
		s.field.Undo()
		s.edges[best].spent = uint32(min(int64(e.spent)+s.Nodes-began, 1<<26))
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
