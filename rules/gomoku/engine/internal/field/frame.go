package field

import "sanqi/rules/game"

// A Frame is the state of the field after some move. Playing copies the
// frame, so taking a move back costs next to nothing.
type Frame struct {
	tally
	Last Cell // the move that led here, or None

	// Touched lists the cells whose codes Last has changed. For unrolled
	// loops, unchanged cells pad them to a multiple of four.
	Touched  [64]uint16
	NTouched int

	// Codes holds Black's code of each cell, and White's 16 bits higher.
	Codes [Room]uint32
}

type tally struct {
	Key         uint64       // a hash of the stones, the turn, the size and the rule
	count       [2][8]uint16 // cells by side and Threat
	threatCells [2]Set       // cells that are not Quiet
	near        Set          // cells close to a stone
}

// Code returns the shapes that side s would make at c.
func (f *Frame) Code(s game.Side, c Cell) Code { return Code(f.Codes[c&Mask] >> (s & 1 * 16)) }

// At returns the frame after the first ply moves, for ply up to f.Ply.
func (f *Field) At(ply int) *Frame { return &f.frames[ply&Mask] }

// Now returns the present frame. The field keeps no pointer to it, because
// each write of one would pass the collector's barrier: in WebAssembly a
// collection that has begun does not end until the search does.
func (f *Field) Now() *Frame { return &f.frames[f.Ply&Mask] }

// Code returns the shapes that side s would make at c.
func (f *Field) Code(s game.Side, c Cell) Code { return f.Now().Code(s, c) }

// Has reports whether side s has a move that is exactly the threat t.
func (f *Field) Has(s game.Side, t Threat) bool { return f.Now().count[s&1][t&7] != 0 }

// Count returns how many moves of side s are exactly the threat t.
func (f *Field) Count(s game.Side, t Threat) int { return int(f.Now().count[s&1][t&7]) }

// HasFours reports whether side s can make a four of any kind.
func (f *Field) HasFours(s game.Side) bool {
	n := &f.Now().count[s&1]
	return n[Four]|n[FourThree]|n[Unstoppable] != 0
}

// ThreatKey hashes the set of points on which side s has a threat.
func (f *Frame) ThreatKey(s game.Side) uint64 {
	h := &f.threatCells[s&1]
	key := h[0] + 3*h[1] + 5*h[2] + 7*h[3] + 11*h[4] + 13*h[5] + 17*h[6]
	return key ^ key>>29
}
