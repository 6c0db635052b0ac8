package expert

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/material"
)

// A census counts and values the pieces that can still take part. A marshal starts at about 1.
type census struct {
	alive    [junqi.Colours]byKind
	enemies  [junqi.Colours]byKind // the pieces of an army's enemies
	stronger [junqi.Colours]byKind // how many of those outrank each rank
	values   [junqi.Colours]byKind
	strength [junqi.Colours]float32
	mobile   [junqi.Colours]float32
}

const (
	marshalValue = 350
	shieldValue  = 0.4 // of a mine in flip play, since all three must go
)

// take counts by the odds of one mind, or by the truth if there is none.
func (c *census) take(p *Position, m *mind) {
	*c = census{}
	for piece := range p.pieces() {
		alive := &c.alive[colourOf(piece)]
		switch square := p.squares[piece]; {
		case square == junqi.Off || p.rules.Holds(square):
		case m == nil || m.sees[colourOf(piece)]:
			alive[p.kinds[piece]]++
		default:
			for k, chance := range &m.odds[piece] {
				alive[k] += chance
			}
		}
	}
	var average [junqi.Kinds]float64
	friends, enemies := p.armies(p.turn)
	armies := float64(friends + enemies)
	for _, army := range p.board.Colours {
		for k, count := range &c.alive[army] {
			average[k] += float64(count) * (0.25 + 0.5/armies) // a rank meets more betters among four armies
		}
		c.countEnemies(p, army)
	}
	ranks := material.Ranks(average)
	for _, army := range p.board.Colours {
		c.value(p, army, ranks)
	}
}

func (c *census) countEnemies(p *Position, army junqi.Colour) {
	for _, other := range p.board.Colours {
		if p.Friends(army, other) {
			continue
		}
		for k, count := range &c.alive[other] {
			c.enemies[army][k] += count
		}
	}
	for k := range junqi.Engineer {
		c.stronger[army][k+1] = c.stronger[army][k] + c.enemies[army][k]
	}
}

func (c *census) value(p *Position, army junqi.Colour, ranks [junqi.Kinds]float64) {
	var own, enemies [junqi.Kinds]float64
	for k := range own {
		own[k], enemies[k] = float64(c.alive[army][k]), float64(c.enemies[army][k])
	}
	for k, value := range material.Kinds(ranks, own, enemies) {
		c.values[army][k] = float32(value / marshalValue)
	}
	if p.rules.Mode == junqi.Flip {
		c.values[army][junqi.Mine] = shieldValue
	}
	for k := range junqi.Kinds {
		c.strength[army] += c.alive[army][k] * c.values[army][k]
		if k.Movable() {
			c.mobile[army] += c.alive[army][k]
		}
	}
}

// lead returns by how much material the side of an army is ahead.
func (c *census) lead(p *Position, army junqi.Colour) (lead float32) {
	for other, strength := range c.strength {
		if p.Friends(army, junqi.Colour(other)) {
			lead += strength
		} else {
			lead -= strength
		}
	}
	return lead
}

// best returns an army's highest rank, which is Mine if it has none.
func (c *census) best(army junqi.Colour) junqi.Kind {
	kind, count := junqi.Marshal, c.alive[army][junqi.Marshal]
	for count < 0.5 && kind < junqi.Mine {
		kind++
		count += c.alive[army][kind]
	}
	return kind
}

// trade returns what an army gains when a piece of its own attacks another's, if that is no flag.
func (c *census) trade(rules junqi.Rules, army, other junqi.Colour, attacker, defender junqi.Kind) (gain float32) {
	ruling := rules.Fight(attacker, defender)
	if ruling.DefenderFalls {
		gain += c.values[other][defender]
	}
	if ruling.AttackerFalls {
		gain -= c.values[army][attacker]
	}
	return gain
}
