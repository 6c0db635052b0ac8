package expert

import (
	"sanqi/rules/junqi"
)

// pulls holds what draws the pieces from afar.
type pulls struct {
	ways    ways
	targets []target
	// raids holds for each enemy army how near each square is to its flag, by the chance of where that is.
	raids [junqi.Colours][junqi.MaxSquares]float32
	// homes holds for each army of our side the moves that an enemy needs from each square to its flag.
	homes    [junqi.Colours]bySquare
	intruder [junqi.Colours]uint8 // the least of those for any enemy piece
	flagSide [junqi.Colours]junqi.Place
}

// A target is an enemy piece that one of ours could go for.
type target struct {
	piece     int
	distances bySquare
	danger    float32 // how near it is to a flag of our side
	wall      float32 // the chance that it is a mine, by how near it is to its own flag
}

// The moves that it takes to get through a square that is not empty.
const (
	pastEnemy, pastFriend = 2, 3
	pastMine              = 4 // more, if the piece is sure to be one
)

func (s *survey) findPulls() {
	s.ways.find(s.Position)
	hunting, raiding, defending := s.costs()
	for _, c := range s.board.Colours {
		s.raids[c], s.homes[c] = [junqi.MaxSquares]float32{}, nowhereNear
		s.intruder[c], s.flagSide[c] = far, leftHeadquarters
	}
	for piece := range s.pieces() {
		if s.shows(piece) && s.odds[piece][junqi.Flag] > 0.02 {
			s.addFlag(piece, &raiding, &defending)
		}
	}
	s.targets = s.targets[:0]
	for piece := range s.pieces() {
		if s.isEnemy(piece) && s.shows(piece) {
			s.addTarget(piece, &hunting)
		}
	}
}

// costs returns the moves to get through each square: for a piece of ours that goes for
// another, for one that fights its way to a flag, and for an enemy that does so.
func (s *survey) costs() (hunting, raiding, defending bySquare) {
	for square := range s.board.Squares() {
		piece := s.taken.Piece(square)
		hunts, raids, defends := uint8(blocked), uint8(blocked), uint8(blocked)
		switch {
		case s.rules.Holds(square):
		case piece < 0:
			hunts, raids, defends = 1, 1, 1
		case s.faceDown[piece]:
			hunts, raids, defends = pastFriend, pastFriend, pastFriend
		case s.isEnemy(piece):
			raids, defends = s.fightCost(piece), pastEnemy
		case s.mobility(piece) > 0.5:
			hunts, raids, defends = pastFriend, pastFriend, s.fightCost(piece)
		default:
			defends = s.fightCost(piece)
		}
		hunting[square], raiding[square], defending[square] = hunts, raids, defends
	}
	return hunting, raiding, defending
}

func (s *survey) fightCost(piece int) uint8 {
	if !s.isExposed(piece) {
		return blocked
	}
	return 1 + uint8(pastMine*s.odds[piece][junqi.Mine]+0.5)
}

// addFlag takes a piece that has some chance of being a flag.
func (s *survey) addFlag(piece int, raiding, defending *bySquare) {
	c, chance := colourOf(piece), s.odds[piece][junqi.Flag]
	if chance > 0.55 {
		s.flagSide[c] = s.origins[piece]
	}
	switch {
	case !s.isExposed(piece):
	case s.isEnemy(piece):
		for square, distance := range s.ways.distances(s.squares[piece], raiding) {
			s.raids[c][square] += chance * nearness[distance]
		}
	case chance > 0.2:
		for square, distance := range s.ways.distances(s.squares[piece], defending) {
			s.homes[c][square] = min(s.homes[c][square], distance)
		}
	}
}

func (s *survey) addTarget(piece int, hunting *bySquare) {
	square := s.squares[piece]
	t := target{piece: piece, wall: s.odds[piece][junqi.Mine] * s.raids[colourOf(piece)][square]}
	if s.rules.Mode == junqi.Flip {
		t.wall = s.odds[piece][junqi.Mine]
	}
	for _, c := range s.board.Colours {
		if s.mobility(piece) > 0.5 {
			s.intruder[c] = min(s.intruder[c], s.homes[c][square])
			t.danger = max(t.danger, nearness[s.homes[c][square]])
		}
	}
	if s.isExposed(piece) && s.isApproachable(square, hunting) {
		t.distances = s.ways.distances(square, hunting)
		s.targets = append(s.targets, t)
	}
}

func (s *survey) isApproachable(square junqi.Square, costs *bySquare) bool {
	for _, joined := range [...][]junqi.Square{s.board.Roads(square), s.board.Rails(square)} {
		for _, beside := range joined {
			if costs[beside] != blocked {
				return true
			}
		}
	}
	return false
}

// A pull holds the strongest attraction of each sort that a kind feels on one square.
type pull [pullSorts]float32

const (
	toGain     = iota // an attack that pays
	toWin             // a piece that it would beat
	toAnyone          // the nearest enemy
	toIntruder        // a raider that it would stop
	toWall            // a mine before a flag
	toFlag
	toWeakerFlag // that of the weaker of two enemies
	toOwnFlag
	toPartnersFlag
	pullSorts
)

func (s *survey) pullOn(square junqi.Square, kind junqi.Kind) (p pull) {
	raise := func(sort int, share float32) {
		if share > p[sort] {
			p[sort] = share
		}
	}
	for i := range s.targets {
		t := &s.targets[i]
		distance := t.distances[square]
		if distance == far || distance == 0 {
			continue
		}
		near, d := nearness[distance], &s.duels[t.piece][kind]
		raise(toGain, 2*near*d.gain)
		raise(toWin, near*d.wins)
		raise(toAnyone, near)
		raise(toIntruder, near*t.danger*(d.wins+d.ties))
		raise(toWall, near*t.wall)
	}
	weakest := float32(1e9)
	for _, c := range s.board.Colours {
		switch {
		case !s.plays(c):
		case c == s.me:
			p[toOwnFlag] = nearness[s.homes[c][square]]
		case s.Friends(c, s.me):
			p[toPartnersFlag] = nearness[s.homes[c][square]]
		case s.strength[c] < weakest:
			weakest, p[toWeakerFlag] = s.strength[c], s.raids[c][square]
		}
		raise(toFlag, s.raids[c][square])
	}
	return p
}
