package review

import (
	"slices"
	"time"

	"sanqi/app/internal/nav"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Mistake is a proved one, with what a puzzle says of its game.
type Mistake struct {
	coach.Note
	Last     string // the move before it, or ""
	Game     string // the game's ID, or "" if that is not stored
	Date     string // on which that was played, or ""
	Opponent table.Player
}

// Puzzles are where a game keeps the user's mistakes. Both methods wait for storage.
type Puzzles interface {
	// Add makes a puzzle of each mistake whose position has never been one.
	Add([]Mistake)
	// Find returns the addresses of those that are still to be learnt, and counts all that were ever added.
	Find([]Mistake) (open []nav.Route, known int)
}

// practice is how a game's mistakes stand among the user's puzzles.
type practice struct {
	open  []nav.Route
	known int
	// unclaimed holds the seats that made mistakes, where nobody knows which seat was the user's.
	unclaimed []game.Seat
}

// keepMistakes makes puzzles of the mistakes that are known to be the user's.
func (c *Controller) keepMistakes() {
	if c.puzzles == nil {
		return
	}
	own, isKnown := c.played.OwnSeats()
	c.puzzles.Add(c.mistakes(own...))
	if !isKnown {
		own = c.played.Players().People()
	}
	c.practice = practice{}
	c.practice.open, c.practice.known = c.puzzles.Find(c.mistakes(own...))
	for _, seat := range own {
		made := c.mistakes(seat)
		if _, known := c.puzzles.Find(made); known < len(made) {
			c.practice.unclaimed = append(c.practice.unclaimed, seat)
		}
	}
}

// Claim makes puzzles of a seat's mistakes. It keeps the game, so that they can lead back to it.
func (c *Controller) Claim(seat game.Seat) {
	c.played.Keep()
	c.puzzles.Add(c.mistakes(seat))
	c.keepMistakes()
}

// mistakes returns the proved ones of some seats.
func (c *Controller) mistakes(seats ...game.Seat) (found []Mistake) {
	players := c.played.Players()
	_, date := c.played.Occasion()
	if date == "" && !c.played.IsStudy() && c.played.ID() != "" {
		date = c.played.Updated().Format(time.DateOnly)
	}
	for _, n := range c.notes {
		seat := c.reached[n.Ply].Mover()
		if n.IsProved() && slices.Contains(seats, seat) {
			n.Before = coach.Free(n.Before)
			opponent := players[(int(seat)+1)%len(players)]
			found = append(found, Mistake{Note: n, Last: c.reached[n.Ply-1].Move(), Game: c.played.ID(), Date: date, Opponent: opponent})
		}
	}
	return found
}
