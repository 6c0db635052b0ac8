package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/terrain"
)

const (
	maxPly   = 16
	infinity = 1e9
)

// A searcher is the state of an alpha-beta search.
type searcher struct {
	nodes int
	// Moves without a collision are tried only from and to these squares. When
	// that leaves some out, or a flip is possible, a side may also wait.
	from, to terrain.Set
	killers  [maxPly]junqi.Move // the quiet move that last refuted a line
	stack    [maxPly][]candidate
}

// A candidate is a move, what it gains at once, and how early to try it.
type candidate struct {
	junqi.Move
	gain, order float64
}

// fade makes a gain count for less the later it comes, so that the engine takes
// today what it could also take tomorrow.
const fade = 0.96

// search returns what c, to move, gains from here on with best play: depth
// moves of any sort, and then collisions for as long as they pay.
func (t *thought) search(b *board, c junqi.Colour, depth, ply int, alpha, beta float64) float64 {
	t.nodes++
	if b.spent(c) {
		return t.stuck(b, c)
	}
	if ply == maxPly {
		return 0
	}
	top := -infinity
	if depth <= 0 {
		top = 0
	} else if b.faceDown != 0 || t.from&t.to != terrain.All {
		top = -fade * t.search(b, c.Other(), depth-1, ply+1, -beta/fade, -alpha/fade)
	}
	if top >= beta {
		return top
	}
	moves := t.generate(b, c, depth, ply)
	if len(moves) == 0 && top == -infinity {
		return t.stuck(b, c)
	}
	for i := range moves {
		m := nextBest(moves, i)
		if top > alpha {
			alpha = top
		}
		score := m.gain
		// On the last move the other side can stand still, so no more than the gain is to be had.
		if m.gain != flagValue && (depth > 1 || m.gain > alpha) {
			score = t.try(b, c, m.Move, depth, ply, alpha, beta)
		}
		if score > top {
			top = score
		}
		if top >= beta {
			t.killers[ply] = m.Move
			break
		}
	}
	return top
}

// try returns the value of one move, other than the taking of a flag.
func (t *thought) try(b *board, c junqi.Colour, m junqi.Move, depth, ply int, alpha, beta float64) float64 {
	next := *b
	gain := t.play(&next, c, m)
	return gain - fade*t.search(&next, c.Other(), depth-1, ply+1, (gain-beta)/fade, (gain-alpha)/fade)
}

// stuck returns the value of having no move: a loss, or a draw if the other
// side has none either.
func (t *thought) stuck(b *board, c junqi.Colour) float64 {
	switch {
	case !b.spent(c.Other()):
		return -flagValue
	case c == t.me:
		return -t.lead
	}
	return t.lead
}

func (t *thought) generate(b *board, c junqi.Colour, depth, ply int) []candidate {
	const collisionsFirst, killerNext = 1e5, 1e4
	moves := t.stack[ply][:0]
	empty, targets := b.empty(), b.targets(c)&^b.unknown
	for own := b.army[c] & b.mobile; own != 0; own = own.Rest() {
		from := junqi.Square(own.First())
		wanted, turns := targets, b.kind[from] == junqi.Engineer
		if depth > 0 && t.from&terrain.Of(from) != 0 {
			wanted |= empty & t.to
		}
		if !turns && terrain.Lines[from]&wanted == 0 {
			continue
		}
		for to := terrain.Spread(terrain.Of(from), empty, turns) & wanted; to != 0; to = to.Rest() {
			m := junqi.Move{From: from, To: junqi.Square(to.First())}
			gain := t.gain(b, c, m)
			order := gain
			switch collides := targets&terrain.Of(m.To) != 0; {
			case collides && gain > 0:
				order += collisionsFirst
			case depth <= 0:
				continue
			case m == t.killers[ply]:
				order += killerNext
			}
			moves = append(moves, candidate{m, gain, order})
		}
	}
	t.stack[ply] = moves
	return moves
}

// nextBest brings the best of moves[i:] to i. Most lists are cut off early, so
// this beats sorting.
func nextBest(moves []candidate, i int) candidate {
	top := i
	for j := i + 1; j < len(moves); j++ {
		if moves[j].order > moves[top].order {
			top = j
		}
	}
	moves[i], moves[top] = moves[top], moves[i]
	return moves[i]
}
