// Package field is the engine's board. For every empty point it keeps what a
// stone of either colour would make there, and brings that up to date move by
// move from tables.
//
// Arrays have lengths that are powers of two and indices are masked, because
// a bounds check is a branch, and branches are slow in Go's WebAssembly.
package field

import (
	"math/bits"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A Cell numbers a point: its row times the size of the board, plus its column.
type Cell uint32

// Room exceeds every cell, and Mask keeps an index below it. None is no point.
const (
	Room      = 512
	Mask      = Room - 1
	None Cell = Mask
)

// A Frame is the state of the field after some move. Playing copies the
// frame, so taking a move back costs next to nothing.
type Frame struct {
	tally
	Turn game.Side
	Last Cell // the move that led here, or None

	// Touched lists the cells whose codes Last may have changed.
	Touched  [64]uint16
	NTouched int

	// Codes holds Black's code of each cell, and White's 16 bits higher.
	Codes [Room]uint32
}

type tally struct {
	Key   uint64       // a hash of the stones, the turn, the size and the rule
	count [2][8]uint16 // cells by side and Threat
	hot   [2]Set       // cells that are not Quiet
	near  Set          // cells close to a stone
}

// Code returns the shapes that side s would make at c.
func (f *Frame) Code(s game.Side, c Cell) Code { return Code(f.Codes[c&Mask] >> (s & 1 * 16)) }

// Has reports whether side s has a move that is exactly the threat t.
func (f *Frame) Has(s game.Side, t Threat) bool { return f.count[s&1][t&7] != 0 }

// Count returns how many moves of side s are exactly the threat t.
func (f *Frame) Count(s game.Side, t Threat) int { return int(f.count[s&1][t&7]) }

// HasFours reports whether side s can make a four of any kind.
func (f *Frame) HasFours(s game.Side) bool {
	n := &f.count[s&1]
	return n[Four]|n[FourThree]|n[Unstoppable] != 0
}

// A Field is a position and the moves played from it. Call Load first.
type Field struct {
	*Frame     // the present state
	Ply    int // the number of moves played since Load
	Rule   gomoku.Rule
	Empty  Set

	geometry
	lines    [256]uint64 // two bits a point: empty, black, white or off the board
	shapes   [2]*shapeTable
	threats  [2]*[PatternRoom]Threat
	patterns *PatternTable
	frames   [Room]Frame
}

// Load sets up a position, which may be any arrangement of stones.
func (f *Field) Load(b *gomoku.Board, turn game.Side, rule gomoku.Rule) {
	f.resize(b.Size())
	f.adopt(rule)
	f.Ply, f.Frame, f.Empty = 0, &f.frames[0], Set{}
	*f.Frame = Frame{Turn: turn, Last: None}
	f.Key = Mix(uint64(f.size)<<16|uint64(rule)<<24) ^ turnKey*uint64(turn)
	f.lines = f.blank
	for p, stone := range b.All() {
		if c := f.Cell(p); stone == gomoku.Empty {
			f.Empty.Add(c)
		} else {
			f.toggle(stone.Side(), c)
			f.Key ^= stoneKeys[stone.Side()][c]
			f.near.unite(&f.around[c])
		}
	}
	for c := range Cell(f.cells) {
		if f.Empty.Has(c) {
			f.Codes[c] = f.codesAt(&f.lines, c)
			f.retally(c, 0, f.Codes[c])
		}
	}
}

func (f *Field) adopt(rule gomoku.Rule) {
	f.Rule, f.patterns = rule, Table()
	for side := range game.Side(2) {
		law, threats := exactlyFive, &f.patterns.threat[0]
		if f.Restricted(side) {
			law, threats = restricted, &f.patterns.threat[1]
		} else if rule.Wins(gomoku.StoneOf(side), 6) {
			law = fiveOrMore
		}
		f.shapes[side], f.threats[side] = &shapeTables()[law], threats
	}
}

// At returns the frame after the first ply moves, for ply up to f.Ply.
func (f *Field) At(ply int) *Frame { return &f.frames[ply&Mask] }

// BlankCodes returns the codes that c has on an empty board.
func (f *Field) BlankCodes(c Cell) uint32 { return f.codesAt(&f.blank, c) }

// Play puts a stone of the side to move on c, which must be empty.
func (f *Field) Play(c Cell) {
	c &= Mask
	before, now := f.Frame, &f.frames[(f.Ply+1)&Mask]
	f.Ply++
	f.Frame = now
	now.tally = before.tally
	copy(now.Codes[:f.cells], before.Codes[:])
	now.Turn, now.Last = before.Turn.Other(), c
	now.Key ^= stoneKeys[before.Turn&1][c] ^ turnKey
	now.near.unite(&f.around[c])
	f.Empty.Remove(c)
	f.toggle(before.Turn, c)
	now.Codes[c] = 0
	f.reshape(c)
	f.retally(c, before.Codes[c], 0)
}

// Undo takes back the last move.
func (f *Field) Undo() {
	c := f.Last
	f.Ply--
	f.Frame = &f.frames[f.Ply&Mask]
	f.Empty.Add(c)
	f.toggle(f.Turn, c)
}

// toggle adds a stone to its four lines, or takes it from them.
func (f *Field) toggle(s game.Side, c Cell) {
	at, stone := &f.places[c&Mask], uint64(s)+1
	f.lines[at[0].line] ^= stone << (2 * reach) << (at[0].shift & 63)
	f.lines[at[1].line] ^= stone << (2 * reach) << (at[1].shift & 63)
	f.lines[at[2].line] ^= stone << (2 * reach) << (at[2].shift & 63)
	f.lines[at[3].line] ^= stone << (2 * reach) << (at[3].shift & 63)
}

// reshape looks up anew the shapes of the empty cells in line with c. One
// loop serves all four lines, to spare three mispredicted exits.
func (f *Field) reshape(c Cell) {
	at := &f.places[c&Mask]
	var wide [4]uint64 // the 21 points around c
	wide[0] = bits.RotateLeft64(f.lines[at[0].line], 2*reach-int(at[0].shift))
	wide[1] = bits.RotateLeft64(f.lines[at[1].line], 2*reach-int(at[1].shift))
	wide[2] = bits.RotateLeft64(f.lines[at[2].line], 2*reach-int(at[2].shift))
	wide[3] = bits.RotateLeft64(f.lines[at[3].line], 2*reach-int(at[3].shift))
	span := uint64(0x155555)
	if f.Rule == gomoku.Freestyle {
		span = 0x055554 // no overline to watch for
	}
	vacant := func(w uint64) uint64 { return ^(w | w>>1) >> (2 * reach) & span }
	todo := vacant(wide[0]) | vacant(wide[1])<<1 | vacant(wide[2])<<32 | vacant(wide[3])<<33

	now, black, white := f.Frame, &f.shapes[0].shape, &f.shapes[1].shape
	now.Touched[0] = uint16(c)
	n, sharp := uint64(1), uint64(0)
	for ; todo != 0; todo &= todo - 1 {
		bit := uint64(bits.TrailingZeros64(todo)) & 63
		d := bit&1 | bit>>4&2
		v := uint64(viewsOf(wide[d] >> (bit & 30)))
		shapes := uint64(black[v&(views-1)]) | uint64(white[v>>16&(views-1)])<<16
		q := (uint64(c) + f.offsets[bit]) & Mask
		codes := uint64(now.Codes[q])
		old := codes >> (4 * d) & 0xf000f
		now.Codes[q] = uint32(codes ^ (old^shapes)<<(4*d))
		now.Touched[n&63] = uint16(q)
		// Only an open three or better, come or gone, changes a threat.
		const carry = (Shapes - uint64(OpenThree)) * 0x10001
		over := ((old + carry) | (shapes + carry)) & 0x100010
		sharp |= (over>>4 | over>>20) & 1 << (n & 63)
		n++
	}
	now.NTouched = int(n)
	before := f.At(f.Ply - 1)
	for ; sharp != 0; sharp &= sharp - 1 {
		q := Cell(now.Touched[bits.TrailingZeros64(sharp)&63]) & Mask
		f.retally(q, before.Codes[q], now.Codes[q])
	}
}

// retally counts the threats of cell c under its new codes instead of its old.
func (f *Field) retally(c Cell, old, codes uint32) {
	t, of := &f.tally, &f.patterns.Of
	black, white := f.threats[0], f.threats[1]
	b, w := black[of[uint16(codes)]%PatternRoom], white[of[codes>>16]%PatternRoom]
	t.count[0][black[of[uint16(old)]%PatternRoom]&7]--
	t.count[1][white[of[old>>16]%PatternRoom]&7]--
	t.count[0][b&7]++
	t.count[1][w&7]++
	word, bit := c>>6&7, c&63
	t.hot[0][word] = t.hot[0][word]&^(1<<bit) | (uint64(b)+7)>>3<<bit
	t.hot[1][word] = t.hot[1][word]&^(1<<bit) | (uint64(w)+7)>>3<<bit
}

// codesAt works out both colours' codes of c from the lines alone.
func (f *Field) codesAt(lines *[256]uint64, c Cell) (codes uint32) {
	for d, at := range f.places[c&Mask] {
		v := viewsOf(lines[at.line] >> at.shift)
		codes |= (uint32(f.shapes[0].shape[v%views]) | uint32(f.shapes[1].shape[v>>16%views])<<16) << (4 * d)
	}
	return codes
}
