package engine

// What things are worth, on a scale where a marshal starts at about 370 and a
// lieutenant at 30. A change here is proved by `sanqi match junqi`.
const (
	flagValue = 3000.0

	// A rank is worth leastRank, plus topRank shrunk by rankDecay for every
	// pair of stronger pieces that is still in play.
	leastRank = 20.0
	topRank   = 400.0
	rankDecay = 0.78
	lastPiece = 200.0 // shared among a side's mobile pieces: without them it loses

	bombShare    = 0.5   // of the enemy's best piece
	diggers      = 120.0 // shared among a side's engineers while the enemy has mines
	mineValue    = 15.0
	shieldValue  = 120.0 // a mine in flip play, where all three must go
	captiveShare = 0.1   // what is left of a piece that a headquarters holds

	campBonus   = 4.0
	ambushShare = 0.02  // of a piece in a camp, for each face-down piece beside it
	guardBonus  = 50.0  // for standing beside one's own flag
	wallBonus   = 150.0 // the same for a mine
	raidBonus   = 60.0  // for standing beside the enemy's flag
	nearDecay   = 0.45  // what is left of these three with each further step
	marchBonus  = 1.0   // for each step towards the enemy's flag

	pullShare = 0.35 // of what an attack would gain, for being one move from it
	pullDecay = 0.7  // what is left of that with each further move
	flagPull  = 600.0

	probeBonus = 20.0 // for an attack whose outcome is least certain
	flipBonus  = 2.0
	caution    = 0.9 // how much of the enemy's best answer to expect in hidden play

	// To avoid a draw the engine pays up to drawStake and leadStake of its lead.
	drawStake = 100.0
	leadStake = 0.4
)
