package main

import (
	"math"
	"slices"

	"sanqi/rules/gomoku/engine/internal/field"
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

// A factored table gives each pattern a row that is the sum of rows for its
// single shapes, its pairs, its triples and itself. A rare pattern so learns
// from the common ones that resemble it.
type factored struct {
	width       int
	parts       *params
	value, grad []float32 // by pattern
}

// partsOf lists each pattern's parts. The first field.Shapes of the partCount
// parts are the single shapes.
var partsOf, partCount = func() (parts [field.Patterns][]int, n int) {
	ids := map[[2]int]int{}
	for shape := range field.Shapes {
		ids[[2]int{1, shape}] = shape
	}
	for pattern := range parts {
		shapes := field.Table().Shapes[pattern]
		if shapes[0] >= field.Foul { // no game has a choice to make about these
			continue
		}
		for subset := 1; subset < 16; subset++ {
			var key [2]int
			for i, shape := range shapes {
				if subset>>i&1 != 0 {
					key = [2]int{key[0] + 1, key[1]*field.Shapes + int(shape)}
				}
			}
			if _, ok := ids[key]; !ok {
				ids[key] = len(ids)
			}
			parts[pattern] = append(parts[pattern], ids[key])
		}
	}
	return parts, len(ids)
}()

func newFactored(width int, pace, decay float32) *factored {
	n := field.Patterns * width
	return &factored{width, newParams(partCount*width, pace, decay), make([]float32, n), make([]float32, n)}
}

// compose works out the patterns' rows from their parts.
func (f *factored) compose() {
	clear(f.value)
	for pattern, parts := range partsOf {
		row := f.value[pattern*f.width:][:f.width]
		for _, part := range parts {
			for i, x := range f.parts.value[part*f.width:][:len(row)] {
				row[i] += x
			}
		}
	}
}

func (f *factored) step(rate float32) {
	for pattern, parts := range partsOf {
		row := f.grad[pattern*f.width:][:f.width]
		for _, part := range parts {
			to := f.parts.grad[part*f.width:][:len(row)]
			for i, g := range row {
				to[i] += g
			}
		}
	}
	clear(f.grad)
	f.parts.step(rate)
	f.compose()
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// quantise stores values in fixed point.
func quantise(to []int16, values []float32, one float64) {
	for i := range to {
		to[i] = int16(min(max(math.Round(float64(values[i])*one), math.MinInt16), math.MaxInt16))
	}
}
