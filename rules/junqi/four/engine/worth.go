package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
	"sanqi/rules/junqi/internal/belief"
	"sanqi/rules/junqi/internal/material"
)

// appraise values each kind by what else is still in play, and fills t.worth with that alone.
func (t *thought) appraise() {
	alive := t.census()
	var average belief.Odds
	for _, a := range t.playing {
		for k, count := range alive[a] {
			average[k] += count / float64(len(t.playing)) * crowd
		}
	}
	ranks := material.Ranks(average)
	for _, a := range t.playing {
		var enemies belief.Odds
		for k := range enemies {
			for _, b := range t.playing {
				if !t.friends[a][b] {
					enemies[k] += alive[b][k]
				}
			}
		}
		t.material[a] = material.Values(ranks, alive[a], enemies)
		t.material[a][junqi.Bomb] *= bombScale
		t.material[a][junqi.Engineer] *= engineerScale
		t.value(a, alive[a])
	}
}

// value fills in all that follows from the material of one army.
func (t *thought) value(a four.Army, alive belief.Odds) {
	for k := range junqi.Kinds {
		t.strength[a] += alive[k] * t.material[a][k]
		for square := range ground.Squares {
			t.worth[a][k][square] = t.material[a][k]
			if k.Movable() && square.IsHeadquarters() {
				t.worth[a][k][square] *= captiveShare
			}
		}
	}
	t.stake[a] = armyValue
	if !t.friends[a][a.Opposite()] || t.view.Fates[a.Opposite()] != four.Playing {
		t.stake[a] = gameValue
	}
	if t.friends[t.me][a] {
		t.lead += t.strength[a] + turnValue
	} else {
		t.lead -= t.strength[a] + turnValue
	}
}

// census returns how many pieces of each kind can still take part.
func (t *thought) census() (alive [four.Armies]belief.Odds) {
	for piece, square := range t.root.squares {
		if square != ground.Off && !square.IsHeadquarters() {
			for k, chance := range t.odds[piece] {
				alive[armyOf(piece)][k] += chance
			}
		}
	}
	return alive
}

// flagValue returns what a team loses with an army's flag.
func (t *thought) flagValue(a four.Army) float64 { return t.strength[a] + t.stake[a] }

// clash returns what an army gains when its mover meets a target of another.
func (t *thought) clash(a, other four.Army, mover, target junqi.Kind, from, to ground.Square) float64 {
	if target == junqi.Flag {
		return t.flagValue(other) - t.material[a][mover]
	}
	ruling := &t.fights[mover][target]
	gain := -t.worth[a][mover][from]
	if !ruling.AttackerFalls {
		gain += t.worth[a][mover][to]
	}
	if ruling.DefenderFalls {
		gain += t.worth[other][target][to]
	}
	return gain
}
