package model

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
)

// MaxValue bounds every value.
const MaxValue = 4000

// A Judge applies a model to one field as it changes.
type Judge struct {
	model   *Model
	field   *field.Field
	of      *[1 << 16]uint16
	entries [2]*[field.PatternRoom]entry // by side
	sums    [field.Room]sum              // by ply
	spots   [field.Room]uint16           // each cell's row times 64, plus its column
}

// A sum adds up each side's patterns over the board, less those of an empty
// board, so that it does not depend on the size.
type sum struct {
	key  uint64 // of the position summed
	side [2]lanes
}

// Attach makes j apply m to f, which has just been loaded.
func (j *Judge) Attach(m *Model, f *field.Field) {
	j.model, j.field, j.of = m, f, &field.Table().Of
	j.entries = [2]*[field.PatternRoom]entry{&m.entries[0], &m.entries[0]}
	if f.Restricted(game.First) {
		j.entries[game.First] = &m.entries[1]
	}
	clear(j.sums[:])
	root := &j.sums[0]
	root.key = f.Key
	for c := range field.Cell(f.Size() * f.Size()) {
		p := f.Point(c)
		j.spots[c] = uint16(p.Row<<6 + p.Col)
		blank := f.BlankCodes(c)
		for s := range game.Side(2) {
			now, was := j.entries[s][j.of[f.Code(s, c)]].embed, j.entries[s][j.of[uint16(blank>>(16*s))]].embed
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
	var in [2 * Lanes]int64
	sides := &j.sums[ply&field.Mask].side
	us, them := sides[f.Turn&1], sides[^f.Turn&1]
	in[0], in[1], in[2], in[3] = unpack(us.low)
	in[4], in[5], in[6], in[7] = unpack(us.high)
	in[8], in[9], in[10], in[11] = unpack(them.low)
	in[12], in[13], in[14], in[15] = unpack(them.high)
	total := int64(0)
	for h := range Hidden / 2 {
		w := &m.mix[h]
		pair := m.bias[h] +
			in[0]*w[0] + in[1]*w[1] + in[2]*w[2] + in[3]*w[3] + in[4]*w[4] + in[5]*w[5] + in[6]*w[6] + in[7]*w[7] +
			in[8]*w[8] + in[9]*w[9] + in[10]*w[10] + in[11]*w[11] + in[12]*w[12] + in[13]*w[13] + in[14]*w[14] + in[15]*w[15]
		a, b := pair<<32>>32, (pair+1<<31)>>32
		total += a&^(a>>63)*m.output[2*h&(Hidden-1)] + b&^(b>>63)*m.output[(2*h+1)&(Hidden-1)]
	}
	return min(max(int(total*ScoreOne/(LaneOne*WeightOne*WeightOne))+m.tempo, -MaxValue), MaxValue)
}

func unpack(w int64) (a, b, c, d int64) {
	w += 0x800080008000
	return w&0xffff - 0x8000, w>>16&0xffff - 0x8000, w>>32&0xffff - 0x8000, w >> 48
}

// advance works out the sum of the next ply from that of this one. Sums are
// made only when a value is asked for, which forced moves never do.
func (j *Judge) advance(ply int) {
	before, now := j.field.At(ply), j.field.At(ply+1)
	of, black, white := j.of, j.entries[0], j.entries[1]
	b, w := j.sums[ply&field.Mask].side[0], j.sums[ply&field.Mask].side[1]
	for i := range now.NTouched {
		c := now.Touched[i&63] & field.Mask
		old, codes := before.Codes[c], now.Codes[c]
		b0, b1 := &black[of[uint16(old)]%field.PatternRoom].embed, &black[of[uint16(codes)]%field.PatternRoom].embed
		w0, w1 := &white[of[old>>16]%field.PatternRoom].embed, &white[of[codes>>16]%field.PatternRoom].embed
		b.low += b1.low - b0.low
		b.high += b1.high - b0.high
		w.low += w1.low - w0.low
		w.high += w1.high - w0.high
	}
	next := &j.sums[(ply+1)&field.Mask]
	next.key, next.side[0], next.side[1] = now.Key, b, w
}
