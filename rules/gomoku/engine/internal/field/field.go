// Package field is the engine's board. For every empty point it keeps what a
// stone of either colour would make there, and brings that up to date move by
// move from tables.
//
// Arrays have lengths that are powers of two and indices are masked, because
// a bounds check is a branch, and branches are slow in Go's WebAssembly.
package field

import (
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

// A Field is a position and the moves played from it. Call Load first.
type Field struct {
	Turn  game.Side
	Ply   int // the number of moves played since Load
	Rule  gomoku.Rule
	Empty Set

	geometry
	lines       [256]uint64 // two bits a point: empty, black, white or off the board
	shapes      [2]*shapeTable
	lineMask    uint64
	lineChanges [1 << lineChangeBits]lineChange
	threats     [2][PatternRoom]Threat
	flips       [65]uint8 // those of the last move's four lines, and a zero
	frames      [Room]Frame
}

// Load sets up a position, which may be any arrangement of stones.
func (f *Field) Load(b *gomoku.Board, turn game.Side, rule gomoku.Rule) {
	if b.Size() != f.size {
		f.resize(b.Size())
		clear(f.frames[:]) // codes beyond the board are read, and must be zero
	}
	f.setRule(rule)
	f.Ply, f.Turn, f.Empty = 0, turn, Set{}
	now := f.Now()
	*now = Frame{Last: None}
	now.Key = Mix(uint64(f.size)<<16|uint64(rule)<<24) ^ turnKey*uint64(turn)
	f.lines = f.blank
	for p, stone := range b.All() {
		c := f.Cell(p)
		if stone == gomoku.Empty {
			f.Empty.Add(c)
		} else {
			f.toggle(stone.Side(), c)
			now.Key ^= stoneKeys[stone.Side()][c]
			now.near.unite(&f.around[c])
		}
	}
	for c := range Cell(f.cells) {
		if f.Empty.Has(c) {
			now.Codes[c] = f.codesAt(&f.lines, c)
			f.recountThreats(now, &emptyFrame, uint64(c), itself)
		}
	}
}

func (f *Field) setRule(rule gomoku.Rule) {
	if f.shapes[0] != nil && rule == f.Rule {
		return
	}
	f.Rule, f.lineMask = rule, lineMask(rule)
	clear(f.lineChanges[:])
	for side := range game.Side(2) {
		rowRule, threats := exactlyFive, &patterns.threat[0]
		if f.Restricted(side) {
			rowRule, threats = restricted, &patterns.threat[1]
		} else if rule.Wins(gomoku.StoneOf(side), 6) {
			rowRule = fiveOrMore
		}
		f.shapes[side], f.threats[side] = &shapeTables()[rowRule], *threats
	}
}

// emptyFrame has no threats. It never changes.
var emptyFrame Frame

// BlankCodes returns the codes that c has on an empty board.
func (f *Field) BlankCodes(c Cell) uint32 { return f.codesAt(&f.blank, c) }

// Play puts a stone of the side to move on c, which must be empty.
func (f *Field) Play(c Cell) {
	c &= Mask
	before, now, side := f.Now(), f.At(f.Ply+1), f.Turn
	f.Ply, f.Turn = f.Ply+1, side.Other()
	now.tally = before.tally
	copy(now.Codes[:f.cells], before.Codes[:])
	now.Last = c
	now.Key ^= stoneKeys[side&1][c] ^ turnKey
	now.near.unite(&f.around[c])
	f.Empty.Remove(c)
	now.Codes[c] = 0
	f.recountThreats(now, before, uint64(c), f.updateShapes(now, side, uint64(c)))
}

// Undo takes back the last move.
func (f *Field) Undo() {
	c := f.Now().Last
	f.Ply, f.Turn = f.Ply-1, f.Turn.Other()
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

// codesAt works out both colours' codes of c from the lines alone.
func (f *Field) codesAt(lines *[256]uint64, c Cell) (codes uint32) {
	for d, at := range f.places[c&Mask] {
		shapes := f.shapesIn(lines[at.line] >> at.shift)
		codes |= (uint32(shapes[0]) | uint32(shapes[1])<<16) << (4 * d)
	}
	return codes
}
