package net

// A Schema hands out the rows of a net's first layer.
type Schema struct{ Rows int }

// A Feature is some rows that stand for one fact.
type Feature struct{ first, rows int }

// Feature returns the next rows.
func (s *Schema) Feature(rows int) Feature {
	s.Rows += rows
	return Feature{s.Rows - rows, rows}
}

// A Term is how much of one row goes into a sum.
type Term struct {
	Row    int32
	Amount float32
}

// An Input lists the rows that are not zero.
type Input []Term

// Pick adds one of a feature's rows. The last stands for all beyond it.
func (in *Input) Pick(f Feature, row int) { in.Weigh(f, row, 1) }

// Weigh is like Pick, for some amount of the row.
func (in *Input) Weigh(f Feature, row int, amount float32) {
	if amount != 0 {
		*in = append(*in, Term{int32(f.first + min(row, f.rows-1)), amount})
	}
}

// Set adds some amount of a feature that has one row.
func (in *Input) Set(f Feature, amount float32) { in.Weigh(f, 0, amount) }

// If adds a feature that has one row, if its fact holds.
func (in *Input) If(f Feature, holds bool) {
	if holds {
		in.Pick(f, 0)
	}
}

// Scale adds a share between 0 and 1. The feature's rows are marks on the way from nothing
// to the whole, and the share goes to the two nearest. So its effect need not be a straight line.
func (in *Input) Scale(f Feature, share float32) {
	if share <= 0 {
		return
	}
	at := min(share, 1) * float32(f.rows)
	below := int(at)
	if below > 0 {
		in.Weigh(f, below-1, float32(below+1)-at)
	}
	in.Weigh(f, below, at-float32(below))
}
