package main

import (
	"math"
	"slices"
)

// params are numbers that AdamW fits.
type params struct {
	value, grad, mean, square []float32
	pace                      []float32 // each one's multiple of the learning rate
	decay                     float32
}

func newParams(n int, pace, decay float32) *params {
	vector := func() []float32 { return make([]float32, n) }
	return &params{vector(), vector(), vector(), vector(), slices.Repeat([]float32{pace}, n), decay}
}

// step follows the gradient that a batch has summed, and clears it.
func (p *params) step(rate float32) {
	// A large epsilon keeps rare patterns from moving as fast as common ones.
	const epsilon, tiny = 0.05, 1e-20 // tiny keeps the averages from denormals
	for i, g := range p.grad {
		p.mean[i] += 0.1 * (g + tiny - p.mean[i])
		p.square[i] += 0.01 * (g*g + tiny - p.square[i])
		p.value[i] -= rate * p.pace[i] * (p.mean[i]/(float32(math.Sqrt(float64(p.square[i])))+epsilon) + p.decay*p.value[i])
	}
	clear(p.grad)
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// A link is given a run of a file's numbers, the trainer's that match them, and what 1.0 is stored as.
type link func(stored []int16, values []float32, one float64)

// quantise is the link that stores values in fixed point.
func quantise(stored []int16, values []float32, one float64) {
	for i := range stored {
		stored[i] = int16(min(max(math.Round(float64(values[i])*one), math.MinInt16), math.MaxInt16))
	}
}

// restore is the link that reads them back.
func restore(stored []int16, values []float32, one float64) {
	for i, x := range stored {
		values[i] = float32(float64(x) / one)
	}
}
