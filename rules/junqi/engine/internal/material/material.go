// Package material values each kind of piece by what else is still in play. A marshal starts at about 350 and a lieutenant at 25.
package material

import (
	"math"

	"sanqi/rules/junqi"
)

type byKind = [junqi.Kinds]float64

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

// Ranks returns the worth of each rank, given the number of each kind in the average army.
func Ranks(average byKind) (ranks byKind) {
	stronger := 0.0
	for k := range junqi.Engineer + 1 {
		ranks[k] = leastRank + topRank*math.Pow(rankDecay, stronger+average[k]/2)
		stronger += average[k]
	}
	return ranks
}

// Kinds returns what each kind but the flag is worth to an army, given the number of its own pieces and of its enemies'.
func Kinds(ranks, own, enemy byKind) byKind {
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
