package remote

import (
	"bytes"
	"slices"
)

// This file cuts news that is too large for one packet. Each piece begins with two bytes: its
// number, from 0, and how many there are. The seal of the whole shows whether they belong together.

const (
	largestPiece = 256 << 10 // which leaves room in a packet for the topic
	mostPieces   = 32
)

func cut(sealed []byte) (pieces [][]byte) {
	count := (len(sealed) + largestPiece - 1) / largestPiece
	for part := range slices.Chunk(sealed, largestPiece) {
		pieces = append(pieces, slices.Concat([]byte{byte(len(pieces)), byte(count)}, part))
	}
	return pieces
}

// A joiner holds the pieces that have come in order so far.
type joiner struct{ parts [][]byte }

// add returns the whole once its last piece has come, and otherwise nil.
func (j *joiner) add(piece []byte) (sealed []byte) {
	if len(piece) < 2 || piece[1] > mostPieces || piece[0] >= piece[1] {
		return nil
	}
	number, count := int(piece[0]), int(piece[1])
	if number == 0 {
		j.parts = nil
	}
	if number != len(j.parts) {
		return nil
	}
	j.parts = append(j.parts, piece[2:])
	if len(j.parts) < count {
		return nil
	}
	sealed, j.parts = bytes.Join(j.parts, nil), nil
	return sealed
}
