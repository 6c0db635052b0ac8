package model

// MaxValue bounds every value.
const MaxValue = 4000

// Value returns the worth of the position to the side to move. It does not
// look for forced wins.
func (e *Evaluator) Value() int {
	s, turn := e.sum(), e.field.Turn&1
	var pooled [2]lanes
	pooled[0].low, pooled[1].low = s.pool(0, e.bounds[0])
	pooled[0].high, pooled[1].high = s.pool(e.bounds[0], e.bounds[1])
	in := [Inputs / 4]int64{
		s.board[turn].low, s.board[turn].high, pooled[turn].low, pooled[turn].high,
		s.board[turn^1].low, s.board[turn^1].high, pooled[turn^1].low, pooled[turn^1].high,
	}
	m := &e.sides[turn].heads[HeadOf(e.field)]
	h0, h1, h2, h3, h4, h5, h6, h7 := m.bias[0], m.bias[1], m.bias[2], m.bias[3], m.bias[4], m.bias[5], m.bias[6], m.bias[7]
	for i := range in {
		a, b, c, d := unpack(in[i])
		w := &m.mix[i]
		h0 += a*w[0] + b*w[1] + c*w[2] + d*w[3]
		h1 += a*w[4] + b*w[5] + c*w[6] + d*w[7]
		h2 += a*w[8] + b*w[9] + c*w[10] + d*w[11]
		h3 += a*w[12] + b*w[13] + c*w[14] + d*w[15]
		h4 += a*w[16] + b*w[17] + c*w[18] + d*w[19]
		h5 += a*w[20] + b*w[21] + c*w[22] + d*w[23]
		h6 += a*w[24] + b*w[25] + c*w[26] + d*w[27]
		h7 += a*w[28] + b*w[29] + c*w[30] + d*w[31]
	}
	total := m.activate(h0, 0) + m.activate(h1, 2) + m.activate(h2, 4) + m.activate(h3, 6) + m.activate(h4, 8) + m.activate(h5, 10) + m.activate(h6, 12) + m.activate(h7, 14)
	return min(max(int(total*ScoreOne/(LaneOne*WeightOne*WeightOne))+m.tempo, -MaxValue), MaxValue)
}

// activate returns what the hidden units h and h+1 add to the output, given the
// word that holds their sums.
func (m *head) activate(pair int64, h int) int64 {
	a, b := pair<<32>>32, (pair+1<<31)>>32
	return a&^(a>>63)*m.output[h] + b&^(b>>63)*m.output[h+1]
}

func unpack(w int64) (a, b, c, d int64) {
	w += 0x800080008000
	return w&0xffff - 0x8000, w>>16&0xffff - 0x8000, w>>32&0xffff - 0x8000, w >> 48
}

// pool adds up, for each side, how far the lanes of some blocks are above zero.
func (s *sum) pool(from, to int) (black, white int64) {
	above := func(word uint64) int64 {
		top := word & topBits
		return int64(word & (top - top>>15))
	}
	for i := from; i < to; i += 4 {
		four := (*[4]block)(s.blocks[i&(blockRoom-4):])
		black += above(four[0].black) + above(four[1].black) + above(four[2].black) + above(four[3].black)
		white += above(four[0].white) + above(four[1].white) + above(four[2].white) + above(four[3].white)
	}
	return black, white
}
