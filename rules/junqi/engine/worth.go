package engine

import (
	"sanqi/rules/junqi"
)

// valueSquares adds to the worth of the pieces what a search is too short to see: holding camps,
// guarding the flags of one's own side, and nearing the others.
func (a *analysis) valueSquares() {
	waited := float64(a.view.Quiet) / float64(a.board.QuietLimit)
	a.urgency = max(a.drawStake+a.leadStake*a.lead, a.leastStake) * waited * waited
	for square := range a.board.Squares() {
		if a.board.Ground(square) == junqi.Camp {
			a.valueCamp(square)
		}
	}
	for square := range a.board.Squares() {
		if chance := a.flagChance(square); chance > 0 {
			a.valueFlagSurroundings(square, chance)
		}
	}
}

// valueCamp allows for a piece in a camp being the first to strike at whatever is turned up beside it.
func (a *analysis) valueCamp(camp junqi.Square) {
	faceDown := 0.0
	for _, beside := range a.board.Roads(camp) {
		if a.faceDown[beside] {
			faceDown++
		}
	}
	for _, c := range a.playing {
		for k, value := range a.material[c] {
			a.worth[c][k][camp] += a.campBonus + a.campShare*value + faceDown*(a.campBonus+ambushShare*value)
		}
	}
}

// flagChance returns the chance that a square has a flag that can be attacked, if that is worth heeding.
func (a *analysis) flagChance(s junqi.Square) float64 {
	if a.faceUp[s] == 0 || a.oddsOn(s)[junqi.Flag] <= a.leastFlagChance || a.shields[a.ownerOn(s)] > 0 {
		return 0
	}
	return a.oddsOn(s)[junqi.Flag]
}

// valueFlagSurroundings values the squares around a piece that has some chance of being a flag:
// for its army's and its partner's guards, and for the enemies' raiders.
func (a *analysis) valueFlagSurroundings(flag junqi.Square, chance float64) {
	owner := a.ownerOn(flag)
	alarm, raid, wall := a.alarm(owner), a.raidBonus, a.wallBonus
	if a.friends[a.me][owner] {
		raid, wall = a.raiderBonus, a.ownWallBonus
	}
	for square, steps := range a.stepsFrom(flag) {
		if steps == 0 || a.view.Rules.Holds(junqi.Square(square)) {
			continue
		}
		near := chance
		for range steps - 1 {
			near *= a.nearDecay
		}
		for _, c := range a.playing {
			switch {
			case c == owner:
				a.addForMovers(c, square, near*a.guardBonus*(1+alarm))
			case a.friends[c][owner]:
				a.addForMovers(c, square, near*a.guardBonus*alarm)
			default:
				a.addForMovers(c, square, near*raid+chance*a.marchBonus*float64(a.board.Rows-int(steps)))
			}
		}
		a.worth[owner][junqi.Mine][square] += near * near / chance * wall
	}
}

func (a *analysis) addForMovers(c junqi.Colour, square int, bonus float64) {
	for k := range junqi.Engineer + 1 {
		a.worth[c][k][square] += bonus
	}
	a.worth[c][junqi.Bomb][square] += bonus
}

// stepsFrom returns how many edges lie between a flag and each square within its range, and else 0.
func (a *analysis) stepsFrom(flag junqi.Square) (steps [junqi.MaxSquares]uint8) {
	queue := append(make([]junqi.Square, 0, junqi.MaxSquares), flag)
	for i := 0; i < len(queue) && int(steps[queue[i]]) < a.flagRange; i++ {
		for _, joined := range [...][]junqi.Square{a.board.Roads(queue[i]), a.board.Rails(queue[i])} {
			for _, next := range joined {
				if steps[next] == 0 && next != flag {
					steps[next] = steps[queue[i]] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return steps
}

// visitors returns how many pieces of an army stand in another's home.
func (a *analysis) visitors(c, host junqi.Colour) (count float64) {
	for place := range junqi.Places {
		if s := a.board.Square(a.board.Home(host, place)); a.faceUp[s] != 0 && a.ownerOn(s) == c {
			count++
		}
	}
	return count
}

// alarm returns by how much a guard is worth more to an army, now that enemies are in its home.
func (a *analysis) alarm(host junqi.Colour) float64 {
	raiders := 0.0
	for _, c := range a.playing {
		if !a.friends[c][host] {
			raiders += a.visitors(c, host)
		}
	}
	return a.alarmShare * min(raiders, 2)
}
