package net

// Width is the number of units in a layer.
const Width = 32

// A Row holds a number for each unit of a layer.
type Row [Width]float32

// Add adds the rows that an input lists.
func (r *Row) Add(rows []Row, in Input) {
	// Eight sums at a time stay in registers.
	for i := 0; i < Width; i += 8 {
		sum := (*[8]float32)(r[i:])
		a, b, c, d, e, f, g, h := sum[0], sum[1], sum[2], sum[3], sum[4], sum[5], sum[6], sum[7]
		for _, term := range in {
			w, x := (*[8]float32)(rows[term.Row][i:]), term.Amount
			a, b, c, d = a+x*w[0], b+x*w[1], c+x*w[2], d+x*w[3]
			e, f, g, h = e+x*w[4], f+x*w[5], g+x*w[6], h+x*w[7]
		}
		*sum = [8]float32{a, b, c, d, e, f, g, h}
	}
}

// Spread adds r to the rows that an input lists, which is the reverse of Add.
func (r *Row) Spread(rows []Row, in Input) {
	for _, term := range in {
		row := &rows[term.Row]
		for i, x := range r {
			row[i] += term.Amount * x
		}
	}
}

// active appends the units that are above zero, as an input to the next layer.
func (r *Row) active(in Input) Input {
	for i, x := range r {
		if x > 0 {
			in = append(in, Term{int32(i), x})
		}
	}
	return in
}

// weigh returns the sum of the units that are above zero, each times its weight.
func (r *Row) weigh(weights *Row) (sum float32) {
	for i, x := range r {
		if x > 0 {
			sum += x * weights[i]
		}
	}
	return sum
}

func (r *Row) dot(other *Row) (sum float32) {
	for i, x := range r {
		sum += x * other[i]
	}
	return sum
}
