package main

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A factored table makes each row the sum of several parts, which rows share.
// A rare row so learns from the common ones that resemble it.
type factored struct {
	width       int
	partsOf     [][]int // by row
	parts       *params
	value, grad []float32 // by row
	base        []float32 // by row: what the parts are added to
}

func newFactored(partsOf [][]int, width int, pace, decay float32) *factored {
	count := 0
	for _, parts := range partsOf {
		for _, part := range parts {
			count = max(count, part+1)
		}
	}
	n := len(partsOf) * width
	return &factored{width, partsOf, newParams(count*width, pace, decay), make([]float32, n), make([]float32, n), make([]float32, n)}
}

// newShared returns a table with four rows that differ only as far as the games demand.
func newShared(width int, pace, decay float32) *factored {
	f := newFactored([][]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}}, width, pace, decay)
	for row := range f.partsOf {
		f.slow(1+row, ownPace)
	}
	return f
}

// newHeadTable returns a table with a row for each role and head. Its parts are one for
// all, one for each head and one for each role.
func newHeadTable(width int, pace, decay float32) *factored {
	partsOf := make([][]int, model.Roles*model.HeadCount)
	for row := range partsOf {
		partsOf[row] = []int{0, 1 + row%model.HeadCount, 1 + model.HeadCount + row/model.HeadCount}
	}
	f := newFactored(partsOf, width, pace, decay)
	for role := range model.Roles {
		f.slow(1+model.HeadCount+role, ownPace)
	}
	return f
}

// ownPace slows what a role learns for itself, against what all learn together.
const ownPace = 0.3

// newPatternTable returns a table with a row for each role and each of the given
// patterns. Its parts are a pattern's single shapes, pairs, triples and whole, once
// for all roles and once for each. The first field.Shapes are the shared single
// shapes. A pattern with no shape as strong as least has a row of zeros.
func newPatternTable(patterns []int, least field.Shape, width int, pace, decay float32) *factored {
	type key struct{ owner, count, shapes int }
	const everyRole = model.Roles
	ids := map[key]int{}
	for shape := range field.Shapes {
		ids[key{everyRole, 1, shape}] = shape
	}
	partsOf := make([][]int, model.Roles*len(patterns))
	for row := range partsOf {
		shapes := field.Table().Shapes[patterns[row%len(patterns)]]
		for subset := 1; subset < 16 && shapes[0] >= least; subset++ {
			var k key
			for i, shape := range shapes {
				if subset>>i&1 != 0 {
					k.count, k.shapes = k.count+1, k.shapes*field.Shapes+int(shape)
				}
			}
			for _, k.owner = range []int{everyRole, row / len(patterns)} {
				if k.owner != everyRole && k.count == 3 { // these would only cost time
					continue
				}
				if _, ok := ids[k]; !ok {
					ids[k] = len(ids)
				}
				partsOf[row] = append(partsOf[row], ids[k])
			}
		}
	}
	f := newFactored(partsOf, width, pace, decay)
	for k, id := range ids {
		if k.owner != everyRole {
			f.slow(id, ownPace)
		}
	}
	return f
}

// slow multiplies the pace of a part.
func (f *factored) slow(part int, by float32) {
	for i := range f.width {
		f.parts.pace[part*f.width+i] *= by
	}
}

// row returns the values of a row, and gradient their gradient.
func (f *factored) row(i int) []float32      { return f.value[i*f.width:][:f.width] }
func (f *factored) gradient(i int) []float32 { return f.grad[i*f.width:][:f.width] }

// rebase makes the present rows the base, so that the parts learn only what is new.
func (f *factored) rebase() {
	copy(f.base, f.value)
	clear(f.parts.value)
}

// compose works out the rows from their parts.
func (f *factored) compose() {
	copy(f.value, f.base)
	for i, parts := range f.partsOf {
		for _, part := range parts {
			addTo(f.row(i), f.parts.value[part*f.width:])
		}
	}
}

func (f *factored) step(rate float32) {
	for i, parts := range f.partsOf {
		for _, part := range parts {
			addTo(f.parts.grad[part*f.width:][:f.width], f.gradient(i))
		}
	}
	clear(f.grad)
	f.parts.step(rate)
	f.compose()
}

func addTo(sum, x []float32) {
	x = x[:len(sum)]
	for i := range sum {
		sum[i] += x[i]
	}
}
