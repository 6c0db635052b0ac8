package expert

import (
	"math"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// A Verdict is what the value makes of a position. The net judges it once for each side, and the
// difference corrects the count of material. So what one side gains, the other always loses.
type Verdict struct {
	// Value is what the side that was asked about can expect, from -1 for a loss to 1 for a win.
	Value  float32
	inputs [2]net.Input
	sums   [2]net.Row
}

// A judge describes both sides of a position, with every piece known.
type judge struct {
	*Position
	census
	ways    ways
	raids   [junqi.Colours]bySquare // the moves that its enemies' best piece needs to each army's flag
	sides   [2]net.Input
	verdict Verdict
}

// leadWeight is the effect of a marshal's lead before the net has its say.
const leadWeight = 0.25

// Judge values a position for the side of an army. The answer is good until the next call.
func (t *Thinker) Judge(p *Position, c junqi.Colour) *Verdict {
	j, v := &t.judge, &t.judge.verdict
	v.inputs[0], v.inputs[1] = v.inputs[0][:0], v.inputs[1][:0]
	if p.over {
		v.Value = p.outcome(c)
		return v
	}
	j.describe(p)
	total := leadWeight * j.lead(p, c)
	for i, sign := range [...]float32{1, -1} {
		team := p.teams[c] ^ uint8(i)
		v.inputs[i] = append(v.inputs[i], j.sides[team]...)
		for _, term := range j.sides[team^1] {
			v.inputs[i] = append(v.inputs[i], net.Term{Row: term.Row + int32(sideInputs.Rows), Amount: term.Amount})
		}
		v.sums[i] = net.Row{}
		v.sums[i].Add(p.model.Value.Inputs(), v.inputs[i])
		total += sign * p.model.Value.Output(&v.sums[i])
	}
	v.Value = float32(math.Tanh(float64(total)))
	return v
}

// The value's inputs describe one side. The other side has as many again, after them.
var (
	sideInputs net.Schema

	sideMode     = sideInputs.Feature(int(junqi.Flip) + 1)
	sideToMove   = sideInputs.Feature(1)
	sideStalling = sideInputs.Feature(4)
	sideStrength = sideInputs.Feature(6)

	armyPlays     = sideInputs.Feature(1)
	armyMobile    = sideInputs.Feature(8)
	armyFlagShown = sideInputs.Feature(1)
	armyWall      = sideInputs.Feature(4 * 3)
	armyRaider    = sideInputs.Feature(2 * raidSteps)
	armyShields   = sideInputs.Feature(4 * 3)
	armyCapture   = sideInputs.Feature(2 * 3)

	unitKind     = sideInputs.Feature(int(junqi.Kinds))
	unitBetters  = sideInputs.Feature(8)
	unitKnown    = sideInputs.Feature(int(junqi.Kinds))
	unitRegion   = sideInputs.Feature(classes * regions)
	unitMine     = sideInputs.Feature(int(backRanks))
	unitGuards   = sideInputs.Feature(classes * 2)
	unitRaids    = sideInputs.Feature(classes * 5)
	unitHangs    = sideInputs.Feature(classes)
	unitUnbombed = sideInputs.Feature(1)
)

const raidSteps = 7

// The classes of the pieces that move.
const (
	top = iota // no enemy outranks it
	high
	middle
	low
	engineer
	bomb
	classes
)

// The regions of a board, for one army.
const (
	ownBack = iota
	ownFront
	ownCamp
	abroad
	enemyFront
	enemyCamp
	enemyBack
	unturned
	regions
)

// amount keeps the sum over an army's pieces near 1.
const amount = 0.3

func (j *judge) describe(p *Position) {
	p.think()
	j.Position = p
	j.take(p, nil)
	j.ways.find(p)
	var strength [2]float32
	for _, c := range p.board.Colours {
		strength[p.teams[c]] += j.strength[c]
		if p.plays(c) {
			j.findRaids(c)
		}
	}
	for team := range j.sides {
		in := &j.sides[team]
		*in = (*in)[:0]
		in.Pick(sideMode, int(p.rules.Mode))
		in.If(sideToMove, int(p.teams[p.turn]) == team)
		in.Scale(sideStalling, p.Stalling())
		in.Scale(sideStrength, strength[team]/float32(4*len(p.board.Colours)))
	}
	var hangs [junqi.MaxPieces]bool
	for _, c := range p.board.Colours {
		if p.plays(c) {
			j.describeArmy(c, &hangs)
		}
	}
	for piece := range p.pieces() {
		if p.squares[piece] != junqi.Off && !p.rules.Holds(p.squares[piece]) {
			j.describeUnit(piece, hangs[piece])
		}
	}
}

// findRaids counts only the ways on which the enemies' best piece beats what it meets, or has help to.
func (j *judge) findRaids(c junqi.Colour) {
	raider := junqi.Mine
	for _, other := range j.board.Colours {
		if !j.Friends(c, other) {
			raider = min(raider, j.best(other))
		}
	}
	var costs bySquare
	for square := range j.board.Squares() {
		switch piece := j.taken.Piece(square); {
		case j.rules.Holds(square):
			costs[square] = blocked
		case piece < 0:
			costs[square] = 1
		case j.faceDown[piece] || !j.Friends(c, colourOf(piece)):
			costs[square] = pastEnemy
		case j.isCamp(square):
			costs[square] = blocked
		case j.kinds[piece] <= raider || j.kinds[piece] > junqi.Engineer:
			costs[square] = pastMine
		default:
			costs[square] = 1
		}
	}
	flag := j.flagOf(c)
	if j.isExposed(flag) {
		j.raids[c] = j.ways.distances(j.squares[flag], &costs)
	} else {
		j.raids[c] = nowhereNear
	}
}

func (j *judge) describeArmy(c junqi.Colour, hangs *[junqi.MaxPieces]bool) {
	in, flag := &j.sides[j.teams[c]], j.flagOf(c)
	in.Pick(armyPlays, 0)
	in.Scale(armyMobile, magnify(j.mobile[c]/24))
	in.If(armyFlagShown, j.public[flag] == junqi.Only(junqi.Flag))
	diggers := min(int(j.enemies[c][junqi.Engineer]+j.enemies[c][junqi.Bomb]), 2)
	if j.rules.Mode == junqi.Flip {
		in.Pick(armyShields, 3*int(j.shields[c])+diggers)
	} else if j.shows(flag) {
		in.Pick(armyWall, 3*j.minesBeside(j.squares[flag])+diggers)
	}
	nearest, next := uint8(raidSteps), 0
	for piece := range j.pieces() {
		if !j.Friends(c, colourOf(piece)) && j.isMobile(piece) {
			nearest = min(nearest, j.raids[c][j.squares[piece]])
		}
	}
	if c == j.turn {
		next = 1
	}
	in.Pick(armyRaider, next*raidSteps+int(nearest)-1)
	best, second, flags := j.captures(c, hangs)
	in.Weigh(armyCapture, 3*next, best)
	in.Weigh(armyCapture, 3*next+1, second)
	in.Weigh(armyCapture, 3*next+2, flags)
}

func (j *judge) minesBeside(square junqi.Square) (count int) {
	for _, beside := range j.board.Roads(square) {
		if piece := j.taken.Piece(beside); piece >= 0 && j.kinds[piece] == junqi.Mine {
			count++
		}
	}
	return count
}

// captures returns an army's two best gains from different pieces, and 1 if it can take a flag. It marks the pieces that it would gain by.
func (j *judge) captures(c junqi.Colour, hangs *[junqi.MaxPieces]bool) (best, second, flags float32) {
	var buffer [junqi.MaxSquares]junqi.Square
	for piece := firstPiece(c); colourOf(piece) == c; piece++ {
		if !j.isMobile(piece) {
			continue
		}
		for _, square := range j.reach(&buffer, j.squares[piece], j.kinds[piece] == junqi.Engineer) {
			target := j.taken.Piece(square)
			if target < 0 || hangs[target] || !j.admits(c, square) {
				continue
			}
			if j.kinds[target] == junqi.Flag {
				flags = 1
			}
			gain := j.trade(j.rules, c, colourOf(target), j.kinds[piece], j.kinds[target])
			hangs[target] = gain > 0.01
			best, second = max(best, gain), max(second, min(best, gain))
		}
	}
	return best, second, flags
}

func (j *judge) describeUnit(piece int, hangs bool) {
	c, kind, square := colourOf(piece), j.kinds[piece], j.squares[piece]
	in := &j.sides[j.teams[c]]
	in.Weigh(unitKind, int(kind), amount)
	in.Weigh(unitKnown, int(kind), amount*j.known(piece))
	if kind == junqi.Mine && j.rules.Mode != junqi.Flip {
		place := j.origins[piece]
		if j.origins[j.flagOf(c)] == rightHeadquarters {
			place = place.Mirror()
		}
		in.Weigh(unitMine, int(place), amount)
	}
	if !kind.Movable() {
		return
	}
	class, betters := j.class(c, kind), int(j.stronger[c][kind])
	if kind < junqi.Engineer && betters < 8 {
		in.Weigh(unitBetters, betters, amount)
	}
	if class == top && j.enemies[c][junqi.Bomb] == 0 {
		in.Weigh(unitUnbombed, 0, amount)
	}
	in.Weigh(unitRegion, class*regions+j.region(piece), amount)
	if j.faceDown[piece] {
		return
	}
	if hangs {
		in.Weigh(unitHangs, class, amount)
	}
	for _, other := range j.board.Colours {
		switch steps := int(j.raids[other][square]); {
		case !j.plays(other):
		case j.Friends(c, other) && steps <= 2:
			in.Weigh(unitGuards, 2*class+steps-1, amount)
		case !j.Friends(c, other) && steps <= 5:
			in.Weigh(unitRaids, 5*class+steps-1, amount)
		}
	}
}

// known returns the chance that a piece's enemies give to its true kind, where that is a secret.
func (j *judge) known(piece int) (chance float32) {
	if !j.rules.Mode.HidesArmies() {
		return 0
	}
	for _, viewer := range j.board.Colours {
		if j.plays(viewer) && !j.Friends(viewer, colourOf(piece)) {
			chance = max(chance, j.minds[viewer].odds[piece][j.kinds[piece]])
		}
	}
	return chance
}

func (j *judge) class(c junqi.Colour, kind junqi.Kind) int {
	switch betters := j.stronger[c][kind] * 2 / float32(len(j.board.Colours)); {
	case kind == junqi.Bomb:
		return bomb
	case kind == junqi.Engineer:
		return engineer
	case betters == 0:
		return top
	case betters <= 2:
		return high
	case betters <= 6:
		return middle
	}
	return low
}

func (j *judge) region(piece int) int {
	square := j.squares[piece]
	host := j.board.Host(square)
	first, back, camp := ownFront, ownBack, ownCamp
	switch {
	case j.faceDown[piece]:
		return unturned
	case j.rules.Mode == junqi.Flip || host == colourOf(piece):
	case host == junqi.Nobody || !j.plays(host) || j.Friends(host, colourOf(piece)):
		return abroad
	default:
		first, back, camp = enemyFront, enemyBack, enemyCamp
	}
	switch {
	case j.isCamp(square):
		return camp
	case j.board.Place(host, square) < backRanks:
		return back
	}
	return first
}
