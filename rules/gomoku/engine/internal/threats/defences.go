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

// NewDefender prepares to try the moves of the defender, who is to move, against wins of at most
// the given length: by threats, or by fours alone. The limits are for each move.
func (s *Solver) NewDefender(most int, foursOnly bool) *Defender {
	d := &Defender{Solver: s, most: most, foursOnly: foursOnly, each: s.Limits, known: map[uint64]numbers{}}
	s.table.reset(s.Limits.Nodes * threatShares)
	d.renew(threatShares)
	_, d.twin = d.threat()
	return d
}

// Try reports false if a legal move is proved to lose.
func (d *Defender) Try(c field.Cell) (Defence, bool) {
	d.renew(1)
	n := d.try(c, d.twin)
	return Defence{Move: c, Proved: n.disproof == 0}, n.proof != 0
}

// A Defender judges moves that need not answer a threat of fours.
type Defender struct {
	*Solver
	most      int
	foursOnly bool
	each      budget.Limits
	twin      uint64             // the key of the position after a pass
	known     map[uint64]numbers // the positions behind the defender's fours that are solved
}

// threatShares is what the threat itself is granted. Most moves lose to its proof.
const threatShares = 16

// renew grants the limits of so many moves.
func (d *Defender) renew(shares int64) {
	limits := d.each
	limits.Time *= time.Duration(shares)
	if limits.Nodes > 0 {
		limits.Nodes = d.Nodes + limits.Nodes*shares
	}
	d.Start(limits)
}

// attack returns won, failed or open for the attacker, who is to move.
func (d *Defender) attack() numbers {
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
func (d *Defender) threat() (outcome numbers, twin uint64) {
	d.pass()
	defer d.pass()
	return d.attack(), d.key(d.most)
}

// Moves returns the legal moves, the likeliest defences first and the fours last.
func (d *Defender) Moves() (moves []field.Cell) {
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
func (d *Defender) try(c field.Cell, twin uint64) numbers {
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
func (d *Defender) best() numbers {
	key := d.field.Now().Key
	if n, ok := d.known[key]; ok {
		return n
	}
	outcome, twin := d.threat()
	var moves []field.Cell
	if outcome.disproof != 0 { // something is still threatened
		moves = d.Moves()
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
