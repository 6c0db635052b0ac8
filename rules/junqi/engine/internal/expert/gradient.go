package expert

import (
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// This file says how each part of a model should change to do better. A gradient is a Model too.

// Keep returns a copy that stays good, with one option first. It drops the others that have next to no share.
func (d *Decision) Keep(first int) Decision {
	const least = 0.002
	kept := Decision{shared: slices.Clone(d.shared)}
	keep := func(o Option) {
		o.move, o.piece = slices.Concat(o.piece, o.move), nil
		kept.Options = append(kept.Options, o)
	}
	keep(d.Options[first])
	for i := range d.Options {
		if i != first && d.Options[i].Share > least {
			keep(d.Options[i])
		}
	}
	return kept
}

// Reinforce makes the first option likelier by an advantage, and all the options more alike by a weight of entropy.
func (d *Decision) Reinforce(m, gradient *Model, advantage, entropy float32) {
	var mean, total float32
	for i := range d.Options {
		mean += d.Options[i].Share * d.Options[i].Score
		total += d.Options[i].Share
	}
	var onShared net.Row
	for i := range d.Options {
		o := &d.Options[i]
		amount := -o.Share / total * (advantage + entropy*(o.Score-mean/total))
		if i == 0 {
			amount += advantage
		}
		onFirst := m.Policy.Blame(&o.sum, amount, gradient.Policy)
		onFirst.Spread(gradient.Policy.Inputs(), o.move)
		for unit, x := range &onFirst {
			onShared[unit] += x
		}
	}
	onShared.Spread(gradient.Policy.Inputs(), d.shared)
}

// Keep returns a copy that stays good.
func (v *Verdict) Keep() *Verdict {
	return &Verdict{v.Value, [2]net.Input{slices.Clone(v.inputs[0]), slices.Clone(v.inputs[1])}, v.sums}
}

// Correct brings the value nearer to a target.
func (v *Verdict) Correct(m, gradient *Model, target float32) {
	for i, sign := range [...]float32{1, -1} {
		onFirst := m.Value.Blame(&v.sums[i], sign*(target-v.Value), gradient.Value)
		onFirst.Spread(gradient.Value.Inputs(), v.inputs[i])
	}
}

// CorrectHints brings the odds of the army to move nearer to the truth.
func (p *Position) CorrectHints(gradient *Model) {
	p.think()
	var buffer [2 + junqi.DeedKinds]net.Term
	m := &p.minds[p.turn]
	for piece := range p.pieces() {
		if c := colourOf(piece); m.sees[c] || !p.plays(c) {
			continue
		}
		var miss net.Row
		for k, chance := range &m.odds[piece] {
			miss[k] = -chance
		}
		miss[p.kinds[piece]]++
		miss.Spread(gradient.Hints, p.looks[piece].input(buffer[:0]))
	}
}
