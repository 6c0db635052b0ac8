package main

import (
	"math"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A priorNet is the model's prior in floating point: a softmax over sums of
// table entries.
type priorNet struct {
	*rows
	attack, defence      *factored // by role and pattern, with a column for each context
	both, answer, follow *factored // by the mover's role
	lines                *factored // by context and slope
	grades               [field.Patterns]int
	rough, refined       [field.Room]float32 // the last sample's chances
}

func newPriorNet(r *rows, decay float32) *priorNet {
	n := &priorNet{
		rows:    r,
		attack:  newPatternTable(r.patterns, 0, model.Contexts, 0.5, decay),
		defence: newPatternTable(r.patterns, 0, model.Contexts, 0.5, decay),
		both:    newShared(model.Contexts*model.Grades*model.Grades, 1, decay),
		answer:  newShared(model.Offsets*model.Grades, 1, decay),
		follow:  newShared(model.Offsets*model.Grades, 1, decay),
		lines:   newShared(model.Windows, 0.7, 2*decay),
	}
	for i := range field.Shapes * model.Contexts {
		n.attack.parts.value[i] = 1.5 * naiveWorth[i/model.Contexts]
		n.defence.parts.value[i] = naiveWorth[i/model.Contexts]
	}
	for pattern := range n.grades {
		n.grades[pattern] = model.Grade(field.Table().Shapes[pattern])
	}
	n.attack.compose()
	n.defence.compose()
	return n
}

// entries returns where a move is found in each of the five tables of its rough rank.
func (n *priorNet) entries(s *priorSample, o *option) (attack, defence, both, answer, follow int) {
	us, them, role := n.grades[o.attack], n.grades[o.defence], int(s.roles[0])
	return n.at(s.roles[0], o.attack)*model.Contexts + s.context, n.at(s.roles[1], o.defence)*model.Contexts + s.context,
		role*n.both.width + (s.context*model.Grades+us)*model.Grades + them,
		role*n.answer.width + int(o.answer)*model.Grades + them, role*n.follow.width + int(o.follow)*model.Grades + us
}

// lineEntry returns where a move's window in direction d is found.
func lineEntry(s *priorSample, o *option, d int) int {
	return (s.context*model.Slopes+d/2)*model.Windows + int(o.windows[d])
}

// learn returns the loss of the refined ranks on a sample and, if fit, adds to
// the gradient. The rough ranks are fitted too, since they pick the moves to refine.
func (n *priorNet) learn(s *priorSample, fit bool) float64 {
	var roughTotal, total float32
	for i := range s.moves {
		o := &s.moves[i]
		a, d, b, x, y := n.entries(s, o)
		rank := n.attack.value[a] + n.defence.value[d] + n.both.value[b] + n.answer.value[x] + n.follow.value[y]
		n.rough[i] = float32(math.Exp(float64(rank)))
		for d := range o.windows {
			rank += n.lines.value[lineEntry(s, o, d)]
		}
		n.refined[i] = float32(math.Exp(float64(rank)))
		roughTotal, total = roughTotal+n.rough[i], total+n.refined[i]
	}
	loss := -math.Log(float64(n.refined[0] / total))
	if !fit {
		return loss
	}
	n.rough[0], n.refined[0] = n.rough[0]-roughTotal, n.refined[0]-total
	for i := range s.moves {
		o := &s.moves[i]
		g := n.refined[i] / total
		for d := range o.windows {
			n.lines.grad[lineEntry(s, o, d)] += g
		}
		g += n.rough[i] / roughTotal
		a, d, b, x, y := n.entries(s, o)
		n.attack.grad[a] += g
		n.defence.grad[d] += g
		n.both.grad[b] += g
		n.answer.grad[x] += g
		n.follow.grad[y] += g
	}
	return loss
}

func (n *priorNet) tables() []*factored {
	return []*factored{n.attack, n.defence, n.both, n.answer, n.follow, n.lines}
}

func (n *priorNet) step(rate float32) {
	for _, t := range n.tables() {
		t.step(rate)
	}
}

// match links all the numbers of n with their places in w.
func (n *priorNet) match(w *model.Weights, link link) {
	for role := range w.Roles {
		to := &w.Roles[role]
		for row, pattern := range n.patterns {
			link(to.Attack[w.Row[pattern]][:], n.attack.row(role*model.Rows+row), model.PriorOne)
			link(to.Defence[w.Row[pattern]][:], n.defence.row(role*model.Rows+row), model.PriorOne)
		}
		for i := range model.Contexts * model.Grades {
			link(to.Both[i/model.Grades][i%model.Grades][:], n.both.row(role)[i*model.Grades:], model.PriorOne)
		}
		for o := range model.Offsets {
			link(to.Answer[o][:], n.answer.row(role)[o*model.Grades:], model.PriorOne)
			link(to.Follow[o][:], n.follow.row(role)[o*model.Grades:], model.PriorOne)
		}
	}
	for i := range model.Contexts * model.Slopes {
		link(w.Lines[i/model.Slopes][i%model.Slopes][:], n.lines.row(i), model.PriorOne)
	}
}
