package expert

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// The policy's inputs for turning a piece face up.
var (
	flipZone      = policyInputs.Feature(int(junqi.Places))
	flipFreeCamps = policyInputs.Feature(3)
	flipOwnCamps  = policyInputs.Feature(3)
	flipTheirs    = policyInputs.Feature(3)
	flipOurShare  = policyInputs.Feature(2)
	flipPrey      = policyInputs.Feature(4)
	flipSafePrey  = policyInputs.Feature(4)
	flipRisk      = policyInputs.Feature(4)
	flipBite      = policyInputs.Feature(4)
	flipBitten    = policyInputs.Feature(4)
)

// A flipOutlook holds what the pieces beside a flip stand to gain from it, each on average over what it may turn up.
type flipOutlook struct {
	prey, safePrey float32 // ours from a new enemy, and those of ours that it cannot attack
	risk           float32 // the enemy's from a new piece of ours
	bite, bitten   float32 // the new piece's own, if it is ours and if it is not
	ourShare       float32
}

func (s *survey) describeFlip(in *net.Input, square junqi.Square) {
	var buffer [junqi.MaxSquares]junqi.Square
	var touchedBuffer [8]int
	var free, ours, theirs int // camps
	touched := touchedBuffer[:0]
	for _, beside := range s.reach(&buffer, square, false) {
		piece := s.taken.Piece(beside)
		if piece >= 0 && s.shows(piece) {
			touched = append(touched, piece)
		}
		switch {
		case !s.isCamp(beside):
		case piece < 0:
			free++
		case s.isEnemy(piece):
			theirs++
		default:
			ours++
		}
	}
	place := s.board.Place(s.board.Host(square), square)
	in.Pick(flipZone, int(min(place, place.Mirror())))
	in.Pick(flipFreeCamps, free)
	in.Pick(flipOwnCamps, ours)
	in.Pick(flipTheirs, theirs)
	o := s.outlook(touched)
	in.Scale(flipOurShare, o.ourShare)
	in.Scale(flipPrey, magnify(4*o.prey))
	in.Scale(flipSafePrey, magnify(4*o.safePrey))
	in.Scale(flipRisk, magnify(4*o.risk))
	in.Scale(flipBite, magnify(4*o.bite))
	in.Scale(flipBitten, magnify(4*o.bitten))
	worst := s.worstThreat(&mover{}, nil, -1)
	in.Scale(moveLoss, magnify(worst.loss))
	in.Scale(moveAllLoss, magnify(worst.loss))
	in.Scale(moveFlagLoss, worst.flag)
}

func (s *survey) outlook(touched []int) (o flipOutlook) {
	share := 1 / float32(len(s.pool))
	for _, piece := range s.pool {
		attacked, safely, attacking := s.meet(piece, touched)
		if s.isEnemy(piece) {
			o.prey, o.safePrey, o.bitten = o.prey+share*attacked, o.safePrey+share*safely, o.bitten+share*attacking
		} else {
			o.risk, o.bite, o.ourShare = o.risk+share*attacked, o.bite+share*attacking, o.ourShare+share
		}
	}
	return o
}

// meet returns the best gain of an attack on a new piece, of one from a camp, and of one by it.
func (s *survey) meet(piece int, touched []int) (attacked, safely, attacking float32) {
	c, kind := colourOf(piece), s.kinds[piece]
	for _, other := range touched {
		if colourOf(other) == c {
			continue
		}
		gain := s.trade(s.rules, colourOf(other), c, s.kinds[other], kind)
		attacked = max(attacked, gain)
		if s.isExposed(other) {
			attacking = max(attacking, s.trade(s.rules, c, colourOf(other), kind, s.kinds[other]))
		} else {
			safely = max(safely, gain)
		}
	}
	return attacked, safely, attacking
}
