package threats

// These numbers order the work, so no answer depends on them. They were chosen
// to prove the most published problems; docs/figures.md#the-solver-of-threats has the measurement.

// unit is both numbers of a position of which nothing is known.
const unit = 256

// The model's value gives a new position its numbers.
const (
	evenValue       = 400 // at this value both are one unit
	proofHalving    = 250 // so much more halves the proof number
	disproofDoubler = 330 // and so much doubles the disproof number
)

// An attack's numbers are those of its position, scaled by so many steps for
// every 16 by which the prior ranks it below the best.
const (
	proofSteps    = 6
	disproofSteps = 12
	disproofShare = 24 // the steps by which even the best has less of the disproof number
)

// A penalty makes a move look harder without changing what is known behind it.
const (
	attackPenalty   = 8    // for every attack, besides its gap in rank
	fourPenalty     = 24   // more for a four, which cannot be played again
	idleFourPenalty = 4000 // for a defender's four that is not in the threat's way
)

// idleFour holds the numbers of such a four. Its proof is mostly a copy.
var idleFour = numbers{16, unit}

// Widening a node is deemed so many times as hard as its first proof number, and so much more.
const (
	wideningTimes = 4
	wideningMore  = 500
)

// Proof numbers can stay small in a line that never ends. So a move looks
// harder the more nodes it has had, and must give way now and then.
const (
	attackEffortPenalty  = 3    // added to the proof number for every 256 nodes
	defenceDoublingNodes = 1024 // the nodes that make a defence look twice as hard
	leastTurn            = 500  // the nodes that a move gets before others are considered, besides half of what it has had
)

// The most nodes for a quick look for a win by fours.
const (
	quickNodes   = 60
	listingNodes = 12 // behind a defence that is only being listed
)
