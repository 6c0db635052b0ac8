package field

import "sanqi/rules/game"

// geometry holds what depends only on the size of the board.
type geometry struct {
	size, cells int
	steps       [4]int         // from a cell to the next, by direction
	offsets     [65]uint64     // from a cell to the eleven around it, 16 for each direction; then far away
	places      [Room][4]place // by cell and direction
	around      [Room]Set      // the cells that a stone makes worth trying
	blank       [256]uint64    // the lines of an empty board
}

// A place finds a cell in one of its lines: shifting the line right by shift
// leaves the cell in the middle of the eleven lowest points.
type place struct{ line, shift uint8 }

// Size returns the number of lines each way.
func (g *geometry) Size() int { return g.size }

// Cell returns the number of p.
func (g *geometry) Cell(p game.Point) Cell { return Cell(p.Row*g.size + p.Col) }

// Point returns the point that c numbers.
func (g *geometry) Point(c Cell) game.Point {
	return game.Point{Col: int(c) % g.size, Row: int(c) / g.size}
}

func (g *geometry) resize(size int) {
	*g = geometry{size: size, cells: size * size, steps: [4]int{1, size, size + 1, 1 - size}}
	for i := range 64 {
		g.offsets[i] = uint64((i%16 - reach) * g.steps[i/16])
	}
	g.offsets[64] = Room / 2
	for i := range g.blank {
		g.blank[i] = ^uint64(0)
	}
	for c := range Cell(g.cells) {
		p := g.Point(c)
		lines := [4]int{p.Row, p.Col, p.Col - p.Row + size, p.Col + p.Row}
		along := [4]int{p.Col, p.Row, p.Col, p.Col}
		for d := range lines {
			at := place{line: uint8(64*d + lines[d]), shift: uint8(2 * along[d])}
			g.places[c][d] = at
			g.blank[at.line] &^= 3 << (2 * reach) << at.shift
		}
		g.surround(p)
	}
}

// surround marks the cells within two steps of p, or three in a line.
func (g *geometry) surround(p game.Point) {
	for row := max(p.Row-3, 0); row < min(p.Row+4, g.size); row++ {
		for col := max(p.Col-3, 0); col < min(p.Col+4, g.size); col++ {
			dx, dy := max(col-p.Col, p.Col-col), max(row-p.Row, p.Row-row)
			if max(dx, dy) < 3 || dx == dy || dx*dy == 0 {
				g.around[g.Cell(p)].Add(g.Cell(game.Point{Col: col, Row: row}))
			}
		}
	}
}

// Mix scrambles x, the same way on every device. It is the finisher of
// SplitMix64.
func Mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

const turnKey = 0x5bd1e9955bd1e995

var stoneKeys = func() (keys [2][Room]uint64) {
	for i := range 2 * Room {
		keys[i/Room][i%Room] = Mix(uint64(i))
	}
	return keys
}()
