package threats

import (
	"slices"
	"time"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A Defence is a move that is not proved to lose.
type Defence struct {
	Move   field.Cell
	Proved bool // the attacker has no win after it
}

// Defences tries every move of the defender, who is to move, against wins of at most the given
// length. The limits are for each move. It calls progress before each.
func (s *Solver) Defences(most int, progress func(found []Defence, percent int)) (found []Defence) {
	d := defender{Solver: s, most: most, each: s.limits, known: map[uint64]numbers{}}
	s.table.reset(s.limits.Nodes * threatShares)
	d.renew(threatShares)
	moves, twin := d.moves()
	for i, c := range moves {
		progress(found, 100*i/len(moves))
		d.renew(1)
		if n := d.try(c, twin); n.proof != 0 {
			found = append(found, Defence{Move: c, Proved: n.disproof == 0})
		}
	}
	return found
}

// A defender judges moves that need not answer a threat of fours.
type defender struct {
	*Solver
	most  int
	each  Limits
	known map[uint64]numbers // the positions behind the defender's fours that are solved
}

// threatShares is what the threat itself is granted. Most moves lose to its proof.
const threatShares = 16

// renew grants the limits of so many moves.
func (d *defender) renew(shares int64) {
	d.deadline = time.Now().Add(d.each.Time * time.Duration(shares))
	if d.each.Nodes > 0 {
		d.allow(d.Nodes + d.each.Nodes*shares)
	} else {
		d.allow(0)
	}
}

// moves returns the legal moves, the likeliest defences first and the fours last, and the key of
// the position after a pass.
func (d *defender) moves() (moves []field.Cell, twin uint64) {
	f := d.field
	d.pass()
	if !f.Has(f.Turn, field.Five) {
		d.prove(d.most)
	}
	twin = d.key(d.most)
	d.pass()
	n, _ := d.judge.Rank(&d.ranks, &f.Empty, false, model.NoBonuses)
	slices.Sort(d.ranks[:n])
	var fours []field.Cell
	for _, m := range slices.Backward(d.ranks[:n]) {
		switch c := m.Cell(); {
		case f.Forbidden(c):
		case f.Threat(f.Turn, c) >= field.Four:
			fours = append(fours, c)
		default:
			moves = append(moves, c)
		}
	}
	return append(moves, fours...), twin
}

// try returns won, failed or open for the attack after the move c.
func (d *defender) try(c field.Cell, twin uint64) numbers {
	f, us := d.field, d.field.Turn
	if f.Threat(us, c) == field.Five {
		return failed
	}
	d.play(c)
	defer f.Undo()
	switch {
	case f.Has(d.attacker, field.Five):
		return won
	case !f.Has(us, field.Five):
		if !d.glance(d.most, nil) {
			if n, ok := d.imitateAttack(d.most, twin^d.key(d.most), glanced); ok {
				return n.numbers
			}
		}
		return d.prove(d.most).numbers
	}
	block := f.Find(us, field.Five)
	if f.Count(us, field.Five) > 1 || f.Forbidden(block) {
		return failed
	}
	d.play(block)
	defer f.Undo()
	return d.best()
}

// best returns the outcome of the defender's best move.
func (d *defender) best() numbers {
	key := d.field.Now().Key
	if n, ok := d.known[key]; ok {
		return n
	}
	moves, twin := d.moves()
	outcome := won
	if passed := d.table.find(twin); passed != nil && passed.proof != 0 {
		outcome = passed.numbers
		if outcome.solved() { // nothing is threatened any more
			moves = nil
		}
	}
	for _, c := range moves {
		if d.stopped {
			return open
		}
		if n := d.try(c, twin); n.proof != 0 {
			outcome = n
			if n.disproof == 0 {
				break
			}
		}
	}
	if outcome.solved() {
		d.known[key] = outcome
	}
	return outcome
}
