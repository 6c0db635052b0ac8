package engine

import (
	"cmp"
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/search"
	"sanqi/rules/junqi/internal/terrain"
)

// glance scores each move by what it gains at once, on average.
func (t *thought) glance(choices []choice) {
	for i, c := range choices {
		switch {
		case c.IsFlip():
		case t.collides(c.Move):
			for target, chance := range t.odds[c.To] {
				choices[i].score += chance * t.clash(t.me, t.root.kind[c.From], junqi.Kind(target), c.Move)
			}
		default:
			choices[i].score = t.gain(&t.root, t.me, c.Move)
		}
	}
}

func (t *thought) collides(m junqi.Move) bool { return t.root.army[t.me.Other()]&terrain.Of(m.To) != 0 }

// judge scores each move by searching about so many positions.
func (t *thought) judge(choices []choice, nodes int) {
	t.glance(choices)
	for i, c := range choices {
		switch {
		case c.IsFlip():
			choices[i].bias += t.urgency + flipBonus
		case t.collides(c.Move):
			choices[i].bias += t.urgency + t.curiosity(t.root.kind[c.From], c.To)
		case t.view.Quiet+1 >= junqi.QuietLimit:
			choices[i].bias -= t.lead
		default:
			choices[i].bias += restless * t.urgency * t.random.Float64()
		}
	}
	switch {
	case nodes == 0 || slices.ContainsFunc(choices, t.takesFlag):
	case t.belief != nil:
		t.sample(choices, nodes)
	default:
		t.deepen(choices, nodes)
	}
}

func (t *thought) takesFlag(c choice) bool {
	return t.collides(c.Move) && t.odds[c.To][junqi.Flag] > 0.99
}

// sample adds to each move the enemy's answer, on average over layouts that fit
// the evidence. An answer is a run of collisions, or a raid on the flag.
func (t *thought) sample(choices []choice, nodes int) {
	const mostLayouts = 96
	flag := t.root.flags & t.root.army[t.me]
	t.from, t.to = terrain.All, terrain.Step(flag)
	depth := 0
	if t.approaches(t.me.Other(), terrain.Step(t.to)) {
		depth = 2
	}
	answers := make([]float64, len(choices))
	layouts := 0
	for ; layouts < mostLayouts && t.searcher.Nodes < nodes; layouts++ {
		b := t.root
		for i, kind := range t.belief.Draw(t.random) {
			if square := t.enemies[i]; b.unknown&terrain.Of(square) != 0 {
				b.put(t.me.Other(), junqi.Kind(kind), square)
			}
		}
		for i, c := range choices {
			if b.flags&terrain.Of(c.To) == 0 {
				next := b
				t.play(&next, t.me, c.Move)
				answers[i] += t.answer(&next, depth)
			}
		}
	}
	for i := range choices {
		choices[i].score -= caution * answers[i] / float64(layouts)
	}
}

// approaches reports whether a piece of c stands on any of the squares.
func (t *thought) approaches(c junqi.Colour, squares terrain.Set) bool {
	return t.root.army[c]&t.root.mobile&squares != 0
}

// deepen searches a board on which nothing face up is in doubt, one move deeper
// each time, until the positions are used up.
func (t *thought) deepen(choices []choice, nodes int) {
	const growth = 3 // the next depth costs at least this many times all before it
	flips := t.judgeFlips(choices)
	t.from, t.to = terrain.All, terrain.All
	t.searcher.Nodes = 0
	for depth := 1; depth < search.MaxPly/2 && t.searcher.Nodes*growth < nodes; depth++ {
		// A flip leaves the pieces where they are: it is worth waiting, and what it turns up.
		waiting := 0.0
		if len(flips) > 0 {
			waiting = -search.Fade * t.answer(&t.root, depth-1)
		}
		slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.total(), a.total()) })
		top := -search.Infinity
		for i := range choices {
			c := &choices[i]
			switch {
			case c.IsFlip():
				c.score = waiting + flips[c.From]
			case t.searcher.Nodes > 2*nodes && depth > 1:
				c.score = -search.Infinity // there is no time to look at it
			default:
				c.score = t.try(c.Move, depth, top-c.bias)
				if c.total() < top+1e-6 {
					c.score -= 1e-3 // only a bound, which must not pass for a tie
				}
			}
			top = max(top, c.total())
		}
	}
}

// judgeFlips returns for each face-down piece how much better it is to turn it
// than to wait, on average over all that it may be.
func (t *thought) judgeFlips(choices []choice) map[junqi.Square]float64 {
	pool := faceDown(t.view)
	flips := map[junqi.Square]float64{}
	for _, c := range choices {
		if !c.IsFlip() {
			continue
		}
		// The enemy may answer by moving the new piece, or one beside it.
		at := terrain.Of(c.From)
		t.from, t.to = at|terrain.Spread(at, t.root.empty(), false), terrain.All
		before := t.answer(&t.root, 1)
		sum := 0.0
		for colour, counts := range pool {
			for kind, count := range counts {
				if count > 0 {
					sum += count * (before + t.turnUp(junqi.Colour(colour), junqi.Kind(kind), c.From))
				}
			}
		}
		flips[c.From] = sum / float64(t.root.faceDown.Len())
	}
	return flips
}

// turnUp returns what the viewer gains if a flip shows the given piece.
func (t *thought) turnUp(c junqi.Colour, k junqi.Kind, square junqi.Square) float64 {
	next := t.root
	next.put(c, k, square)
	gain := t.worth[c][k][square] - t.material[c][k]
	if c != t.me {
		gain = -gain
	}
	return gain - t.answer(&next, 1)
}
