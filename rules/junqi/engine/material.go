package engine

import (
	"math"

	"sanqi/rules/junqi"
)

const (
	// A rank is worth leastRank, plus topRank shrunk by rankDecay for every
	// stronger piece that the average army still has.
	leastRank = 17.0
	topRank   = 400.0
	rankDecay = 0.7
	lastPiece = 160.0 // shared among an army's mobile pieces: without them it is out

	bombShare = 0.45  // of the enemy's best piece
	diggers   = 200.0 // shared among an army's engineers while the enemy has mines
	mineValue = 15.0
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
	ranks := rankValues(average)
	for _, c := range a.playing {
		a.material[c] = kindValues(ranks, alive[c], a.enemiesOf(c, &alive))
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

// rankValues returns the worth of each rank, given the number of each kind in the average army.
func rankValues(average byKind) (ranks byKind) {
	stronger := 0.0
	for k := range junqi.Engineer + 1 {
		ranks[k] = leastRank + topRank*math.Pow(rankDecay, stronger+average[k]/2)
		stronger += average[k]
	}
	return ranks
}

// kindValues returns what each kind but the flag is worth to an army, given the number of its own pieces and of its enemies'.
func kindValues(ranks, own, enemy byKind) byKind {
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
	return values
}
