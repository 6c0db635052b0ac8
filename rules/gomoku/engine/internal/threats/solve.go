package threats

import "sanqi/rules/gomoku/engine/internal/field"

// A Result is what the solver has found out about a position.
type Result struct {
	Won     bool
	Unknown bool // a limit was reached first
	// Line is the play from the position up to the four that cannot be stopped.
	Line     []field.Cell
	Length   int
	Moves    int  // the most that both sides make, with the five
	Shortest bool // no win is shorter, and each move of Line is the best of its side
}

// Solve looks for a win of at most the given length. Either side may be to move; if it is the
// defender, the attacker must be threatening already. Once a win is proved, up to polish
// more nodes go into making it shorter and its defence longer.
func (s *Solver) Solve(most int, polish int64) Result {
	s.table.reset(s.Limits.Nodes)
	n := s.prove(most)
	if n.proof != 0 {
		return Result{Unknown: n.disproof != 0}
	}
	limits := s.Limits
	if limits.Nodes == 0 || limits.Nodes-s.Nodes > polish {
		s.Allow(s.Nodes + polish)
	}
	t := tracer{Solver: s, left: most, best: true}
	n = t.shorten(n)
	t.length = int(n.length)
	moves := 2*int(n.turns) + 1
	if !s.attacking() {
		moves++
	}
	line := t.trace(n)
	s.Allow(limits.Nodes)
	return Result{Won: true, Line: line, Length: t.length, Moves: moves, Shortest: t.best}
}

// A tracer follows a proof along one line.
type tracer struct {
	*Solver
	left   int  // a bound under which the position on the field is proved
	length int  // of the whole win
	best   bool // no search for a better move has been cut short
}

// shorten returns the shortest proof of the position that the limits allow, given one.
func (t *tracer) shorten(n node) node {
	for n.length > 0 && t.best {
		shorter := t.prove(int(n.length) - 1)
		if shorter.proof != 0 {
			t.best = shorter.disproof == 0
			break
		}
		t.left, n = int(n.length)-1, shorter
	}
	return n
}

// recall returns the proof of a position that is known to be won within a length. What the
// table lacks is searched again, whatever the limits.
func (t *tracer) recall(length int) node {
	limits, stopped := t.Limits, t.Stopped
	t.Limits.Time = 0
	t.Allow(0)
	n := t.prove(t.left)
	if int(n.length) > length { // another win has been found this time
		t.Allow(t.Nodes + recallNodes)
		if again := t.prove(length); again.proof == 0 {
			t.left, n = length, again
		} else {
			t.length, t.best = t.length+int(n.length)-length, false
		}
	}
	t.Allow(limits.Nodes)
	t.Limits, t.Stopped = limits, stopped
	return n
}

const recallNodes = 20_000

func (t *tracer) trace(n node) (line []field.Cell) {
	f := t.field
	if t.attacking() && f.Has(f.Turn, field.Five) {
		return []field.Cell{field.Cell(n.move)}
	}
	for {
		c := field.Cell(n.move)
		if !t.attacking() {
			c = t.resistance(n)
		}
		if c == field.None {
			break
		}
		price := t.price(c)
		t.left = spend(t.left, price)
		line = append(line, c)
		f.Play(c)
		n = t.shorten(t.recall(int(n.length) - price))
	}
	for range line {
		f.Undo()
	}
	return line
}

// resistance returns the defence that holds out longest, or None against a four that cannot be
// stopped. Of two that are as good it prefers a block to a four.
func (t *tracer) resistance(n node) field.Cell {
	f := t.field
	if f.Has(t.attacker, field.Five) {
		return field.Cell(n.move)
	}
	moves := f.Legal(nil)
	if len(moves) == 0 {
		return field.None
	}
	first := field.Cell(n.move)
	if first == field.None { // every point that would stop the threat is forbidden
		first = moves[0]
	}
	for _, fours := range []bool{false, true} {
		for _, c := range append([]field.Cell{first}, moves...) {
			if !t.best || fours != (f.Threat(f.Turn, c) >= field.Four) {
				continue
			}
			t.play(c)
			sooner := t.prove(int(n.length) - 1)
			f.Undo()
			if sooner.disproof == 0 {
				return c
			}
			t.best = sooner.proof == 0
		}
	}
	return first
}
