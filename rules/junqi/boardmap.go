package junqi

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/rules/game"
)

// A boardMap says where a board's points and railways are.
type boardMap struct {
	homes  map[Colour]home
	centre string // the points that are in no home
	// railways has a word for each line along which any piece may run: its ends, and any points at which it bends.
	railways string
}

// A home lies with its place a1 on the corner.
type home struct {
	corner string
	right  game.Point // one step to its owner's right
}

func (h home) point(place Place) game.Point {
	forward := game.Point{Col: -h.right.Row, Row: h.right.Col}
	return pointNamed(h.corner).Step(h.right, place.Point().Col).Step(forward, place.Point().Row)
}

func pointNamed(name string) game.Point {
	p, _ := game.ParsePoint(name)
	return p
}

// newBoard works out the squares and the ways of a board from its map.
func newBoard(b Board, m boardMap) *Board {
	b.numberSquares(m)
	for railway := range strings.FieldsSeq(m.railways) {
		b.addRailway(strings.Split(railway, "-"))
	}
	for _, c := range b.Colours {
		b.addRoads(c)
	}
	b.listStops()
	return &b
}

func (b *Board) numberSquares(m boardMap) {
	for name := range strings.FieldsSeq(m.centre) {
		b.sites = append(b.sites, site{pointNamed(name), Nobody, Places})
	}
	for _, c := range b.Colours {
		for place := range Places {
			b.sites = append(b.sites, site{m.homes[c].point(place), c, place})
		}
	}
	slices.SortFunc(b.sites, func(s, t site) int { return b.cell(s.point) - b.cell(t.point) })
	b.grid = slices.Repeat([]Square{Off}, b.Cols*b.Rows)
	for i, s := range b.sites {
		b.grid[b.cell(s.point)] = Square(i)
		b.grounds[i] = cmp.Or(s.place.Ground(), Post)
		if s.owner != Nobody {
			b.homes[s.owner][s.place] = Square(i)
		}
	}
}

func (b *Board) addRailway(bends []string) {
	at := pointNamed(bends[0])
	line := []Square{b.Square(at)}
	for _, bend := range bends[1:] {
		for to := pointNamed(bend); at != to; {
			at = at.Step(game.Point{Col: cmp.Compare(to.Col, at.Col), Row: cmp.Compare(to.Row, at.Row)}, 1)
			if next := b.Square(at); next != Off {
				join(&b.rails, line[len(line)-1], next)
				line = append(line, next)
			}
		}
	}
	b.lines = append(b.lines, line)
}

// addRoads joins the places of a home that no railway joins.
func (b *Board) addRoads(c Colour) {
	for p := range Places {
		for q := range p {
			from, to := b.homes[c][p], b.homes[c][q]
			if p.touches(q) && !slices.Contains(b.rails[from], to) {
				join(&b.roads, from, to)
			}
		}
	}
}

func join(edges *[MaxSquares][]Square, a, b Square) {
	if !slices.Contains(edges[a], b) {
		edges[a], edges[b] = append(edges[a], b), append(edges[b], a)
	}
}
