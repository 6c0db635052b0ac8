package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/material"
)

// valuePieces values each kind by what else is still in play, and fills the worth of each square with that alone.
func (a *analysis) valuePieces() {
	alive := a.census()
	var average byKind
	for _, c := range a.playing {
		for k, count := range alive[c] {
			average[k] += count / float64(len(a.playing)) * a.crowd
		}
	}
	ranks := material.Ranks(average)
	for _, c := range a.playing {
		a.material[c] = material.Kinds(ranks, alive[c], a.enemiesOf(c, &alive))
		a.material[c][junqi.Bomb] *= a.bombScale
		a.material[c][junqi.Engineer] *= a.engineerScale
		if a.view.Rules.Mode == junqi.Flip {
			a.material[c][junqi.Mine] = shieldValue
		}
		a.valueArmy(c, alive[c])
	}
}

// census returns how many pieces of each kind can still take part.
func (a *analysis) census() [junqi.Colours]byKind {
	alive := a.pool
	for square := range a.board.Squares() {
		if a.faceUp[square] == 0 || a.view.Rules.Holds(square) {
			continue
		}
		counts := &alive[a.ownerOn(square)]
		for k, chance := range a.oddsOn(square) {
			counts[k] += chance
		}
	}
	return alive
}

func (a *analysis) enemiesOf(c junqi.Colour, alive *[junqi.Colours]byKind) (enemies byKind) {
	for _, other := range a.playing {
		if a.friends[c][other] {
			continue
		}
		for k, count := range alive[other] {
			enemies[k] += count
		}
	}
	return enemies
}

// valueArmy fills in all that follows from the material of one army.
func (a *analysis) valueArmy(c junqi.Colour, alive byKind) {
	for k, value := range a.material[c] {
		a.strength[c] += alive[k] * value
	}
	for square := range a.board.Squares() {
		holds := a.view.Rules.Holds(square)
		for k, value := range a.material[c] {
			if holds && junqi.Kind(k).Movable() {
				value *= a.captiveShare
			}
			a.worth[c][k][square] = value
		}
	}
	if a.friends[a.me][c] {
		a.lead += a.strength[c] + a.turnValue
	} else {
		a.lead -= a.strength[c] + a.turnValue
	}
}
