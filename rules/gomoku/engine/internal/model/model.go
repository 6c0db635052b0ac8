package model

import "sanqi/rules/gomoku/engine/internal/field"

// A Model is a set of weights laid out for speed. It never changes, so any
// number of searches may share it.
//
// Go's WebAssembly has no vector instructions, so several numbers are packed
// into one word, as the sum of each times a power of two. Such words can be
// added and scaled as they are.
type Model struct {
	free, restricted knowledge // for a side without and with forbidden points

	mix    [2 * Lanes / 4][2 * Hidden]int64 // by word of input; then pair of units, and lane
	bias   [Hidden / 2]int64
	output [Hidden]int64
	tempo  int
	joint  [Contexts]joint
}

// knowledge is by pattern. Attack and defence are a rank times Grades, plus
// the pattern's grade.
type knowledge struct {
	embed           [field.PatternRoom]lanes
	attack, defence [Contexts][field.PatternRoom]int32
}

// joint holds the parts of a rank that depend on two things.
type joint struct {
	both           [Grades * Grades]int16
	answer, follow [64 * Grades]int16
}

// lanes holds four lanes a word.
type lanes struct{ low, high int64 }

// New lays out w.
func New(w *Weights) *Model {
	m := &Model{tempo: int(w.Tempo[0])}
	table := field.Table()
	for p := range field.Patterns {
		// The weights come from freestyle games. A point that may be forbidden
		// is taken to be worth no more than its two weakest lines.
		like := p
		if shapes := table.Shapes[p]; table.Suspect[p] {
			like = int(table.Of[min(shapes[2], field.OpenTwo)|min(shapes[3], field.OpenTwo)<<4])
		}
		m.free.set(p, w, p)
		m.restricted.set(p, w, like)
	}
	for h := range Hidden {
		for i := range w.Mix {
			m.mix[i/4][h/2*4+i%4] += int64(w.Mix[i][h]) << (h % 2 * 32)
		}
		m.bias[h/2] += int64(w.Bias[h]) * WeightOne << (h % 2 * 32)
		m.output[h] = int64(w.Output[h])
	}
	for i := range m.joint {
		for g := range Grades {
			copy(m.joint[i].both[g*Grades:], w.Both[i][g][:])
		}
		for o := range Offsets {
			copy(m.joint[i].answer[o*Grades:], w.Answer[o][:])
			copy(m.joint[i].follow[o*Grades:], w.Follow[o][:])
		}
	}
	return m
}

// set gives pattern p the weights of the pattern like.
func (k *knowledge) set(p int, w *Weights, like int) {
	pack := func(x []int16) int64 { return int64(x[0]) + int64(x[1])<<16 + int64(x[2])<<32 + int64(x[3])<<48 }
	k.embed[p] = lanes{pack(w.Embed[like][:4]), pack(w.Embed[like][4:])}
	grade := int32(Grade(field.Table().Shapes[like]))
	for i := range Contexts {
		k.attack[i][p] = int32(w.Attack[i][like])*Grades + grade
		k.defence[i][p] = int32(w.Defence[i][like])*Grades + grade
	}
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
