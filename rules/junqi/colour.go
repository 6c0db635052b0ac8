package junqi

import (
	"slices"

	"sanqi/rules/diag"
)

// A Colour is one of the armies.
type Colour uint8

// The colours, in the order of their turns. The board for two has only the first two.
const (
	Red Colour = iota
	Blue
	Purple
	Green

	// Colours is the number of colours, so that "for c := range Colours" visits each.
	Colours
	// Nobody sees only what every army does.
	Nobody = Colours
)

var colourNames = []string{"red", "blue", "purple", "green", "nobody"}

// parseColour returns Nobody for any name that is not an army's.
func parseColour(name string) Colour {
	if i := slices.Index(colourNames, name); i >= 0 {
		return Colour(i)
	}
	return Nobody
}

// String returns "red", "blue", "purple", "green" or "nobody".
func (c Colour) String() string { return colourNames[c] }

// Term returns the name of c for a message.
func (c Colour) Term() diag.Term { return diag.Term("junqi.colour." + c.String()) }

// initial stands for c in a word of a view or of a referee's log.
func (c Colour) initial() string { return c.String()[:1] }

func parseInitial(letter byte) Colour {
	for c := range Colours {
		if c.initial()[0] == letter {
			return c
		}
	}
	return Nobody
}

// Next returns the army whose turn comes after that of c, if it is in the game.
func (c Colour) Next() Colour { return (c + 1) % Colours }

// Opposite returns the army across the board for four, which is the partner of c.
func (c Colour) Opposite() Colour { return (c + 2) % Colours }

// Other returns the enemy of c on the board for two.
func (c Colour) Other() Colour { return c ^ 1 }
