package model

import "sanqi/rules/gomoku/engine/internal/field"

// A Model is a set of weights laid out for speed. It never changes, so any
// number of searches may share it.
//
// Go's WebAssembly has no vector instructions, so several numbers are packed
// into one word, as the sum of each times a power of two. Such words can be
// added and scaled as they are.
type Model struct {
	// entries are by pattern: for a free side, then for a restricted one.
	entries [2][field.PatternRoom]entry
	mix     [Hidden / 2][2 * Lanes]int64 // two units a word
	bias    [Hidden / 2]int64
	output  [Hidden]int64
	tempo   int

	both           [Contexts][Grades * Grades]int16
	answer, follow [64 * Grades]int16
}

type entry struct {
	embed           lanes
	attack, defence [Contexts]int16
	grade           uint64
}

// lanes holds four lanes a word.
type lanes struct{ low, high int64 }

// New lays out w.
func New(w *Weights) *Model {
	m := &Model{tempo: int(w.Tempo[0])}
	table := field.Table()
	pack := func(x []int16) int64 { return int64(x[0]) + int64(x[1])<<16 + int64(x[2])<<32 + int64(x[3])<<48 }
	for p := range field.Patterns {
		e := entry{embed: lanes{pack(w.Embed[p][:4]), pack(w.Embed[p][4:])}, grade: uint64(Grade(table.Shapes[p]))}
		for i := range Contexts {
			e.attack[i], e.defence[i] = w.Attack[i][p], w.Defence[i][p]
		}
		m.entries[0][p], m.entries[1][p] = e, e
		if shapes := table.Shapes[p]; table.Suspect[p] {
			// The weights come from freestyle games. A point that Black
			// may not play is worth no more than its weakest two lines.
			m.entries[1][p] = m.entries[0][table.Of[field.Code(min(shapes[2], field.OpenTwo))|field.Code(min(shapes[3], field.OpenTwo))<<4]]
		}
	}
	for h := range Hidden {
		for i := range w.Mix {
			m.mix[h/2][i] += int64(w.Mix[i][h]) << (h % 2 * 32)
		}
		m.bias[h/2] += int64(w.Bias[h]) * WeightOne << (h % 2 * 32)
		m.output[h] = int64(w.Output[h])
	}
	for g := range Grades {
		for i := range Contexts {
			copy(m.both[i][g*Grades:], w.Both[i][g][:])
		}
	}
	for o := range Offsets {
		copy(m.answer[o*Grades:], w.Answer[o][:])
		copy(m.follow[o*Grades:], w.Follow[o][:])
	}
	return m
}

// Grade sorts a pattern, given by its shapes with the strongest first, into
// one of Grades classes by its two best lines.
func Grade(shapes [4]field.Shape) int {
	first := [field.Shapes]int{0, 0, 0, 1, 1, 3, 3, 3, 6, 6, 9, 9, 12, 15, 0, 15}[shapes[0]]
	switch {
	case first == 0 || first == 15 || shapes[1] < field.ClosedTwo:
		return first
	case shapes[1] < field.OpenTwo:
		return first + 1
	}
	return first + 2
}

// Offset sorts the step between two points into one of Offsets-1 classes,
// which turning or mirroring the board does not change.
func Offset(cols, rows int) int {
	a, b := min(max(cols, -cols), 7), min(max(rows, -rows), 7)
	return max(a, b)*(max(a, b)+1)/2 + min(a, b)
}
