package expert

import (
	"bytes"
	"math/bits"

	"sanqi/rules/junqi"
)

// A squareSet holds squares, one bit each.
type squareSet struct{ low, middle, high uint64 }

func (s *squareSet) word(i junqi.Square) *uint64 {
	switch i {
	case 0:
		return &s.low
	case 1:
		return &s.middle
	}
	return &s.high
}

func (s *squareSet) add(square junqi.Square) { *s.word(square / 64) |= 1 << (square % 64) }

func (s *squareSet) has(square junqi.Square) bool { return *s.word(square / 64)&(1<<(square%64)) != 0 }

func (s squareSet) or(t squareSet) squareSet {
	return squareSet{s.low | t.low, s.middle | t.middle, s.high | t.high}
}

func (s squareSet) without(t squareSet) squareSet {
	return squareSet{s.low &^ t.low, s.middle &^ t.middle, s.high &^ t.high}
}

// ways holds, for each square, those that are one straight move from it.
type ways [junqi.MaxSquares]squareSet

func (w *ways) find(p *Position) {
	var buffer [junqi.MaxSquares]junqi.Square
	for from := range p.board.Squares() {
		var words [3]uint64
		for _, to := range p.reach(&buffer, from, false) {
			words[to/64%3] |= 1 << (to % 64)
		}
		w[from] = squareSet{words[0], words[1], words[2]}
	}
}

// bySquare holds a number of moves for each square.
type bySquare [junqi.MaxSquares]uint8

const (
	far     = 15 // the distance of a square that is as good as out of reach
	blocked = far
)

var nowhereNear = bySquare(bytes.Repeat([]byte{far}, junqi.MaxSquares))

// distances returns how many moves a piece needs from each square to a goal. The costs say how many
// it takes to get through a square, such as 1 for an empty one, or blocked.
func (w *ways) distances(goal junqi.Square, costs *bySquare) (distances bySquare) {
	distances = nowhereNear
	var seen squareSet
	var rings [2 * far]squareSet
	seen.add(goal)
	distances[goal], rings[1] = 0, w[goal]
	for distance := uint8(1); distance < far; distance++ {
		ring := rings[distance].without(seen)
		seen = seen.or(ring)
		for i, word := range [...]uint64{ring.low, ring.middle, ring.high} {
			for ; word != 0; word &= word - 1 {
				square := 64*i + bits.TrailingZeros64(word)
				distances[square] = distance
				next := &rings[distance+costs[square]]
				*next = next.or(w[square])
			}
		}
	}
	return distances
}

// nearness holds what is left of an attraction at each distance.
var nearness = func() (shares [far + 1]float32) {
	shares[0] = 1
	for distance, share := 1, float32(1); distance < far; distance, share = distance+1, share*0.75 {
		shares[distance] = share
	}
	return shares
}()
