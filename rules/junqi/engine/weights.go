package engine

// weights says what things are worth on one board. A marshal starts at about 350 and a lieutenant at 25.
// The weights were tuned by the engine's games against itself, and `sanqi match` proves a change.
type weights struct {
	crowd                    float64 // a rank counts each stronger piece of the average army so many times
	bombScale, engineerScale float64
	captiveShare             float64 // what is left of a piece that a headquarters holds
	captorShare              float64 // what the taking of a flag costs, of the piece that takes it
	turnValue                float64 // what an army's turns add to its side's lead

	// A bomb is so much less likely in a piece that attacked one of which nothing was known.
	blindBomb float64
	// staysUnsure keeps the greater noise of hidden play when every piece has become known.
	staysUnsure bool

	campBonus, campShare float64 // for a piece in a camp, and of its worth

	leastFlagChance float64 // below which a piece is not taken for a flag
	flagRange       int     // the steps from a flag up to which the next bonuses count
	guardBonus      float64 // for standing beside a flag of one's own army
	alarmShare      float64 // of that again for each of up to two raiders in its home, for the partner's guards too
	raidBonus       float64 // for standing beside an enemy's flag
	raiderBonus     float64 // for an enemy that stands beside one of the viewer's side
	wallBonus       float64 // for an enemy's mine beside its flag
	ownWallBonus    float64
	nearDecay       float64 // what is left of these with each further step
	marchBonus      float64 // for each step towards an enemy's flag

	pullShare float64 // of what an attack would gain, for being one move from it
	pullDecay float64 // what is left of that with each further move
	flagPull  float64 // what taking a flag counts as in this

	probeBonus float64 // for an attack whose outcome is least certain
	// caution is how much of the others' best answers to expect where they have to guess too.
	caution float64

	// To avoid a draw the engine pays up to drawStake and leadStake of its lead, and at least leastStake.
	drawStake, leadStake, leastStake float64
	restless                         float64 // the share of that by which it strays, to get out of a rut
	drawMargin                       float64 // a lead for which it plays on, and behind which it takes a draw
}

var twoWeights = weights{
	crowd: 1, bombScale: 1, engineerScale: 1, captiveShare: 0.1,
	blindBomb: 1, staysUnsure: true,
	campBonus: 6,
	flagRange: 99, guardBonus: 40, raidBonus: 45, raiderBonus: 45, wallBonus: 450, ownWallBonus: 450, nearDecay: 0.37, marchBonus: 0.6,
	pullShare: 0.42, pullDecay: 0.47, flagPull: 750,
	probeBonus: 20, caution: 0.4,
	drawStake: 90, leadStake: 0.7, restless: 0.15, drawMargin: 200,
}

// Among four armies a rank has two enemies to meet, and bombs and engineers are spent more freely.
var fourWeights = weights{
	crowd: 1.8, bombScale: 0.44, engineerScale: 0.6, captiveShare: 0.12, captorShare: 1, turnValue: 100,
	blindBomb: 0.38,
	campBonus: 1.5, campShare: 0.015,
	leastFlagChance: 0.01, flagRange: 6, guardBonus: 80, alarmShare: 0.5, raidBonus: 70, raiderBonus: 220, wallBonus: 420, ownWallBonus: 190, nearDecay: 0.42,
	pullShare: 0.43, pullDecay: 0.3, flagPull: 360,
	probeBonus: 30, caution: 0.2,
	drawStake: 50, leadStake: 0.22, leastStake: 20, restless: 0.09, drawMargin: 350,
}

// gameValue is what a side loses with its last army, beyond any pieces.
const gameValue = 3000.0

// The weights of flip play.
const (
	shieldValue = 140.0 // a mine, since all three must go
	ambushShare = 0.02  // of a piece in a camp, for each face-down piece beside it
	flipBonus   = 2.0
)

// The weights of the search among four armies.
const (
	armyValue = 600.0 // what a team loses with its first army, beyond its pieces

	flagDecay = 0.57 // like pullDecay, for the pull of a flag
	// What is left of a pull behind a piece of one's own, and behind the partner's.
	ownBlock, partnerBlock = 0.55, 0.78
	// An enemy pulls more by up to weakShare as its strength falls below fullStrength, and by
	// joinShare for each of up to two of the partner's pieces in its home.
	weakShare, fullStrength, joinShare = 0.33, 1500.0, 0.25

	// What a flag's danger counts for, of what its loss would, and what is left of that with each further move.
	ownDangerShare, enemyDangerShare, dangerDecay = 0.6, 0.3, 0.6

	openCaution = 0.63 // like caution, where nothing is hidden
	// An enemy that guesses is more likely to go for a flag, and less likely to aim a bomb well.
	flagFear, bombFear = 2.8, 0.2
)
