package engine

import (
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/search"
	"sanqi/rules/junqi/engine/internal/terrain"
)

// twoArmies is the planner for two armies. It searches the board itself where nothing face up is in doubt,
// with every result of a flip, and otherwise many layouts that fit the evidence.
type twoArmies struct {
	analysis
	root bitboard
	twoLine
	searcher search.Searcher
}

// twoNodes holds about how many positions a level searches.
var twoNodes = [...]int{Medium: 150, Hard: 12_000}

func newTwoArmies(view *junqi.View, random *rand.Rand) *twoArmies {
	t := &twoArmies{}
	t.init(view, random, twoWeights)
	t.flagValue = [junqi.Colours]float64{junqi.Red: gameValue, junqi.Blue: gameValue}
	t.root, t.searcher.Game = t.newPosition(), t
	return t
}

func (t *twoArmies) search(choices []choice, level Player) []choice {
	switch {
	case slices.ContainsFunc(choices, t.takesFlag):
	case t.inDoubt:
		t.sample(choices, twoNodes[level])
	default:
		t.deepen(choices, twoNodes[level])
	}
	return choices
}

// sample adds to each move the enemy's answer, on average over layouts that fit
// the evidence. An answer is a run of collisions, or a raid on the flag.
func (t *twoArmies) sample(choices []choice, nodes int) {
	const mostLayouts = 96
	flag := t.root.flags & t.root.army[t.me]
	t.from, t.to = terrain.All, terrain.Step(flag)
	depth := 0
	if t.approaches(t.me.Other(), terrain.Step(t.to)) {
		depth = 2
	}
	for layouts := 0; layouts < mostLayouts && t.searcher.Nodes < nodes; layouts++ {
		b := t.drawLayout()
		for i, c := range choices {
			loss := 0.0
			if b.flags&terrain.Of(c.to) == 0 {
				next := b
				t.play(&next, t.me, c.from, c.to)
				loss = t.caution * t.answer(&next, depth)
			}
			choices[i].addLoss(loss)
		}
	}
}

// drawLayout returns the position with a kind drawn for each unknown piece.
func (t *twoArmies) drawLayout() bitboard {
	b, enemy := t.root, t.me.Other()
	kinds := t.beliefs[enemy].Draw(t.random)
	for unknown := b.unknown; unknown != 0; unknown = unknown.Rest() {
		square := junqi.Square(unknown.First())
		b.put(enemy, junqi.Kind(kinds[t.faceUp.Piece(square)-firstPiece(enemy)]), square)
	}
	return b
}

// approaches reports whether a piece of c stands on any of the squares.
func (t *twoArmies) approaches(c junqi.Colour, squares terrain.Set) bool {
	return t.root.army[c]&t.root.mobile&squares != 0
}

// deepen searches a board on which nothing face up is in doubt, one move deeper
// each time, until the positions are used up.
func (t *twoArmies) deepen(choices []choice, nodes int) {
	const growth = 3 // the next depth costs at least this many times all before it
	flips := t.flipValues(choices)
	t.from, t.to = terrain.All, terrain.All
	t.searcher.Nodes = 0
	for depth := 1; depth < search.MaxPly/2 && t.searcher.Nodes*growth < nodes; depth++ {
		// A flip leaves the pieces where they are: it is worth waiting, and what it turns up.
		waiting := 0.0
		if len(flips) > 0 {
			waiting = -search.Fade * t.answer(&t.root, depth-1)
		}
		slices.SortStableFunc(choices, better)
		top := -search.Infinity
		for i := range choices {
			c := &choices[i]
			switch {
			case c.isFlip():
				c.score = waiting + flips[c.from]
			case t.searcher.Nodes > 2*nodes && depth > 1:
				c.score = -search.Infinity // there is no time to look at it
			default:
				c.score = t.try(c, depth, top-c.bias)
				if c.total() < top+1e-6 {
					c.score -= 1e-3 // only a bound, which must not pass for a tie
				}
			}
			top = max(top, c.total())
		}
	}
}

// flipValues returns for each face-down piece how much better it is to turn it
// than to wait, on average over all that it may be.
func (t *twoArmies) flipValues(choices []choice) map[junqi.Square]float64 {
	flips := map[junqi.Square]float64{}
	for _, c := range choices {
		if !c.isFlip() {
			continue
		}
		// The enemy may answer by moving the new piece, or one beside it.
		at := terrain.Of(c.from)
		t.from, t.to = at|terrain.Spread(at, t.root.empty(), false), terrain.All
		before := t.answer(&t.root, 1)
		sum := 0.0
		for colour, counts := range t.pool {
			for kind, count := range counts {
				if count > 0 {
					sum += count * (before + t.turnUp(junqi.Colour(colour), junqi.Kind(kind), c.from))
				}
			}
		}
		flips[c.from] = sum / float64(t.root.faceDown.Len())
	}
	return flips
}

// turnUp returns what the viewer gains if a flip shows the given piece.
func (t *twoArmies) turnUp(c junqi.Colour, k junqi.Kind, square junqi.Square) float64 {
	next := t.root
	next.put(c, k, square)
	gain := t.worth[c][k][square] - t.material[c][k]
	if c != t.me {
		gain = -gain
	}
	return gain - t.answer(&next, 1)
}
