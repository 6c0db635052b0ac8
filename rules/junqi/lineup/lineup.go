// Package lineup chooses the layouts with which the Expert sets up. It has learnt from the Expert's own
// games what each kind is worth on each place, and draws a layout the more often the more it is worth.
package lineup

import (
	"embed"
	"errors"
	"math"
	"math/rand/v2"

	"sanqi/rules/junqi"
)

// Weights holds what each trait adds to the logarithm of a layout's chance.
type Weights [traits]float32

// A trait is a kind on a place, a class behind another, or the places of the three mines. The flag is taken to be on the left.
const (
	kindTraits   = int(junqi.Places) * int(junqi.Kinds)
	behindTraits = classes * classes
	mineTraits   = 1 << (2 * junqi.HomeCols)
	traits       = kindTraits + behindTraits + mineTraits
)

// classOf puts the kinds into high, middle and low ranks, engineers, bombs, and what never moves.
var classOf = [junqi.Kinds]int{0, 0, 1, 1, 2, 2, 2, 2, 3, 5, 4, 5}

const classes = 6

const flagPlace junqi.Place = 1

// Traits appends those of a layout, as places in Weights.
func Traits(list []int, l junqi.Layout) []int {
	if kind, _ := l.At(flagPlace); kind != junqi.Flag {
		l = l.Mirror()
	}
	mines := 0
	for place := range junqi.Places {
		kind, filled := l.At(place)
		if !filled {
			continue
		}
		list = append(list, int(place)*int(junqi.Kinds)+int(kind))
		if before, filled := l.At(place + junqi.HomeCols); filled && place >= 2*junqi.HomeCols {
			list = append(list, kindTraits+classOf[before]*classes+classOf[kind])
		}
		if kind == junqi.Mine {
			mines |= 1 << place
		}
	}
	return append(list, kindTraits+behindTraits+mines)
}

// Sum returns the weight of a layout.
func (w *Weights) Sum(l junqi.Layout) (sum float32) {
	var buffer [2 * junqi.Places]int
	for _, trait := range Traits(buffer[:0], l) {
		sum += w[trait]
	}
	return sum
}

// Draw makes a layout from a usual one by exchanging two pieces again and again (Metropolis).
func (w *Weights) Draw(random *rand.Rand) junqi.Layout {
	const exchanges = 2000
	layout := junqi.RandomLayout(random)
	weight := w.Sum(layout)
	for range exchanges {
		a, b := junqi.Place(random.IntN(int(junqi.Places))), junqi.Place(random.IntN(int(junqi.Places)))
		next, err := layout.Swap(a, b)
		if err != nil {
			continue
		}
		if nextWeight := w.Sum(next); float64(nextWeight-weight) > -random.ExpFloat64() {
			layout, weight = next, nextWeight
		}
	}
	return layout
}

// step is the least difference between two weights in a file.
const step = 1.0 / 16

// Pack returns the weights as the bytes of a file.
func (w *Weights) Pack() []byte {
	data := make([]byte, traits)
	for i, weight := range w {
		data[i] = byte(int8(min(max(math.Round(float64(weight)/step), math.MinInt8), math.MaxInt8)))
	}
	return data
}

// Unpack reads what Pack returned.
func Unpack(data []byte) (*Weights, error) {
	if len(data) != traits {
		return nil, errors.New("lineup: the weights are for other traits")
	}
	var w Weights
	for i, steps := range data {
		w[i] = float32(int8(steps)) * step
	}
	return &w, nil
}

//go:embed weights/*.bin
var weights embed.FS

// Draw returns a layout for a board, by the shipped weights.
func Draw(board *junqi.Board, random *rand.Rand) junqi.Layout {
	data, _ := weights.ReadFile("weights/" + board.Name + ".bin")
	w, err := Unpack(data)
	if err != nil {
		panic(err)
	}
	return w.Draw(random)
}
