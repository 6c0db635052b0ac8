package junqi

import "sanqi/rules/game"

// The size of a home, which is the part of a board in which one army is set up.
const (
	HomeCols = 5
	HomeRows = 6
)

// A Place is one of the points of a home, as its owner sees it: a1 is 0, b1 is 1 and a2 is HomeCols.
type Place uint8

// Places is the number of places, so that "for p := range Places" visits each. It also stands for no place.
const Places Place = HomeCols * HomeRows

// Ground says what is at a point.
type Ground uint8

// The kinds of Ground.
const (
	NoPoint      Ground = iota // such as the corners beside the board for four
	Post                       // an ordinary point
	Camp                       // where a piece cannot be attacked
	Headquarters               // which no piece leaves, except in flip play
)

// homeGround holds the Ground of each place, the back rank first.
const homeGround = "13131" + "11111" + "12121" + "11211" + "12121" + "11111"

// PlaceAt returns the place at a point of Red's home on the board for two, or else Places.
func PlaceAt(p game.Point) Place {
	if p.Col < 0 || p.Col >= HomeCols || p.Row < 0 || p.Row >= HomeRows {
		return Places
	}
	return Place(p.Row*HomeCols + p.Col)
}

// Point is the inverse of PlaceAt.
func (p Place) Point() game.Point { return game.Point{Col: int(p % HomeCols), Row: int(p / HomeCols)} }

// String returns the name of p, such as "a6".
func (p Place) String() string { return p.Point().String() }

// Ground returns what is at p.
func (p Place) Ground() Ground {
	if p >= Places {
		return NoPoint
	}
	return Ground(homeGround[p] - '0')
}

// Mirror returns the place that p becomes when left and right are exchanged.
func (p Place) Mirror() Place { return p + HomeCols - 1 - 2*(p%HomeCols) }

// touches reports whether a road or a railway joins two places: they are side by side, or
// corner to corner if one is a camp.
func (p Place) touches(q Place) bool {
	cols, rows := p.Point().Col-q.Point().Col, p.Point().Row-q.Point().Row
	distance := cols*cols + rows*rows
	return distance == 1 || distance == 2 && (p.Ground() == Camp || q.Ground() == Camp)
}

// AllowedInLayout returns the kinds that may be set up on p.
func (p Place) AllowedInLayout() KindSet {
	if p >= Places-HomeCols {
		return p.allowed() &^ Only(Bomb)
	}
	return p.allowed()
}

// allowed returns the kinds that an army may have on a place of its own, or on no place, at
// any time in a game: mines in the back two ranks, and the flag in a headquarters.
func (p Place) allowed() KindSet {
	kinds := AnyKind
	if p >= 2*HomeCols {
		kinds &^= Only(Mine)
	}
	if p.Ground() != Headquarters {
		kinds &^= Only(Flag)
	}
	return kinds
}
