package expert

import (
	"sanqi/rules/junqi"
)

// A survey is what the army to move works out before it looks at its moves. Of the other
// armies' pieces it reads only its own odds, and never their kinds.
type survey struct {
	*Position
	census
	me   junqi.Colour
	odds *[junqi.MaxPieces]byKind

	worth   [junqi.MaxPieces]float32
	countAs [junqi.MaxPieces]junqi.Kind // the kind for which a friend is taken
	duels   [junqi.MaxPieces][junqi.Kinds]duel
	threats []threat // of each enemy that has one
	pool    []int    // the pieces that are face down, in no order that tells where they are

	pulls
}

// A duel says how a kind of ours fares against one enemy piece.
type duel struct {
	wins, ties float32 // the chances if it attacks
	gain       float32 // of that attack, on average
	beaten     float32 // the chance that the enemy outranks it
	loss       float32 // on average, if the enemy attacks whenever that pays
}

// A threat is the most that one enemy piece could take on its next move.
type threat struct {
	enemy int
	loss  float32
	flag  float32 // the chance that it can take one
}

func (s *survey) take(p *Position) {
	p.think()
	s.Position, s.me, s.odds = p, p.turn, &p.minds[p.turn].odds
	s.census.take(p, &p.minds[p.turn])
	s.threats, s.pool = s.threats[:0], s.pool[:0]
	for piece := range p.pieces() {
		if p.faceDown[piece] {
			s.pool = append(s.pool, piece)
		} else if p.shows(piece) {
			s.weigh(piece)
		}
	}
	for piece := range p.pieces() {
		if !s.isEnemy(piece) {
			continue
		}
		if t := s.threatOf(piece, -1); t.loss+t.flag > 0 {
			s.threats = append(s.threats, t)
		}
	}
	s.findPulls()
}

func (s *survey) isEnemy(piece int) bool { return !s.Friends(s.me, colourOf(piece)) }

func (s *survey) weigh(piece int) {
	odds, values := &s.odds[piece], &s.values[colourOf(piece)]
	s.worth[piece] = 0
	for k, chance := range odds {
		s.worth[piece] += chance * values[k]
	}
	if s.isEnemy(piece) {
		s.weighDuels(piece)
		return
	}
	kind, below := junqi.Marshal, odds[junqi.Marshal]
	for below < 0.5 && kind < junqi.Flag {
		kind++
		below += odds[kind]
	}
	s.countAs[piece] = kind
}

func (s *survey) weighDuels(enemy int) {
	odds, duels := &s.odds[enemy], &s.duels[enemy]
	theirs, ours := &s.values[colourOf(enemy)], &s.values[s.me]
	mine, bomb := odds[junqi.Mine], odds[junqi.Bomb]
	var stronger float32
	taken := s.worth[enemy] - mine*theirs[junqi.Mine] // what falls to the rank, on average
	for k := range junqi.Engineer + 1 {
		d, loses := duel{ties: odds[k] + bomb, beaten: stronger}, stronger+mine
		if k == junqi.Engineer {
			loses, taken = stronger, taken+mine*theirs[junqi.Mine]
		}
		d.wins = 1 - loses - d.ties
		d.gain = taken - (loses+d.ties)*ours[k]
		d.loss = stronger*ours[k] + bomb*max(ours[k]-theirs[junqi.Bomb], 0)
		duels[k] = d
		stronger += odds[k]
		taken -= odds[k] * theirs[k]
	}
	duels[junqi.Bomb] = duel{ties: 1, gain: s.worth[enemy] - ours[junqi.Bomb]}
	for k := range junqi.Engineer + 1 {
		duels[junqi.Bomb].loss += odds[k] * max(ours[junqi.Bomb]-theirs[k], 0)
	}
	duels[junqi.Mine] = duel{loss: odds[junqi.Engineer] * ours[junqi.Mine]}
}

// mobility returns the chance that a piece can move.
func (s *survey) mobility(piece int) float32 {
	if !s.mayMove(piece) {
		return 0
	}
	return 1 - s.odds[piece][junqi.Mine] - s.odds[piece][junqi.Flag]
}

// threatOf returns an enemy's threat on the board as it stands, to all of our side but one piece.
func (s *survey) threatOf(enemy, except int) threat {
	t := threat{enemy: enemy}
	mobility := s.mobility(enemy)
	if mobility < 0.01 {
		return t
	}
	var buffer [junqi.MaxSquares]junqi.Square
	for _, square := range s.reach(&buffer, s.squares[enemy], s.odds[enemy][junqi.Engineer] > 0.5) {
		friend := s.taken.Piece(square)
		if friend < 0 || friend == except || s.isEnemy(friend) || !s.isExposed(friend) {
			continue
		}
		t.loss = max(t.loss, s.duels[enemy][s.countAs[friend]].loss)
		t.flag = max(t.flag, mobility*s.odds[friend][junqi.Flag])
	}
	return t
}
