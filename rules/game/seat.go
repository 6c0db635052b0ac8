package game

// A Seat is a place at the table, counted from 0. It belongs to one player for
// the whole game, and so is not a Side: seats exchange sides under an opening
// rule, and in a game of teams several seats share one.
type Seat int

// Nobody is in no seat, and sees only what every seat may see.
const Nobody Seat = -1

// A Seating says how the seats stand in one position.
type Seating struct {
	// Sides holds the side for which each seat plays. Its length is the number
	// of seats, which stays the same throughout a game.
	Sides []Side
	// ToAct is the seat that chooses the next move. That need not be a seat of
	// the side to move, as when one player places stones of both colours, and
	// it may be the seat that acted last.
	ToAct Seat
	// Out lists the seats that take no more part in a game that goes on.
	Out []Seat
}

// TwoSeats is the Seating of a game in which seat 0 always plays First and
// seat 1 Second.
func TwoSeats(s State) Seating {
	return Seating{Sides: []Side{First, Second}, ToAct: Seat(s.Turn())}
}

// A View is all that one seat may know of a position, in a type of the game's
// own. Two positions that differ only in what the seat cannot know have deeply
// equal views.
//
// Every seat sees the moves, the Seating and the Result, so a game's secrets
// lie in its start.
type View any

// Secrecy says how much a game hides until it is over.
type Secrecy uint8

// The degrees of Secrecy.
const (
	NothingHidden Secrecy = iota // every seat knows everything
	HiddenFromAll                // every seat knows the same, but not everything
	HiddenBySeat                 // the seats know different things
)
