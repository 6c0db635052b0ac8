package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/material"
	"sanqi/rules/junqi/internal/terrain"
)

// appraise values each kind by what else is still in play, and fills t.worth
// with that alone.
func (t *thought) appraise() {
	alive := t.census()
	var average odds
	for k := range average {
		average[k] = (alive[junqi.Red][k] + alive[junqi.Blue][k]) / 2
	}
	ranks := material.Ranks(average)
	for c := range junqi.Colour(2) {
		t.material[c] = material.Values(ranks, alive[c], alive[c.Other()])
		if t.view.Rules.Mode == junqi.Flip {
			t.material[c][junqi.Mine] = shieldValue
		}
		for k, value := range t.material[c] {
			for square := range junqi.Squares {
				t.worth[c][k][square] = value
				if junqi.Kind(k).Movable() && t.root.held&terrain.Of(square) != 0 {
					t.worth[c][k][square] *= captiveShare
				}
			}
		}
	}
	for k := range junqi.Flag {
		t.lead += alive[t.me][k]*t.material[t.me][k] - alive[t.me.Other()][k]*t.material[t.me.Other()][k]
	}
}

// census returns how many pieces of each kind can still take part.
func (t *thought) census() [2]odds {
	alive := faceDown(t.view)
	for c, army := range t.root.army {
		for army &^= t.root.held; army != 0; army = army.Rest() {
			for k, chance := range t.odds[army.First()] {
				alive[c][k] += chance
			}
		}
	}
	return alive
}
