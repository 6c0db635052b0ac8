package engine

import (
	"math"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/terrain"
)

// appraise values each kind by what else is still in play, and fills t.worth
// with that alone.
func (t *thought) appraise() {
	alive := t.census()
	var ranks odds
	stronger := 0.0
	for k := range junqi.Engineer + 1 {
		pairs := (alive[junqi.Red][k] + alive[junqi.Blue][k]) / 2
		ranks[k] = leastRank + topRank*math.Pow(rankDecay, stronger+pairs/2)
		stronger += pairs
	}
	for c := range junqi.Colour(2) {
		t.material[c] = t.values(ranks, alive[c], alive[c.Other()])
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

// values returns what each kind is worth to one side.
func (t *thought) values(ranks, own, enemy odds) odds {
	values := ranks
	unmet := 1.0
	for k := range junqi.Engineer + 1 {
		share := min(enemy[k], unmet)
		values[junqi.Bomb] += bombShare * share * ranks[k]
		unmet -= share
	}
	values[junqi.Engineer] += diggers * min(enemy[junqi.Mine], 1) / max(own[junqi.Engineer], 1)
	mobile := own[junqi.Bomb]
	for k := range junqi.Engineer + 1 {
		mobile += own[k]
	}
	for k := range junqi.Kinds {
		if k.Movable() {
			values[k] += lastPiece / max(mobile, 1)
		}
	}
	values[junqi.Mine] = mineValue
	if t.view.Rules.Mode == junqi.Flip {
		values[junqi.Mine] = shieldValue
	}
	return values
}
