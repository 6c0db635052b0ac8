package model

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"slices"
	"sync"
)

// A file of weights is a run of signed varints. Each role but the first is
// stored as its difference from the first, which halves the download.

// runs lists the numbers of a role in the order of a file.
func (r *RoleWeights) runs() [][]int16 {
	runs := [][]int16{r.Floor[:]}
	for i := range Rows {
		runs = append(runs, r.Board[i][:], r.Own[i][:], r.Other[i][:], r.Attack[i][:], r.Defence[i][:])
	}
	for index := range r.Heads {
		h := &r.Heads[index]
		runs = append(runs, h.Bias[:], h.Output[:], h.Tempo[:])
		for i := range h.Mix {
			runs = append(runs, h.Mix[i][:])
		}
	}
	for i := range Contexts * Grades {
		runs = append(runs, r.Both[i/Grades][i%Grades][:])
	}
	for i := range Offsets {
		runs = append(runs, r.Answer[i][:], r.Follow[i][:])
	}
	return runs
}

// each calls visit for every run of numbers in the order of a file, with the
// run that it is stored relative to.
func (w *Weights) each(visit func(run, base []int16)) {
	zeros := make([]int16, Windows)
	visit(w.Row[:], zeros)
	for i := range Contexts * Slopes {
		visit(w.Lines[i/Slopes][i%Slopes][:], zeros)
	}
	first := w.Roles[0].runs()
	for _, run := range first {
		visit(run, zeros)
	}
	for role := 1; role < Roles; role++ {
		for i, run := range w.Roles[role].runs() {
			visit(run, first[i])
		}
	}
}

// Encode returns the file that holds w.
func (w *Weights) Encode() (data []byte) {
	w.each(func(run, base []int16) {
		for i, x := range run {
			data = binary.AppendVarint(data, int64(x-base[i]))
		}
	})
	return data
}

// Decode reads a file of weights.
func Decode(data []byte) (*Weights, error) {
	w, short := new(Weights), false
	w.each(func(run, base []int16) {
		for i := range run {
			x, n := binary.Varint(data)
			short = short || n <= 0
			run[i], data = base[i]+int16(x), data[max(n, 0):]
		}
	})
	if short || len(data) > 0 {
		return nil, errors.New("model: the weights have the wrong length")
	}
	if slices.Min(w.Row[:]) < 0 || slices.Max(w.Row[:]) >= Rows {
		return nil, errors.New("model: a pattern has a row that does not exist")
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
