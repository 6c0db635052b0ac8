package field

import (
	"math/bits"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A lineChange is what a stone changes along one line. A search meets the same
// few thousand lines again and again, so the field remembers these changes.
type lineChange struct {
	line uint64 // the 21 points with the stone in their middle
	// changed has a bit for each of the middle eleven whose shapes change,
	// and threatChanged for each whose threats may.
	changed, threatChanged uint16
	flips                  [16]uint8 // the bits that change: Black's shape, then White's
}

const lineChangeBits = 14

// lineMask returns the points of a line that a stone in the middle of 21 can
// affect, with those that these depend on.
func lineMask(rule gomoku.Rule) uint64 {
	if rule == gomoku.Freestyle { // no overline to watch for
		return 1<<38 - 1<<4
	}
	return 1<<42 - 1
}

// computeChange works out the change of a line from the tables of shapes.
func (f *Field) computeChange(r *lineChange, line uint64) {
	*r = lineChange{line: line}
	without := line &^ (3 << (4 * reach))
	for i := range 2*reach + 1 {
		if line>>(2*(reach+i))&3 != 0 {
			continue
		}
		was, is := f.shapesIn(without>>(2*i)), f.shapesIn(line>>(2*i))
		for side := range was {
			if was[side] != is[side] {
				r.flips[i] |= uint8(was[side]^is[side]) << (4 * side)
				r.changed |= 1 << i
				if max(was[side], is[side]) >= OpenThree {
					r.threatChanged |= 1 << i
				}
			}
		}
	}
}

// shapesIn returns both colours' shapes in the middle of the eleven lowest
// points of a line.
func (f *Field) shapesIn(line uint64) [2]Shape {
	v := viewsOf(line)
	return [2]Shape{f.shapes[0].shape[v%views], f.shapes[1].shape[v>>16%views]}
}

// updateShapes adds the stone of a side on c to its lines, brings up to date the
// codes of the cells around it, and lists those that change. It returns those
// whose threats may have changed, as 16 bits for each direction.
func (f *Field) updateShapes(now *Frame, side game.Side, c uint64) (threatChanged uint64) {
	changed := uint64(itself)
	for d := range uint64(4) {
		at := f.places[c&Mask][d]
		f.lines[at.line] ^= (uint64(side) + 1) << (2 * reach) << (at.shift & 63)
		// Points that are rotated in lie out of sight of the board.
		line := bits.RotateLeft64(f.lines[at.line], 2*reach-int(at.shift)) & f.lineMask
		r := &f.lineChanges[line*0x9e3779b97f4a7c15>>(64-lineChangeBits)]
		if r.line != line {
			f.computeChange(r, line)
		}
		*(*[16]uint8)(f.flips[16*d:]) = r.flips
		changed |= uint64(r.changed) << (16 * d)
		threatChanged |= uint64(r.threatChanged) << (16 * d)
	}
	now.NTouched = bits.OnesCount64(changed)
	// With no bit left, this flips nothing in a cell far from c.
	apply := func(n int) {
		bit := uint64(bits.TrailingZeros64(changed))
		q := (c + f.offsets[bit]) & Mask
		now.Codes[q] ^= uint32(uint64(f.flips[bit]) * 0x1001 & 0xf000f << (bit >> 2 & 12))
		now.Touched[n&63] = uint16(q)
		changed &= changed - 1
	}
	for n := 0; changed != 0; n += 4 {
		apply(n)
		apply(n + 1)
		apply(n + 2)
		apply(n + 3)
	}
	return threatChanged | itself
}

// itself is the bit that stands for the move's own cell.
const itself = 1 << reach

// recountThreats counts anew the threats of the chosen cells around c.
func (f *Field) recountThreats(now, before *Frame, c, chosen uint64) {
	of, black, white := &patterns.Of, &f.threats[0], &f.threats[1]
	_, _ = now.Key, before.Key // the nil checks, once
	for ; chosen != 0; chosen &= chosen - 1 {
		q := (c + f.offsets[bits.TrailingZeros64(chosen)&63]) & Mask
		old, codes := uint64(before.Codes[q]), uint64(now.Codes[q])
		b, w := uint64(black[of[codes&0xffff]%PatternRoom]), uint64(white[of[codes>>16]%PatternRoom])
		now.count[0][black[of[old&0xffff]%PatternRoom]&7]--
		now.count[1][white[of[old>>16]%PatternRoom]&7]--
		now.count[0][b&7]++
		now.count[1][w&7]++
		word, bit := q>>6, q&63
		now.threatCells[0][word] = now.threatCells[0][word]&^(1<<bit) | (b+7)>>3<<bit
		now.threatCells[1][word] = now.threatCells[1][word]&^(1<<bit) | (w+7)>>3<<bit
	}
}
