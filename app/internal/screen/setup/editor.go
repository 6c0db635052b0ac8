package setup

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/screen/verdict"
	"sanqi/rules/game"
)

// The brushes that every game has. The others are pieces.
const (
	InTurn = "auto"
	Eraser = "."
)

// A Position is a board that is being set up. Positions can be compared with ==.
type Position interface {
	// String returns the position as the address holds it.
	String() string
	// Next returns the piece of the side to move.
	Next() string
	// Paint returns the position with piece, or the eraser's ".", at p.
	Paint(p game.Point, piece string) Position
	// Move returns the position after the side to move has played at p.
	Move(p game.Point) Position
	// Cleared returns an empty board of the same size.
	Cleared() Position
	Verdict(i18n.Lang) verdict.Verdict
	// Input returns the board in the problem's format, or "" if it has none.
	Input() string
}

// An Editor is what the screen needs to know about one game.
type Editor struct {
	// Pieces holds the first side's piece, the second's, and any others. The
	// message "brush.PIECE" names each.
	Pieces   []string
	Empty    func() Position
	Parse    func(string) (Position, error)
	Examples func() []Position
	Aimed    bool // its points are smaller than a finger
}
