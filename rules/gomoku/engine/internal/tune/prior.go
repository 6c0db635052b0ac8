package main

import (
	"math"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A priorNet is the model's prior in floating point: a softmax over sums of
// table entries.
type priorNet struct {
	attack, defence      *factored // a column for each context
	both, answer, follow *params
	grades               [field.Patterns]int
	chances              [field.Room]float32
}

func newPriorNet(decay float32) *priorNet {
	n := &priorNet{
		attack: newFactored(model.Contexts, 1, decay), defence: newFactored(model.Contexts, 1, decay),
		both:   newParams(model.Contexts*model.Grades*model.Grades, 2, decay),
		answer: newParams(model.Offsets*model.Grades, 2, decay), follow: newParams(model.Offsets*model.Grades, 2, decay),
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

// entries returns where a move is found in each of the five tables.
func (n *priorNet) entries(context int, o option) (attack, defence, both, answer, follow int) {
	us, them := n.grades[o.attack], n.grades[o.defence]
	return int(o.attack)*model.Contexts + context, int(o.defence)*model.Contexts + context,
		(context*model.Grades+us)*model.Grades + them, int(o.answer)*model.Grades + them, int(o.follow)*model.Grades + us
}

// learn returns the loss on a sample and, if fit, adds to the gradient.
func (n *priorNet) learn(s *priorSample, fit bool) float64 {
	chances, total := n.chances[:len(s.moves)], float32(0)
	for i, o := range s.moves {
		a, d, b, x, y := n.entries(s.context, o)
		chances[i] = float32(math.Exp(float64(n.attack.value[a] + n.defence.value[d] + n.both.value[b] + n.answer.value[x] + n.follow.value[y])))
		total += chances[i]
	}
	loss := -math.Log(float64(chances[0] / total))
	if !fit {
		return loss
	}
	chances[0] -= total
	for i, o := range s.moves {
		a, d, b, x, y := n.entries(s.context, o)
		g := chances[i] / total
		n.attack.grad[a] += g
		n.defence.grad[d] += g
		n.both.grad[b] += g
		n.answer.grad[x] += g
		n.follow.grad[y] += g
	}
	return loss
}

func (n *priorNet) step(rate float32) {
	n.attack.step(rate)
	n.defence.step(rate)
	for _, p := range []*params{n.both, n.answer, n.follow} {
		p.step(rate)
	}
}

func (n *priorNet) export(w *model.Weights) {
	for context := range model.Contexts {
		for p := range field.Patterns {
			quantise(w.Attack[context][p:p+1], n.attack.value[p*model.Contexts+context:], model.PriorOne)
			quantise(w.Defence[context][p:p+1], n.defence.value[p*model.Contexts+context:], model.PriorOne)
		}
		for g := range model.Grades {
			quantise(w.Both[context][g][:], n.both.value[(context*model.Grades+g)*model.Grades:], model.PriorOne)
		}
	}
	for o := range model.Offsets {
		quantise(w.Answer[o][:], n.answer.value[o*model.Grades:], model.PriorOne)
		quantise(w.Follow[o][:], n.follow.value[o*model.Grades:], model.PriorOne)
	}
}
