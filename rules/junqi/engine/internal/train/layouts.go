package main

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/lineup"
)

// A layoutLearner fits what each trait of a layout adds to the value of a game.
type layoutLearner struct {
	weights lineup.Weights
	seen    lineup.Weights // in how many games each trait has been
	// temperature is the value that makes a layout e times as likely. The lower it is, the easier the layouts are to read.
	temperature float32
}

// A weight is about the mean of what its games said. It starts as if some had said 0, and forgets all but the latest.
const firstGames, latestGames = 600, 20_000

func (l *layoutLearner) resume(weights *lineup.Weights) {
	l.weights = *weights
	for trait := range l.seen {
		l.seen[trait] = latestGames / 2
	}
}

// draw often gives a layout such as people make, so that the model learns to read and to play those too.
func (l *layoutLearner) draw(random *rand.Rand) junqi.Layout {
	if random.IntN(2) == 0 {
		return junqi.RandomLayout(random)
	}
	return l.weights.Draw(random)
}

// learn takes the value that a game's layouts led to, for Red's side.
func (l *layoutLearner) learn(layouts map[junqi.Colour]junqi.Layout, value float32) {
	signs := [junqi.Colours]float32{1, -1, 1, -1}
	miss := value / l.temperature
	for c := range junqi.Colour(len(layouts)) {
		miss -= signs[c] * l.weights.Sum(layouts[c])
	}
	for c := range junqi.Colour(len(layouts)) {
		for _, trait := range lineup.Traits(nil, layouts[c]) {
			l.seen[trait] = min(l.seen[trait]+1, latestGames)
			l.weights[trait] += signs[c] * miss / (firstGames + l.seen[trait])
		}
	}
}
