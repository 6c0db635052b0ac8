package model

import (
	"sync"

	"sanqi/rules/gomoku/engine/internal/field"
)

// A Model is a set of weights laid out for speed. It never changes, so any
// number of searches may share it.
//
// Go's WebAssembly has no vector instructions, so several numbers are packed
// into one word, as the sum of each times a power of two. Such words can be
// added and scaled as they are.
type Model struct {
	roles [Roles]func() *roleModel // each is laid out when it is first needed
	lines [Contexts][Slopes]lineTable
}

// roleModel holds the weights of one role.
type roleModel struct {
	embed [field.PatternRoom]embedding
	floor lanes
	heads [HeadCount]head

	// Attack and defence are a rank times Grades, plus the pattern's grade.
	attack, defence [Contexts][field.PatternRoom]int32
	joint           [Contexts]joint
}

type head struct {
	mix    [Inputs / 4][2 * Hidden]int64 // by word of input; then pair of units, and lane
	bias   [Hidden / 2]int64
	output [Hidden]int64
	tempo  int
}

func (to *head) fill(w *Head) {
	to.tempo = int(w.Tempo[0])
	for h := range Hidden {
		for i := range w.Mix {
			to.mix[i/4][h/2*4+i%4] += int64(w.Mix[i][h]) << (h % 2 * 32)
		}
		to.bias[h/2] += int64(w.Bias[h]) * WeightOne << (h % 2 * 32)
		to.output[h] = int64(w.Output[h])
	}
}

// An embedding is what a pattern adds to the sums. It fills one cache line.
type embedding struct{ board, own, other, _ lanes }

// joint holds the parts of a rank that depend on two things.
type joint struct {
	both           [Grades * Grades]int16
	answer, follow [64 * Grades]int16
}

// lanes holds four lanes a word. Of block lanes, low belongs to the first grid.
type lanes struct{ low, high int64 }

func pack(x *[Lanes]int16) lanes {
	word := func(x []int16) int64 { return int64(x[0]) + int64(x[1])<<16 + int64(x[2])<<32 + int64(x[3])<<48 }
	return lanes{word(x[:4]), word(x[4:])}
}

// New lays out w, which must not change afterwards.
func New(w *Weights) *Model {
	m := new(Model)
	for role := range m.roles {
		m.roles[role] = sync.OnceValue(func() *roleModel { return layOut(&w.Roles[role], &w.Row) })
	}
	for i := range Contexts * Slopes {
		m.lines[i/Slopes][i%Slopes].fill(&w.Lines[i/Slopes][i%Slopes])
	}
	return m
}

func layOut(w *RoleWeights, rows *[field.Patterns]int16) *roleModel {
	k := &roleModel{floor: pack(&w.Floor)}
	for p, row := range rows {
		k.embed[p] = embedding{board: pack(&w.Board[row]), own: pack(&w.Own[row]), other: pack(&w.Other[row])}
		grade := int32(Grade(field.Table().Shapes[p]))
		for i := range Contexts {
			k.attack[i][p] = int32(w.Attack[row][i])*Grades + grade
			k.defence[i][p] = int32(w.Defence[row][i])*Grades + grade
		}
	}
	for index := range k.heads {
		k.heads[index].fill(&w.Heads[index])
	}
	for i := range k.joint {
		for g := range Grades {
			copy(k.joint[i].both[g*Grades:], w.Both[i][g][:])
		}
		for o := range Offsets {
			copy(k.joint[i].answer[o*Grades:], w.Answer[o][:])
			copy(k.joint[i].follow[o*Grades:], w.Follow[o][:])
		}
	}
	return k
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
