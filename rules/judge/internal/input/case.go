package input

import (
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

// Invalid is the answer of a case that has none.
const Invalid = "Invalid"

// A Case is one board or collision, with its answer.
type Case struct {
	Number int    // from 1
	Answer string // the judge's exact answer, without Tomek's "Case #1: ", or Invalid
	Offset int    // the byte of the text at which the case starts

	// Readable says that the fields for the case's problem are set. A readable
	// Tomek board can still be Invalid, as when both players have a line.
	Readable           bool
	Tomek              tomek.Board
	Gomoku             gomoku.Board
	Attacker, Defender junqi.Kind
}
