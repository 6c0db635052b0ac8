package main

import (
	"math"
	"math/rand/v2"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A valueNet is the model's network in floating point.
type valueNet struct {
	embed                    *factored
	mix, bias, output, tempo *params
}

// naiveWorth is a first guess at the worth of each shape, from which both the
// network and the prior start.
var naiveWorth = [field.Shapes]float32{0, 0, 0.05, 0.2, 0.3, 0.6, 0.7, 0.8, 0.8, 0.9, 1.7, 2, 1.5, 3, 0, 0}

func newValueNet(random *rand.Rand, decay float32) *valueNet {
	n := &valueNet{
		embed: newFactored(model.Lanes, 0.1, decay),
		mix:   newParams(2*model.Lanes*model.Hidden, 1, 0.01),
		bias:  newParams(model.Hidden, 1, 0), output: newParams(model.Hidden, 1, 0.01), tempo: newParams(1, 1, 0),
	}
	for shape, worth := range naiveWorth {
		n.embed.parts.value[shape*model.Lanes] = worth / 10
		for lane := 1; lane < model.Lanes; lane++ {
			n.embed.parts.value[shape*model.Lanes+lane] = worth / 20 * float32(random.NormFloat64())
		}
	}
	for i := range n.mix.value {
		n.mix.value[i] = 0.2 * float32(random.NormFloat64())
	}
	for h := range n.output.value {
		n.output.value[h] = 0.01 * float32(random.NormFloat64())
	}
	// The first two units add up to the difference of the sides' first lanes.
	for h, sign := range []float32{1, -1} {
		for i := range 2 * model.Lanes {
			n.mix.value[i*model.Hidden+h] = 0
		}
		n.mix.value[h], n.mix.value[model.Lanes*model.Hidden+h], n.output.value[h] = 1.2*sign, -sign, sign/2
	}
	n.embed.compose()
	return n
}

// balance slows the parts that a position holds many times over. Without it,
// their steps would drown those of all the others.
func (n *valueNet) balance(set []valueSample) {
	set = set[:min(len(set), 4000)]
	counts, squares := make([]float32, partCount), make([]float32, partCount)
	for _, s := range set {
		clear(counts)
		for _, t := range s.sides[0] {
			for _, part := range partsOf[t.pattern] {
				counts[part] += float32(t.count)
			}
		}
		for part, count := range counts {
			squares[part] += count * count / float32(len(set))
		}
	}
	for i := range n.embed.parts.pace {
		n.embed.parts.pace[i] /= float32(math.Sqrt(float64(1 + squares[i/model.Lanes])))
	}
}

// learn returns the loss on a sample and, if fit, adds to the gradient.
func (n *valueNet) learn(s *valueSample, fit bool) float64 {
	var in [2][model.Lanes]float32
	for side, terms := range s.sides {
		sum := &in[side]
		for _, t := range terms {
			for i, x := range (*[model.Lanes]float32)(n.embed.value[int(t.pattern)*model.Lanes:]) {
				sum[i] += float32(t.count) * x
			}
		}
	}
	hidden := [model.Hidden]float32(n.bias.value)
	for i := range 2 * model.Lanes {
		x := in[i/model.Lanes][i%model.Lanes]
		for h, w := range (*[model.Hidden]float32)(n.mix.value[i*model.Hidden:]) {
			hidden[h] += x * w
		}
	}
	odds := n.tempo.value[0]
	for h, x := range hidden {
		odds += max(x, 0) * n.output.value[h]
	}
	chance := sigmoid(odds)
	if fit {
		n.blame(s, &in, &hidden, chance-s.target)
	}
	p, t := min(max(float64(chance), 1e-6), 1-1e-6), min(max(float64(s.target), 1e-6), 1-1e-6)
	return t*math.Log(t/p) + (1-t)*math.Log((1-t)/(1-p))
}

// blame passes the error of the output back through the network.
func (n *valueNet) blame(s *valueSample, in *[2][model.Lanes]float32, hidden *[model.Hidden]float32, miss float32) {
	n.tempo.grad[0] += miss
	var back [2][model.Lanes]float32
	for h, x := range hidden {
		if x <= 0 {
			continue
		}
		g := miss * n.output.value[h]
		n.output.grad[h] += miss * x
		n.bias.grad[h] += g
		for i := range 2 * model.Lanes {
			n.mix.grad[i*model.Hidden+h] += g * in[i/model.Lanes][i%model.Lanes]
			back[i/model.Lanes][i%model.Lanes] += g * n.mix.value[i*model.Hidden+h]
		}
	}
	for side, terms := range s.sides {
		for _, t := range terms {
			to := (*[model.Lanes]float32)(n.embed.grad[int(t.pattern)*model.Lanes:])
			for i, g := range &back[side] {
				to[i] += float32(t.count) * g
			}
		}
	}
}

func (n *valueNet) step(rate float32) {
	n.embed.step(rate)
	for _, p := range []*params{n.mix, n.bias, n.output, n.tempo} {
		p.step(rate)
	}
}

func (n *valueNet) export(w *model.Weights) {
	for i := range w.Embed {
		quantise(w.Embed[i][:], n.embed.value[i*model.Lanes:], model.LaneOne)
	}
	for i := range w.Mix {
		quantise(w.Mix[i][:], n.mix.value[i*model.Hidden:], model.WeightOne)
	}
	quantise(w.Bias[:], n.bias.value, model.LaneOne)
	quantise(w.Output[:], n.output.value, model.WeightOne)
	quantise(w.Tempo[:], n.tempo.value, model.ScoreOne)
}
