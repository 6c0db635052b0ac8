package field

import "math/bits"

// A Set is a set of cells.
type Set [Room / 64]uint64

// Has reports whether c is in s.
func (s *Set) Has(c Cell) bool { return s[c>>6&7]>>(c&63)&1 != 0 }

// Add puts c in s.
func (s *Set) Add(c Cell) { s[c>>6&7] |= 1 << (c & 63) }

// Remove takes c out of s.
func (s *Set) Remove(c Cell) { s[c>>6&7] &^= 1 << (c & 63) }

// Append appends the cells of s to list, in order.
func (s *Set) Append(list []Cell) []Cell {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			list = append(list, Cell(i<<6+bits.TrailingZeros64(word)))
		}
	}
	return list
}

// unite and intersect are unrolled because a loop costs WebAssembly twice as
// much. No board reaches the last word.

func (s *Set) unite(t *Set) {
	s[0], s[1], s[2], s[3] = s[0]|t[0], s[1]|t[1], s[2]|t[2], s[3]|t[3]
	s[4], s[5], s[6] = s[4]|t[4], s[5]|t[5], s[6]|t[6]
}

func (s *Set) intersect(t *Set) {
	s[0], s[1], s[2], s[3] = s[0]&t[0], s[1]&t[1], s[2]&t[2], s[3]&t[3]
	s[4], s[5], s[6] = s[4]&t[4], s[5]&t[5], s[6]&t[6]
}
