package four

import "sanqi/rules/diag"

// An Army is one of the four, numbered as QQ's client does. Opposite armies are partners.
type Army uint8

// The armies. Red's arm is on the right of the board, and the others follow clockwise.
// Red moves first, and the turn goes anticlockwise.
const (
	Red Army = iota
	Green
	Purple
	Blue

	// Armies is the number of armies, so that "for a := range Armies" visits each.
	Armies
	// Nobody sees only what every army does.
	Nobody = Armies
)

var armyNames = []string{"red", "green", "purple", "blue", "nobody"}

// String returns "red", "green", "purple", "blue" or "nobody".
func (a Army) String() string { return armyNames[a] }

// Next returns the army whose turn comes after that of a, if it is not out.
func (a Army) Next() Army { return (a + Armies - 1) % Armies }

// Opposite returns the army across the board.
func (a Army) Opposite() Army { return (a + 2) % Armies }

func (a Army) term() diag.Term { return diag.Term("junqi.colour." + a.String()) }
