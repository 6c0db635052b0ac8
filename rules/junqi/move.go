package junqi

import (
	"strings"

	"sanqi/rules/game"
)

// A Move takes a piece from one point to another. When the two are the same,
// it turns the piece there face up.
type Move struct{ From, To game.Point }

// ParseMove reads a move such as "a6-a7", or a flip such as "a6". Its points need not be on a board.
func ParseMove(text string) (Move, bool) {
	first, second, travels := strings.Cut(text, "-")
	from, ok := game.ParsePoint(first)
	if !travels {
		return Move{from, from}, ok
	}
	to, toOK := game.ParsePoint(second)
	return Move{from, to}, ok && toOK && from != to
}

// IsFlip reports whether m turns a piece face up.
func (m Move) IsFlip() bool { return m.From == m.To }

// String returns m as ParseMove reads it.
func (m Move) String() string {
	if m.IsFlip() {
		return m.From.String()
	}
	return m.From.String() + "-" + m.To.String()
}

// A Route is the way that a piece goes.
type Route struct {
	Points []game.Point // every one that it passes, and for a flip only its own
	Turns  bool         // only an engineer can go this way
}

// Move returns the move along a route that has Points.
func (r Route) Move() Move { return Move{r.Points[0], r.Points[len(r.Points)-1]} }
