package picture

import (
	"math"

	"sanqi/rules/gomoku"
)

// An outline is the square of a mesh's points that looks most like a board.
type outline struct {
	grid  Grid
	score float64 // the links between its points that are seen, less twice those that are missing
	lines float64 // the share of those links that are lines, and not stones
}

// wholeness is about 1 if no link is missing.
func (o outline) wholeness() float64 { return o.score / float64(max(2*o.grid.Size*(o.grid.Size-1), 1)) }

func (o outline) isWhole() bool { return o.wholeness() > 0.9 }

// merit prefers a whole board to a larger patch of something else.
func (o outline) merit() float64 { return o.score * math.Pow(o.wholeness(), 3) }

// outline finds the board's ends, as if play were on its lines.
func (m mesh) outline(l lens) outline {
	best := trace(l, m.grid(Spot{}), onLines)
	// Between the stones of a crowded board run gaps, which a comb may have taken for lines.
	for _, shift := range []Spot{{0.5, 0.5}, {0.5, 0}, {0, 0.5}} {
		if best.lines > 0.6 {
			break
		}
		if shifted := trace(l, m.grid(shift), onLines); shifted.score > best.score {
			best = shifted
		}
	}
	return best
}

// trace returns the best outline among the points of wide.
func trace(l lens, wide Grid, play layout) outline {
	l = l.on(wide)
	points := square(wide.Size)
	nodes := make([]node, len(points))
	var bare []contrast
	for i, p := range points {
		nodes[i] = l.node(p, play)
		if min(p.X, p.Y) >= 4 && max(p.X, p.Y) < float64(wide.Size-4) && nodes[i].shown && nodes[i].piece == 0 {
			bare = append(bare, nodes[i].links[:]...)
		}
	}
	ink := inkOf(bare)
	tallies := make([]tally, len(nodes))
	for i, n := range nodes {
		if i%wide.Size < wide.Size-1 {
			tallies[i].right = joint(n, nodes[i+1], 0, ink, play)
		}
		if i+wide.Size < len(nodes) {
			tallies[i].down = joint(n, nodes[i+wide.Size], 1, ink, play)
		}
	}
	return bestSquare(wide, tallies)
}

// A tally is the worth of the joints that lead from one point.
type tally struct{ right, down float64 }

// bestSquare grows a square from every point, by a row and a column at a time.
func bestSquare(wide Grid, tallies []tally) outline {
	var best outline
	for _, corner := range square(wide.Size - gomoku.MinSize + 1) {
		left, top := int(corner.X), int(corner.Y)
		at := func(x, y int) tally { return tallies[(top+y)*wide.Size+left+x] }
		var o outline
		add := func(x, y int) {
			if x > 0 {
				o.score += at(x-1, y).right
			}
			if y > 0 {
				o.score += at(x, y-1).down
			}
			if at(x, y).right == 1 {
				o.lines++
			}
		}
		for last := range min(gomoku.MaxSize, wide.Size-max(left, top)) {
			for i := range last {
				add(last, i)
				add(i, last)
			}
			add(last, last)
			size, score := last+1, o.score
			if isUsual(size) {
				score += 0.6 * float64(size)
			}
			if size >= gomoku.MinSize && score > max(best.score, float64(size*size)/2) {
				best = outline{wide.part(corner, size), score, o.lines / float64(size*size)}
			}
		}
	}
	return best
}
