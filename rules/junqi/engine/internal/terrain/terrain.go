// Package terrain is the board for two once more, as bit sets. Its 60 squares fit in one word, so
// a search finds the moves of a piece with a few shifts. A test holds it equal to junqi.Two.
package terrain

import "math/bits"

// The size of the board. Square a1 is 0, b1 is 1 and a2 is Cols.
const (
	Cols    = 5
	Rows    = 12
	Squares = Cols * Rows
)

// A Set holds squares, one bit each.
type Set uint64

// Of returns the set of one square.
func Of[Square ~uint8 | ~int](square Square) Set { return 1 << (square & 63) }

// First returns the lowest square of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// Rest returns s without its lowest square.
func (s Set) Rest() Set { return s & (s - 1) }

// Len returns the number of squares in s.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

const (
	rank1 Set = 1<<Cols - 1
	fileA     = All / rank1
	fileE     = fileA << (Cols - 1)

	halfCamps Set = 0b01010_00100_01010 << (2 * Cols)
	mountains Set = 0b01010 << (5 * Cols) // the squares below them
	railRanks     = rank1<<(1*Cols) | rank1<<(5*Cols) | rank1<<(6*Cols) | rank1<<(10*Cols)
	railFiles     = (fileA | fileE) &^ rank1 &^ (rank1 << (11 * Cols))

	// The squares from which a railway leads to the right, and upwards.
	railRight = railRanks &^ fileE
	railUp    = railFiles&^(rank1<<(10*Cols)) | 0b00100<<(5*Cols)
)

// The parts of the board.
const (
	All          Set = 1<<Squares - 1
	Camps            = halfCamps | halfCamps<<(5*Cols)
	Headquarters Set = 0b01010 | 0b01010<<(11*Cols)
	Railway          = railRanks | railFiles
)

// Step returns the squares that one road or railway edge joins to those of s.
func Step(s Set) Set {
	straight := (s&^fileE)<<1 | (s&^fileA)>>1 | (s&^mountains)<<Cols | s>>Cols&^mountains
	return (straight | diagonals(s&Camps) | diagonals(s)&Camps) & All
}

func diagonals(s Set) Set {
	beside := (s&^fileE)<<1 | (s&^fileA)>>1
	return beside<<Cols | beside>>Cols
}

// RailStep returns the squares that one railway edge joins to those of s.
func RailStep(s Set) Set {
	return (s&railRight)<<1 | s>>1&railRight | (s&railUp)<<Cols | s>>Cols&railUp
}

// Spread returns where pieces on the squares of s get in one move: the empty
// squares, and the occupied ones at which they stop. Only a piece that turns,
// the engineer, may leave a straight line on the railway.
func Spread(s, empty Set, turns bool) Set {
	reached := Step(s)
	if s&Railway == 0 {
		return reached
	}
	if turns {
		var seen Set
		for front := s; front != 0; {
			next := RailStep(front) &^ seen
			seen |= next
			front = next & empty
		}
		return reached | seen
	}
	for right, left, up, down := s, s, s, s; right|left|up|down != 0; {
		right, left, up, down = (right&railRight)<<1, left>>1&railRight, (up&railUp)<<Cols, down>>Cols&railUp
		reached |= right | left | up | down
		right, left, up, down = right&empty, left&empty, up&empty, down&empty
	}
	return reached
}

// Lines holds, for each square, where a piece that does not turn gets on an
// empty board. It is a cheap first test of whether a move is possible.
var Lines = func() (lines [Squares]Set) {
	for square := range lines {
		lines[square] = Spread(Of(square), All, false)
	}
	return lines
}()
