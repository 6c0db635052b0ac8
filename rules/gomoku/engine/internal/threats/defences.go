package threats

import (
	"slices"
	"time"

	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A Defence is a move that is not proved to lose.
type Defence struct {
	Move   field.Cell
	Proved bool // the attacker has no win after it
}

// Defences tries every move of the defender, who is to move, against wins of at most the given
// length: by threats, or by fours alone. The limits are for each move. It calls progress before each.
func (s *Solver) Defences(most int, foursOnly bool, progress func(found []Defence, percent int)) (found []Defence) {
	d := defender{Solver: s, most: most, foursOnly: foursOnly, each: s.Limits, known: map[uint64]numbers{}}
	s.table.reset(s.Limits.Nodes * threatShares)
	d.renew(threatShares)
	_, twin := d.threat()
	moves := d.moves()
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
	most      int
	foursOnly bool
	each      budget.Limits
	known     map[uint64]numbers // the positions behind the defender's fours that are solved
}

// threatShares is what the threat itself is granted. Most moves lose to its proof.
const threatShares = 16

// renew grants the limits of so many moves.
func (d *defender) renew(shares int64) {
	limits := d.each
	limits.Time *= time.Duration(shares)
	if limits.Nodes > 0 {
		limits.Nodes = d.Nodes + limits.Nodes*shares
	}
	d.Start(limits)
}

// attack returns won, failed or open for the attacker, who is to move.
func (d *defender) attack() numbers {
	switch {
	case d.field.Has(d.attacker, field.Five):
		return won
	case !d.foursOnly:
		return d.prove(d.most).numbers
	case d.quickFours(d.most, nil) || d.exactFours(d.most, noEnd):
		return won
	case d.run.partial:
		return open
	}
	return failed
}

// threat returns the outcome of the attack after a pass, and the key of that position.
func (d *defender) threat() (outcome numbers, twin uint64) {
	d.pass()
	defer d.pass()
	return d.attack(), d.key(d.most)
}

// moves returns the legal moves, the likeliest defences first and the fours last.
func (d *defender) moves() (moves []field.Cell) {
	f := d.field
	n, _ := d.evaluator.Rank(&d.ranks, &f.Empty, false, model.NoBonuses)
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
	return append(moves, fours...)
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
		if !d.foursOnly && !d.quickFours(d.most, nil) {
			if n, ok := d.imitateAttack(d.most, twin^d.key(d.most), quickFoursTried); ok {
				return n.numbers
			}
		}
		return d.attack()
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
	outcome, twin := d.threat()
	var moves []field.Cell
	if outcome.disproof != 0 { // something is still threatened
		moves = d.moves()
	}
	for _, c := range moves {
		if d.Stopped {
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
