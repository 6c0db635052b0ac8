package record

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// The limits of one file, past which Read refuses it before playing any move.
const (
	maxBytes    = 32 << 20
	maxLibBytes = 2 * game.MaxBookMoves // at two bytes a move
	maxSGFBytes = 6 * game.MaxBookMoves // and at six, for one game that is read as a book

	maxGames   = 10_000
	maxItems   = 500_000   // variations, comments, labels and set-up stones
	maxKept    = 1_000_000 // other properties and their values
	perMove    = 4         // each move allows so many more of both
	maxNesting = 1_000

	// maxSteps is as many as the other limits allow a game that is not a book. No node of a book may have more.
	maxSteps = maxItems + maxKept + (1+2*perMove)*game.MaxMoves
)

// StartSize is how many of a file's first bytes CheckSize needs.
const StartSize = 4096

// MaxBytes returns the size of the largest file that Read takes, of those that start with some bytes.
func MaxBytes(start []byte) int {
	start = start[:min(len(start), StartSize)]
	switch {
	case isLib(start):
		return maxLibBytes
	case FormatOf(string(start)) == SGF:
		return maxSGFBytes
	}
	return maxBytes
}

// CheckSize refuses a file that is too large, so that no more than its start need be read.
func CheckSize(start []byte, size int) error {
	if size > MaxBytes(start) {
		return tooLarge()
	}
	return nil
}

func tooLarge() *diag.Diagnostic {
	return diag.New("record.too-large", maxBytes>>20, maxLibBytes>>20, maxSGFBytes>>20)
}
