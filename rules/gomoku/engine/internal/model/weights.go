// Package model is the engine's knowledge: a small quantised network that
// values a position, and a prior that ranks its moves. Both read the patterns
// that the field keeps, and both are fitted to the engine's own games by the
// command in ../tune.
package model

import (
	_ "embed"
	"errors"
	"sync"

	"sanqi/rules/gomoku/engine/internal/field"
)

// The dimensions of the model.
const (
	Lanes    = 8  // numbers that sum up one side's patterns
	Hidden   = 16 // units that weigh the two sums against each other
	Contexts = 2  // for the prior: free to choose, or threatened
	Offsets  = 37 // ways for two points to lie, the last being "no such move"
	Grades   = 16 // coarse classes of patterns
)

// The fixed-point scales: what 1.0 is stored as.
const (
	LaneOne   = 1024
	WeightOne = 1024
	ScoreOne  = 200 // a score is the log-odds of winning
	PriorOne  = 64  // a prior is a log-probability, up to a constant
)

// Weights are the model's numbers. A file holds them in this order, as
// little-endian 16-bit integers.
type Weights struct {
	Embed  [field.Patterns][Lanes]int16
	Mix    [2 * Lanes][Hidden]int16 // the mover's lanes, then the other side's
	Bias   [Hidden]int16
	Output [Hidden]int16
	Tempo  [1]int16

	Attack  [Contexts][field.Patterns]int16 // by the mover's pattern at the move
	Defence [Contexts][field.Patterns]int16 // by the other side's pattern there
	Both    [Contexts][Grades][Grades]int16 // by the two together
	Answer  [Offsets][Grades]int16          // by the last move and the other side's pattern
	Follow  [Offsets][Grades]int16          // by the mover's last move and pattern
}

// rows calls visit for each run of numbers in the order of a file.
func (w *Weights) rows(visit func([]int16)) {
	for i := range w.Embed {
		visit(w.Embed[i][:])
	}
	for i := range w.Mix {
		visit(w.Mix[i][:])
	}
	visit(w.Bias[:])
	visit(w.Output[:])
	visit(w.Tempo[:])
	for i := range Contexts {
		visit(w.Attack[i][:])
		visit(w.Defence[i][:])
		for j := range Grades {
			visit(w.Both[i][j][:])
		}
	}
	for i := range Offsets {
		visit(w.Answer[i][:])
		visit(w.Follow[i][:])
	}
}

// Encode returns the file that holds w.
func (w *Weights) Encode() (data []byte) {
	w.rows(func(row []int16) {
		for _, x := range row {
			data = append(data, byte(x), byte(x>>8))
		}
	})
	return data
}

// Decode reads a file of weights.
func Decode(data []byte) (*Weights, error) {
	w, at := new(Weights), 0
	w.rows(func(row []int16) {
		for i := range row {
			if at += 2; at <= len(data) {
				row[i] = int16(data[at-2]) | int16(data[at-1])<<8
			}
		}
	})
	if at != len(data) {
		return nil, errors.New("model: the weights have the wrong length")
	}
	return w, nil
}

//go:embed weights.bin
var shipped []byte

// Shipped returns the model that the engine plays with.
func Shipped() *Model { return shippedModel() }

var shippedModel = sync.OnceValue(func() *Model {
	w, err := Decode(shipped)
	if err != nil {
		panic(err)
	}
	return New(w)
})
