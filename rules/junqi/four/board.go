package four

import (
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
)

// Size is the number of columns and of rows of the grid on which the board lies.
const Size = ground.Size

// Ground says what is at a place of the grid.
type Ground uint8

// The kinds of Ground.
const (
	NoPoint Ground = iota // the corners, and the gaps in the centre
	Post
	Camp
	Headquarters
)

// GroundAt returns what is at p.
func GroundAt(p game.Point) Ground {
	switch s := ground.At(p); {
	case s == ground.Off:
		return NoPoint
	case s.IsCamp():
		return Camp
	case s.IsHeadquarters():
		return Headquarters
	}
	return Post
}

// Home returns the point of an army's arm on which a square of its junqi.Layout lies.
func (a Army) Home(square junqi.Square) game.Point { return ground.InArm(int(a), square).Point() }

// An Edge joins two points. A railway that is not along a row or a column is a curve.
type Edge struct {
	From, To game.Point
	Railway  bool
}

// Edges returns every road and railway.
func Edges() (edges []Edge) {
	for from := range ground.Squares {
		for i, joined := range [...][]ground.Square{ground.Roads[from], ground.Rails[from]} {
			for _, to := range joined {
				if from < to {
					edges = append(edges, Edge{from.Point(), to.Point(), i == 1})
				}
			}
		}
	}
	return edges
}

// A Move takes a piece from one point to another.
type Move struct{ From, To game.Point }

// ParseMove reads a move such as "l9-k9". Its points need not be on the board.
func ParseMove(text string) (Move, bool) {
	first, second, _ := strings.Cut(text, "-")
	from, fromOK := game.ParsePoint(first)
	to, toOK := game.ParsePoint(second)
	return Move{from, to}, fromOK && toOK
}

// String returns m as ParseMove reads it.
func (m Move) String() string { return m.From.String() + "-" + m.To.String() }
