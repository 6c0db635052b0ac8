package engine

import (
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/search"
	"sanqi/rules/junqi/engine/internal/terrain"
)

// soundMargin is by how much a sound move may fall short of the best. It is about the worth of the least piece.
const soundMargin = 20

// sound returns those moves of open or flip play that lose nothing by force, as deep as it can search. A flip counts as waiting.
func (t *twoArmies) sound(moves []junqi.Move) (sound []junqi.Move) {
	const enoughNodes, mostNodes = 40_000, 400_000
	choices := t.choices(moves, Hard)
	if i := slices.IndexFunc(choices, t.takesFlag); i >= 0 {
		return []junqi.Move{moveOn(t.board, choices[i].from, choices[i].to)}
	}
	t.valueSquares()
	t.hunt()
	t.scoreAtOnce(choices)
	t.from, t.to, t.searcher.Limit = terrain.All, terrain.All, mostNodes
	for depth := 1; depth < search.MaxPly/2 && t.searcher.Nodes < enoughNodes; depth++ {
		deeper := t.scoredTo(depth, choices)
		if t.searcher.Nodes <= mostNodes {
			choices = deeper
		}
	}
	best := slices.MinFunc(choices, better)
	for _, c := range choices {
		if c.score >= best.score-soundMargin {
			sound = append(sound, moveOn(t.board, c.from, c.to))
		}
	}
	return sound
}

// scoredTo returns the choices with their scores at a depth. Those of the unsound are only bounds.
func (t *twoArmies) scoredTo(depth int, choices []choice) []choice {
	choices = slices.SortedStableFunc(slices.Values(choices), better)
	waiting := 0.0
	if slices.ContainsFunc(choices, choice.isFlip) {
		waiting = -search.Fade * t.answer(&t.root, depth-1)
	}
	top := -search.Infinity
	for i := range choices {
		c := &choices[i]
		if c.isFlip() {
			c.score = waiting
		} else {
			c.score = t.try(c, depth, top-soundMargin-1)
		}
		top = max(top, c.score)
	}
	return choices
}
