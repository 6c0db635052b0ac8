package engine

// What things are worth, on the scale of package material. They were tuned by the engine's
// games against itself. A change here is proved by `sanqi match junqi4`.
const (
	// A rank counts each stronger piece of the average army so many times, as it has two enemies to meet.
	crowd = 1.8
	// Bombs and engineers are spent more freely than in the game for two.
	bombScale, engineerScale = 0.44, 0.6
	captiveShare             = 0.12 // what is left of a piece that a headquarters holds

	armyValue = 600.0  // what a team loses with an army, beyond its pieces
	gameValue = 3000.0 // and with its last
	turnValue = 100.0  // what an army's turns add to its team's lead

	// A bomb is so much less likely in a piece that attacked one of which nothing was known.
	blindBomb = 0.38

	campBonus, campShare = 1.5, 0.015 // for a piece in a camp, and of its worth

	guardBonus   = 80.0  // for standing beside a flag of one's own army
	alarmShare   = 0.5   // of that again for each of up to two raiders in its arm, for the partner's guards too
	raidBonus    = 70.0  // for standing beside an enemy's flag
	raiderBonus  = 220.0 // for an enemy that stands beside one of the team's
	wallBonus    = 420.0 // for an enemy's mine beside its flag
	ownWallBonus = 190.0
	nearDecay    = 0.42 // what is left of these with each further step

	pullShare = 0.43  // of what an attack would gain, for being one move from it
	pullDecay = 0.3   // what is left of that with each further move
	flagPull  = 360.0 // for being one move from a flag
	flagDecay = 0.57
	// What is left of a pull behind a piece of one's own, and behind the partner's.
	ownBlock, partnerBlock = 0.55, 0.78
	// An enemy pulls more by up to weakShare as its strength falls below fullStrength, and by
	// joinShare for each of up to two of the partner's pieces in its arm.
	weakShare, fullStrength, joinShare = 0.33, 1500.0, 0.25

	// What a flag's danger counts for, of what its loss would, and what is left of that with each further move.
	ownDangerShare, enemyDangerShare, dangerDecay = 0.6, 0.3, 0.6

	probeBonus = 30.0 // for an attack whose outcome is least certain

	// How much of the others' best answers to expect where they have to guess too, and where they do not.
	hiddenCaution, openCaution = 0.2, 0.63
	// An enemy that guesses is more likely to go for a flag, and less likely to aim a bomb well.
	flagFear, bombFear = 2.8, 0.2

	// To avoid a draw the engine pays up to drawStake and leadStake of its lead, and at least leastStake.
	drawStake, leadStake, leastStake = 50.0, 0.22, 20.0
	restless                         = 0.09 // the share of that by which it strays, to get out of a rut
)
