package junqi

import (
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/junqi/internal/terrain"
)

// The size of the board. Red holds the lower half and Blue the upper.
const (
	Cols = terrain.Cols
	Rows = terrain.Rows
)

// A Square is one of the board's points: a1 is 0, b1 is 1 and a2 is Cols.
type Square uint8

const (
	// Squares is the number of squares, so that "for s := range Squares" visits each.
	Squares Square = terrain.Squares
	// Off is where a piece is that is not on the board.
	Off = Squares
)

// SquareAt returns the square at p, if p is on the board.
func SquareAt(p game.Point) (Square, bool) {
	if p.Col < 0 || p.Col >= Cols || p.Row < 0 || p.Row >= Rows {
		return Off, false
	}
	return Square(p.Row*Cols + p.Col), true
}

// ParseSquare reads a square's name, such as "a6".
func ParseSquare(name string) (Square, bool) {
	if p, ok := game.ParsePoint(name); ok {
		return SquareAt(p)
	}
	return Off, false
}

// Point returns the place of s.
func (s Square) Point() game.Point { return game.Point{Col: int(s % Cols), Row: int(s / Cols)} }

// String returns the name of s, or "" for Off.
func (s Square) String() string {
	if s >= Off {
		return ""
	}
	return s.Point().String()
}

// IsCamp reports whether s is a camp, where a piece cannot be attacked.
func (s Square) IsCamp() bool { return s.in(terrain.Camps) }

// IsHeadquarters reports whether s is one of the four headquarters.
func (s Square) IsHeadquarters() bool { return s.in(terrain.Headquarters) }

// SeenBy returns the name that s would have if c sat in Red's place: s itself
// for Red, and s after half a turn of the board for Blue. It is its own inverse.
func (s Square) SeenBy(c Colour) Square {
	if c == Blue && s < Off {
		return Squares - 1 - s
	}
	return s
}

func (s Square) in(set terrain.Set) bool { return set&terrain.Of(s) != 0 }

// An Edge joins two squares, of which From is the lower.
type Edge struct {
	From, To Square
	Railway  bool
}

// Edges returns every road and railway.
func Edges() []Edge {
	var edges []Edge
	for from := range Squares {
		for to := from + 1; to < Squares; to++ {
			if here := terrain.Of(from); to.in(terrain.Step(here)) {
				edges = append(edges, Edge{from, to, to.in(terrain.RailStep(here))})
			}
		}
	}
	return edges
}

// A Move takes a piece from one square to another. When the two are the same,
// it turns the piece there face up.
type Move struct{ From, To Square }

// ParseMove reads a move such as "a6-a7", or a flip such as "a6".
func ParseMove(text string) (Move, bool) {
	first, second, travels := strings.Cut(text, "-")
	from, ok := ParseSquare(first)
	if !travels {
		return Move{from, from}, ok
	}
	to, toOK := ParseSquare(second)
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
