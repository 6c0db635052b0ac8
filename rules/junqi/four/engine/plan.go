package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
)

// plan adds to t.worth what the search is too short to see: guarding the team's flags,
// nearing the others, and being on the way to an attack that pays.
func (t *thought) plan() {
	waited := float64(t.view.Quiet) / four.QuietLimit
	t.urgency = max(drawStake+leadStake*t.lead, leastStake) * waited * waited
	for _, a := range t.playing {
		for square := range ground.Squares {
			if !square.IsCamp() {
				continue
			}
			for k := range junqi.Kinds {
				t.worth[a][k][square] += campBonus + campShare*t.material[a][k]
			}
		}
	}
	for piece, square := range t.root.squares {
		if chance := t.odds[piece][junqi.Flag]; chance > 0.01 && square != ground.Off {
			t.besiege(armyOf(piece), square, chance)
		}
	}
	t.hunt()
}

// visitors returns how many pieces of an army stand in another's arm.
func (t *thought) visitors(a, host four.Army) (count float64) {
	for _, square := range t.root.squares[int(a)*junqi.Army:][:junqi.Army] {
		if arm, _ := square.Arm(); square != ground.Off && arm == int(host) {
			count++
		}
	}
	return count
}

// alarm returns by how much a guard is worth more to an army, now that enemies are in its arm.
func (t *thought) alarm(host four.Army) float64 {
	raiders := 0.0
	for _, a := range t.playing {
		if !t.friends[a][host] {
			raiders += t.visitors(a, host)
		}
	}
	return alarmShare * min(raiders, 2)
}

// focus returns how much the viewer wants to attack an enemy army: more if the partner
// is already in its arm, and more if it is weak.
func (t *thought) focus(enemy four.Army) float64 {
	focus := 1 + weakShare*max(0, 1-t.strength[enemy]/fullStrength)
	if t.friends[t.me][t.me.Opposite()] {
		focus += joinShare * min(t.visitors(t.me.Opposite(), enemy), 2)
	}
	return focus
}

// besiege values the squares around a piece that has some chance of being an army's flag:
// for that army's and its partner's guards, and for the enemies' raiders.
func (t *thought) besiege(owner four.Army, flag ground.Square, chance float64) {
	alarm, raid, wall := t.alarm(owner), raidBonus, wallBonus
	if t.friends[t.me][owner] {
		raid, wall = raiderBonus, ownWallBonus
	}
	for square, steps := range stepsFrom(flag) {
		if steps == 0 || ground.Square(square).IsHeadquarters() {
			continue
		}
		near := chance
		for range steps - 1 {
			near *= nearDecay
		}
		for _, a := range t.playing {
			bonus := near * raid
			if a == owner {
				bonus = near * guardBonus * (1 + alarm)
			} else if t.friends[a][owner] {
				bonus = near * guardBonus * alarm
			}
			for k := range junqi.Kinds {
				if k.Movable() {
					t.worth[a][k][square] += bonus
				}
			}
		}
		t.worth[owner][junqi.Mine][square] += near * near / chance * wall
	}
}

// stepsFrom returns how many edges lie between a headquarters and each square that is near it, and else 0.
func stepsFrom(headquarters ground.Square) (steps [ground.Squares]uint8) {
	const near = 6
	queue := append(make([]ground.Square, 0, ground.Squares), headquarters)
	for i := 0; i < len(queue) && steps[queue[i]] < near; i++ {
		for _, joined := range [...][]ground.Square{ground.Roads[queue[i]], ground.Rails[queue[i]]} {
			for _, next := range joined {
				if steps[next] == 0 && next != headquarters {
					steps[next], queue = steps[queue[i]]+1, append(queue, next)
				}
			}
		}
	}
	return steps
}
