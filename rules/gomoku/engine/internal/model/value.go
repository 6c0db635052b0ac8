package model

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
)

// MaxValue bounds every value.
const MaxValue = 4000

// A Judge applies a model to one field as it changes.
type Judge struct {
	model *Model
	field *field.Field
	sides [2]*knowledge
	sums  [field.Room]sum    // by ply
	spots [field.Room]uint16 // each cell's row times 64, plus its column
}

// A sum adds up each side's patterns over the board, less those of an empty
// board, so that it does not depend on the size.
type sum struct {
	key  uint64 // of the position summed
	side [2]lanes
}

// Attach makes j apply m to f, which has just been loaded.
func (j *Judge) Attach(m *Model, f *field.Field) {
	j.model, j.field = m, f
	j.sides = [2]*knowledge{&m.free, &m.free}
	if f.Restricted(game.First) {
		j.sides[game.First] = &m.restricted
	}
	clear(j.sums[:])
	root, of := &j.sums[0], &field.Table().Of
	root.key = f.Now().Key
	for c := range field.Cell(f.Size() * f.Size()) {
		p := f.Point(c)
		j.spots[c] = uint16(p.Row<<6 + p.Col)
		blank := f.BlankCodes(c)
		for s := range game.Side(2) {
			now, was := j.sides[s].embed[of[f.Code(s, c)]], j.sides[s].embed[of[uint16(blank>>(16*s))]]
			root.side[s].low += now.low - was.low
			root.side[s].high += now.high - was.high
		}
	}
}

// Value returns the worth of the position to the side to move. It does not
// look for forced wins.
func (j *Judge) Value() int {
	f, m := j.field, j.model
	ply := f.Ply
	for j.sums[ply&field.Mask].key != f.At(ply).Key {
		ply--
	}
	for ; ply < f.Ply; ply++ {
		j.advance(ply)
	}
	sides := &j.sums[ply&field.Mask].side
	us, them := &sides[f.Turn&1], &sides[^f.Turn&1]
	in := [4]int64{us.low, us.high, them.low, them.high}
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
	total := m.fire(h0, 0) + m.fire(h1, 2) + m.fire(h2, 4) + m.fire(h3, 6) + m.fire(h4, 8) + m.fire(h5, 10) + m.fire(h6, 12) + m.fire(h7, 14)
	return min(max(int(total*ScoreOne/(LaneOne*WeightOne*WeightOne))+m.tempo, -MaxValue), MaxValue)
}

// fire returns what the hidden units h and h+1 add to the output, given the
// word that holds their sums.
func (m *Model) fire(pair int64, h int) int64 {
	a, b := pair<<32>>32, (pair+1<<31)>>32
	return a&^(a>>63)*m.output[h] + b&^(b>>63)*m.output[h+1]
}

func unpack(w int64) (a, b, c, d int64) {
	w += 0x800080008000
	return w&0xffff - 0x8000, w>>16&0xffff - 0x8000, w>>32&0xffff - 0x8000, w >> 48
}

// advance works out the sum of the next ply from that of this one. Sums are
// made only when a value is asked for, which forced moves never do.
func (j *Judge) advance(ply int) {
	before, now := j.field.At(ply), j.field.At(ply+1)
	of, black, white := &field.Table().Of, j.sides[0], j.sides[1]
	_, _ = black.embed[0], white.embed[0] // the nil checks, once
	b, w := j.sums[ply&field.Mask].side[0], j.sums[ply&field.Mask].side[1]
	change := func(sum lanes, k *knowledge, old, code uint64) lanes {
		was, is := &k.embed[uint64(of[old&0xffff])%field.PatternRoom], &k.embed[uint64(of[code&0xffff])%field.PatternRoom]
		return lanes{sum.low + is.low - was.low, sum.high + is.high - was.high}
	}
	codes := func(i int) (old, codes uint64) {
		c := uint64(now.Touched[i&63]) & field.Mask
		return uint64(before.Codes[c]), uint64(now.Codes[c])
	}
	for i := 0; i < now.NTouched; i += 4 {
		old, c := codes(i)
		b, w = change(b, black, old, c), change(w, white, old>>16, c>>16)
		old, c = codes(i + 1)
		b, w = change(b, black, old, c), change(w, white, old>>16, c>>16)
		old, c = codes(i + 2)
		b, w = change(b, black, old, c), change(w, white, old>>16, c>>16)
		old, c = codes(i + 3)
		b, w = change(b, black, old, c), change(w, white, old>>16, c>>16)
	}
	next := &j.sums[(ply+1)&field.Mask]
	next.key, next.side[0], next.side[1] = now.Key, b, w
}
