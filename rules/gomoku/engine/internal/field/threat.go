package field

import (
	"math/bits"

	"sanqi/rules/game"
)

// Threat returns what a stone of side s on c would achieve. For a restricted
// side, a Four may still be forbidden.
func (f *Field) Threat(s game.Side, c Cell) Threat {
	return f.threats[s&1][patterns.Of[f.Code(s, c)]%PatternRoom]
}

// Shapes returns what a stone of side s on c would make, strongest first.
func (f *Field) Shapes(s game.Side, c Cell) *[4]Shape {
	return &patterns.Shapes[patterns.Of[f.Code(s, c)]%PatternRoom]
}

// Threats appends to list the moves of side s that are the threat least or
// stronger. Least must not be Quiet.
func (f *Field) Threats(list []Cell, s game.Side, least Threat) []Cell {
	threatCells := &f.Now().threatCells[s&1]
	for i := 0; i<<6 < f.cells; i++ {
		for word := threatCells[i&7]; word != 0; word &= word - 1 {
			if c := Cell(i<<6 + bits.TrailingZeros64(word)); f.Threat(s, c) >= least {
				list = append(list, c)
			}
		}
	}
	return list
}

// Find returns the first move of side s that is exactly the threat t, or None.
func (f *Field) Find(s game.Side, t Threat) Cell {
	threatCells := &f.Now().threatCells[s&1]
	for i := 0; i<<6 < f.cells; i++ {
		for word := threatCells[i&7]; word != 0; word &= word - 1 {
			if c := Cell(i<<6 + bits.TrailingZeros64(word)); f.Threat(s, c) == t {
				return c
			}
		}
	}
	return None
}

// Block returns a point that would make five once side s had played a four on c.
func (f *Field) Block(s game.Side, c Cell) Cell {
	code := f.Code(s, c)
	// The fours are the only shapes here with both high bits set.
	d := bits.TrailingZeros16(uint16(code&(code>>1)&0x4444)) >> 2 & 3
	return f.along(c, d, bits.TrailingZeros16(f.shapes[s&1].grow[f.view(s, c, d)]))
}

// Candidates returns the moves worth trying for the side to move, which must
// not face a four. Against a threat to win by force at once these are the
// moves that may stop it, and threatened is true; all others lose. Some of the
// moves may be forbidden.
func (f *Field) Candidates() (moves Set, threatened bool) {
	us, them := f.Turn, f.Turn.Other()
	moves = f.Empty
	var buf [64]Cell
	if f.Has(them, Unstoppable) || f.Has(them, FourThree) {
		for _, c := range f.Threats(buf[:0], them, FourThree) {
			var stops Set
			if f.defences(&stops, them, c) {
				moves.intersect(&stops)
				threatened = true
			}
		}
	}
	if !threatened {
		moves.intersect(&f.Now().near)
	} else if f.HasFours(us) {
		for _, c := range f.Threats(buf[:0], us, Four) {
			moves.Add(c)
		}
	}
	return moves, threatened
}

// defences adds to stops every move short of a four that may keep side s from
// winning by c. It reports false if c is no sure win as things stand.
func (f *Field) defences(stops *Set, s game.Side, c Cell) bool {
	stops.Add(c)
	code, weakest := f.Code(s, c), ClosedFour
	if f.Threat(s, c) == FourThree {
		// The three never comes to fruit if the block of the four is a four.
		block := f.Block(s, c)
		if f.Threat(s.Other(), block) >= Four {
			return false
		}
		for d := range 4 {
			if f.Code(s.Other(), block).Shape(d) >= ClosedThree {
				f.addAlong(stops, block, d, wholeLine)
			}
		}
		weakest = OpenThree
	}
	for d := range 4 {
		if shape := code.Shape(d); shape >= ClosedFour {
			f.addAlong(stops, c, d, f.shapes[s&1].grow[f.view(s, c, d)])
		} else if shape >= weakest {
			f.addAlong(stops, c, d, wholeLine)
		}
	}
	return true
}

// wholeLine is every point that can share a five with the middle one.
const wholeLine = 0b01111011110

// addAlong adds to set those of the given points around c that are empty.
func (f *Field) addAlong(set *Set, c Cell, d int, points uint16) {
	line := f.Line(c, d)
	for ; points != 0; points &= points - 1 {
		if i := bits.TrailingZeros16(points); line>>(2*i&63)&3 == 0 {
			set.Add(f.along(c, d, i))
		}
	}
}

// along returns point i of the eleven that have c in their middle.
func (f *Field) along(c Cell, d, i int) Cell { return Cell(int(c) + (i-reach)*f.steps[d&3]) }

// Line returns the eleven points that have c in their middle along direction d,
// the diagonals being 2 and 3. Each is two bits: empty, black, white or off the board.
func (f *Field) Line(c Cell, d int) uint64 {
	at := &f.places[c&Mask][d&3]
	return f.lines[at.line] >> (at.shift & 63)
}

func (f *Field) view(s game.Side, c Cell, d int) view {
	return viewsOf(f.Line(c, d)) >> (s & 1 * 16) % views
}

// Near returns the empty cells that are close to a stone.
func (f *Field) Near() Set {
	near := f.Now().near
	near.intersect(&f.Empty)
	return near
}

// Blank reports whether there is no stone on the board.
func (f *Field) Blank() bool { return f.Now().near == Set{} }
