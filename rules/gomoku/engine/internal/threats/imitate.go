package threats

import "sanqi/rules/gomoku/engine/internal/field"

// Most defences lose as another one has lost, and an idle four changes nothing
// at all. So before such a move is searched, the attacker's moves are copied
// from the proof of a like position, its twin. Every defence is still met.
// A twin is given as the difference of its key from that of the position.

// imitateSibling is called when edge i of v has just been played. It reports whether imitation proves it.
func (s *Solver) imitateSibling(v *visit, i int) (node, bool) {
	e := &s.edges[i]
	if !s.attacking() || e.flags&imitated != 0 {
		return node{}, false
	}
	if e.flags&counterFour != 0 {
		e.flags |= imitated
		return s.imitateBlock(v.left, 0)
	}
	if v.twin == 0 {
		return node{}, false
	}
	e.flags |= imitated
	return s.imitateAttack(v.left, v.twin^s.key(v.left), e.flags)
}

// imitateBlock blocks the defender's four, and goes on as if neither move had been made.
func (s *Solver) imitateBlock(left int, twin uint64) (node, bool) {
	f := s.field
	c := f.Find(f.Turn.Other(), field.Five)
	if f.Count(f.Turn.Other(), field.Five) > 1 {
		return node{}, false
	}
	return s.imitateMove(left, c, twin^f.At(f.Ply-1).Key, true)
}

func (s *Solver) imitateAttack(left int, twin uint64, flags uint8) (node, bool) {
	f, key := s.field, s.key(left)
	if known := s.table.find(key); known != nil && known.solved() {
		return *known, true
	}
	model := s.table.find(key ^ twin)
	if model == nil || model.proof != 0 {
		if flags&counterFour != 0 {
			return s.imitateBlock(left, twin)
		}
		return node{}, false
	}
	c := field.Cell(model.move)
	if them := f.Turn.Other(); f.Has(them, field.Five) && (f.Threat(them, c) != field.Five || f.Count(them, field.Five) > 1) {
		return node{}, false
	}
	return s.imitateMove(left, c, twin, false)
}

// imitateMove tries the attack c. With rebase, twin has yet to take in the key after c.
func (s *Solver) imitateMove(left int, c field.Cell, twin uint64, rebase bool) (node, bool) {
	f := s.field
	if !f.Empty.Has(c) || f.Forbidden(c) || s.price(c) > left || s.Stopped {
		return node{}, false
	}
	n, price := node{key: s.key(left), numbers: won, move: uint16(c)}, s.price(c)
	s.play(c)
	if rebase {
		twin ^= f.Now().Key
	}
	child := s.imitateDefences(spend(left, price), twin)
	f.Undo()
	if child.proof != 0 {
		return node{}, false
	}
	n.length, n.turns, n.work = child.length+uint8(price), child.turns+1, child.work
	s.table.store(&n)
	return n, true
}

// imitateDefences stops at the first defence that imitation does not beat.
func (s *Solver) imitateDefences(left int, twin uint64) node {
	var v visit
	if !s.enter(&v, left, edge{numbers: open}) {
		return v.node
	}
	for !v.solved() {
		best, _ := s.chooseDefence(&v, unlimited)
		if v.solved() || s.edges[best].cell == uint16(field.None) {
			break
		}
		e := s.edges[best]
		s.play(field.Cell(e.cell))
		child, ok := s.imitateAttack(left, twin, e.flags)
		if !ok {
			child, ok = s.imitateSibling(&v, best)
		}
		s.field.Undo()
		if !ok {
			break
		}
		s.learn(&v, best, &child, 0)
	}
	s.leave(&v)
	return v.node
}
