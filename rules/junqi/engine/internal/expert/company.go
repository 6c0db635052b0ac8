package expert

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// A company sums up the pieces that one of ours touches from some square.
type company struct {
	enemies []int // that could move
	room    int   // the empty squares within its reach

	risk, beaten, bombed float32 // the worst that any enemy could do to it
	revenge              float32 // the most that a friend would gain on the worst of them
	prey, otherPrey      float32 // the gains of its two best attacks
	wins                 float32 // the best chance of winning one
	flag, mine           float32 // the best chance that one meets a flag, and a mine
	dearest              float32 // the worth of the enemy that has most to fear from it
	winner               bool    // one of the enemies has won before

	backer                float32 // the worth of the strongest friend that outranks it
	ward                  float32 // and of the dearest that has won before
	bombBacks, partnerMet bool
}

// companyInputs holds the features of a company.
type companyInputs struct {
	enemies, room, risk, beaten, bombed, revenge, prey, otherPrey, wins net.Feature
	flag, mine, dearest, winner, backer, ward, bombBacks, partnerMet    net.Feature
}

func newCompanyInputs(s *net.Schema) companyInputs {
	f := s.Feature
	return companyInputs{f(3), f(1), f(4), f(3), f(2), f(2), f(4), f(1), f(3), f(2), f(2), f(2), f(1), f(2), f(1), f(1), f(1)}
}

func (c *company) describe(in *net.Input, f *companyInputs) {
	if len(c.enemies) > 0 {
		in.Pick(f.enemies, len(c.enemies)-1)
	}
	in.Set(f.room, float32(min(c.room, 16))/16)
	in.Scale(f.risk, magnify(c.risk))
	in.Scale(f.beaten, c.beaten)
	in.Scale(f.bombed, magnify(c.bombed))
	in.Scale(f.revenge, magnify(c.revenge))
	in.Scale(f.prey, magnify(c.prey))
	in.Set(f.otherPrey, magnify(c.otherPrey))
	in.Scale(f.wins, c.wins)
	in.Scale(f.flag, c.flag)
	in.Scale(f.mine, c.mine)
	in.Scale(f.dearest, c.dearest)
	in.If(f.winner, c.winner)
	in.Scale(f.backer, c.backer)
	in.Set(f.ward, c.ward)
	in.If(f.bombBacks, c.bombBacks)
	in.If(f.partnerMet, c.partnerMet)
}

// magnify maps an amount of material to a share between 0 and 1, in which small amounts are told apart best.
func magnify(amount float32) float32 {
	if amount < 0.002 {
		return 0
	}
	return amount / (amount + 0.25)
}

// companyOn looks about from a square, as if the mover stood there. It appends the enemies to a buffer.
func (s *survey) companyOn(square junqi.Square, mover int, enemies []int) company {
	var buffer [junqi.MaxSquares]junqi.Square
	var friendsBuffer [8]int
	kind, worst := s.kinds[mover], -1
	c, friends := company{enemies: enemies}, friendsBuffer[:0]
	for _, touched := range s.reach(&buffer, square, false) {
		switch other := s.taken.Piece(touched); {
		case other < 0:
			c.room++
		case s.faceDown[other]:
		case !s.isEnemy(other):
			friends = append(friends, other)
		default:
			s.addPrey(&c, other, kind)
			if s.addRisk(&c, other, kind, square) {
				worst = other
			}
		}
	}
	if kind == junqi.Engineer {
		s.addFarPrey(&c, square)
	}
	for _, friend := range friends {
		s.addFriend(&c, friend, kind, worst)
	}
	return c
}

// addFarPrey adds what an engineer gets to by turning.
func (s *survey) addFarPrey(c *company, square junqi.Square) {
	var buffer [junqi.MaxSquares]junqi.Square
	for _, touched := range s.reach(&buffer, square, true) {
		if other := s.taken.Piece(touched); other >= 0 && s.isEnemy(other) && s.isExposed(other) {
			c.prey = max(c.prey, s.duels[other][junqi.Engineer].gain)
			c.mine = max(c.mine, s.odds[other][junqi.Mine])
		}
	}
}

func (s *survey) addPrey(c *company, enemy int, kind junqi.Kind) {
	c.winner = c.winner || s.conduct[enemy].Has(junqi.Won)
	if !s.isExposed(enemy) {
		return
	}
	d := &s.duels[enemy][kind]
	c.prey, c.otherPrey = max(c.prey, d.gain), max(c.otherPrey, min(c.prey, d.gain))
	c.wins, c.dearest = max(c.wins, d.wins), max(c.dearest, s.worth[enemy])
	c.flag, c.mine = max(c.flag, s.odds[enemy][junqi.Flag]), max(c.mine, s.odds[enemy][junqi.Mine])
}

// addRisk reports whether the enemy is the worst so far.
func (s *survey) addRisk(c *company, enemy int, kind junqi.Kind, square junqi.Square) bool {
	if s.mobility(enemy) < 0.01 {
		return false
	}
	c.enemies = append(c.enemies, enemy)
	if s.isCamp(square) {
		return false
	}
	d := &s.duels[enemy][kind]
	c.risk, c.beaten, c.bombed = max(c.risk, d.loss), max(c.beaten, d.beaten), max(c.bombed, s.odds[enemy][junqi.Bomb])
	return d.loss == c.risk
}

func (s *survey) addFriend(c *company, friend int, kind junqi.Kind, worst int) {
	if s.mobility(friend) < 0.5 {
		return
	}
	other := s.countAs[friend]
	c.partnerMet = c.partnerMet || colourOf(friend) != s.me
	c.bombBacks = c.bombBacks || other == junqi.Bomb
	if other < kind {
		c.backer = max(c.backer, s.worth[friend])
	}
	if s.conduct[friend].Has(junqi.Won) {
		c.ward = max(c.ward, s.worth[friend])
	}
	if worst >= 0 {
		c.revenge = max(c.revenge, s.duels[worst][other].gain)
	}
}
