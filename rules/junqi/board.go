package junqi

import "sanqi/rules/game"

// A Board holds all that differs with the number of armies. There are Two and Four, and they never change.
type Board struct {
	Name       string   // of its game, in addresses and saved games
	Cols, Rows int      // of the grid on which it lies
	Colours    []Colour // that have a home, in the order of their seats
	Modes      []Mode   // in which it is played
	// QuietLimit is the number of moves in a row without a collision or a flip that draws the game.
	QuietLimit int
	// Teams says that an army which is beaten or resigns goes out, and that its side loses only
	// with its last army. Without it, the game ends at once with every piece where it stands.
	Teams bool

	messages messages

	sites        []site   // by square
	grid         []Square // by cell
	grounds      [1 << 8]Ground
	homes        [Colours][Places]Square
	lines        [][]Square // the railways along which any piece may run
	roads, rails [MaxSquares][]Square
	stops        [MaxSquares][]stop
}

// messages holds the keys of those messages that give a board's own examples and numbers.
type messages struct{ badRules, badMove, quiet string }

// A site is where a square lies.
type site struct {
	point game.Point
	owner Colour // of the home, or Nobody
	place Place
}

// A Square is the number of one of a board's points, counted row by row from a1.
type Square uint8

const (
	// MaxSquares is the number of squares of the largest board.
	MaxSquares = 129
	// Off is where a piece is that is not on the board.
	Off Square = MaxSquares
)

// Squares returns the number of squares, so that "for s := range b.Squares()" visits each.
func (b *Board) Squares() Square { return Square(len(b.sites)) }

// Square returns the square at p, or Off.
func (b *Board) Square(p game.Point) Square {
	if p.Col < 0 || p.Col >= b.Cols || p.Row < 0 || p.Row >= b.Rows {
		return Off
	}
	return b.grid[b.cell(p)]
}

func (b *Board) cell(p game.Point) int { return p.Row*b.Cols + p.Col }

// Nowhere is the Point of Off.
var Nowhere = game.Point{Col: -1, Row: -1}

// Point is the inverse of Square.
func (b *Board) Point(s Square) game.Point {
	if s == Off {
		return Nowhere
	}
	return b.sites[s].point
}

// Ground returns what is at a square.
func (b *Board) Ground(s Square) Ground { return b.grounds[s] }

// GroundAt returns what is at a point.
func (b *Board) GroundAt(p game.Point) Ground { return b.Ground(b.Square(p)) }

// Home returns the point on which a place of an army's home lies.
func (b *Board) Home(c Colour, place Place) game.Point { return b.Point(b.homes[c][place]) }

// Host returns the army in whose home a square is, or Nobody.
func (b *Board) Host(s Square) Colour { return b.sites[s].owner }

// Place returns the place that a square is in an army's home. For any other square it returns Places.
func (b *Board) Place(c Colour, s Square) Place {
	if s == Off || b.sites[s].owner != c {
		return Places
	}
	return b.sites[s].place
}

// Roads returns the squares that a road joins to s.
func (b *Board) Roads(s Square) []Square { return b.roads[s] }

// Rails returns the squares that are next to s on a railway.
func (b *Board) Rails(s Square) []Square { return b.rails[s] }

// An Edge joins two points, of which From has the lower square. A railway that
// is not along a row or a column is a curve.
type Edge struct {
	From, To game.Point
	Railway  bool
}

// Edges returns every road and railway.
func (b *Board) Edges() (edges []Edge) {
	add := func(from Square, joined []Square, railway bool) {
		for _, to := range joined {
			if from < to {
				edges = append(edges, Edge{b.Point(from), b.Point(to), railway})
			}
		}
	}
	for from := range b.Squares() {
		add(from, b.roads[from], false)
		add(from, b.rails[from], true)
	}
	return edges
}

// pieces returns the number of pieces that the board has homes for.
func (b *Board) pieces() int { return len(b.Colours) * ArmySize }

// fates returns those with which a game begins when every home has its army.
func (b *Board) fates() Fates {
	fates := Fates{Absent, Absent, Absent, Absent}
	for _, c := range b.Colours {
		fates[c] = Playing
	}
	return fates
}
