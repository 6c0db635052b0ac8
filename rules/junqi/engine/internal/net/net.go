// Package net is a small neural network with sparse inputs, two hidden layers and one output.
// A first layer is only a sum, so the part that many inputs share can be added up once.
package net

import "math/rand/v2"

// A Net holds its weights as rows: those that are named below, and then one for each input.
type Net []Row

const (
	secondLayer = 0 // a row for each unit of the first
	secondBias  = Width + iota - 1
	firstOutput // both layers lead to the output
	secondOutput
	inputs
)

// Size returns the number of rows in a net for a schema.
func Size(s Schema) int { return inputs + s.Rows }

// Randomise gives a net the weights from which it starts to learn.
func (n Net) Randomise(random *rand.Rand) {
	for i := range n {
		spread := 0.05
		if i < Width {
			spread = 0.2
		}
		for j := range n[i] {
			n[i][j] = float32(spread * random.NormFloat64())
		}
	}
}

// Inputs returns the rows of the first layer.
func (n Net) Inputs() []Row { return n[inputs:] }

// Output returns the answer to a sum of Inputs.
func (n Net) Output(first *Row) float32 {
	var buffer [Width]Term
	second := n[secondBias]
	second.Add(n[secondLayer:], first.active(buffer[:0]))
	return first.weigh(&n[firstOutput]) + second.weigh(&n[secondOutput])
}

// Blame adds to a gradient how the later layers' weights raise the Output, times an amount.
// It returns the same for the sum of the first layer, which the caller spreads over its inputs.
func (n Net) Blame(first *Row, amount float32, gradient Net) (onFirst Row) {
	var buffer [Width]Term
	var onSecond Row
	active := first.active(buffer[:0])
	second := n[secondBias]
	second.Add(n[secondLayer:], active)
	for i, x := range &second {
		if x > 0 {
			onSecond[i] = amount * n[secondOutput][i]
			gradient[secondOutput][i] += amount * x
			gradient[secondBias][i] += onSecond[i]
		}
	}
	onSecond.Spread(gradient[secondLayer:], active)
	for _, unit := range active {
		onFirst[unit.Row] = amount*n[firstOutput][unit.Row] + onSecond.dot(&n[secondLayer+unit.Row])
		gradient[firstOutput][unit.Row] += amount * unit.Amount
	}
	return onFirst
}
