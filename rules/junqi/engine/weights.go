package engine

// What things are worth, on the scale of package material. A change here is
// proved by `sanqi match junqi`.
const (
	flagValue    = 3000.0
	shieldValue  = 140.0 // a mine in flip play, where all three must go
	captiveShare = 0.1   // what is left of a piece that a headquarters holds

	campBonus   = 6.0
	ambushShare = 0.02  // of a piece in a camp, for each face-down piece beside it
	guardBonus  = 40.0  // for standing beside one's own flag
	wallBonus   = 450.0 // the same for a mine
	raidBonus   = 45.0  // for standing beside the enemy's flag
	nearDecay   = 0.37  // what is left of these three with each further step
	marchBonus  = 0.6   // for each step towards the enemy's flag

	pullShare = 0.42  // of what an attack would gain, for being one move from it
	pullDecay = 0.47  // what is left of that with each further move
	flagPull  = 750.0 // what taking the flag counts as in this

	probeBonus = 20.0 // for an attack whose outcome is least certain
	flipBonus  = 2.0
	// caution is how much of the enemy's best answer to expect in hidden play,
	// where the enemy has to guess too.
	caution = 0.4

	// To avoid a draw the engine pays up to drawStake and leadStake of its lead.
	drawStake = 90.0
	leadStake = 0.7
	restless  = 0.15 // the share of that by which it strays, to get out of a rut
)
