package picture

import "sanqi/rules/gomoku"

// match returns the kind of the stone at p, and whether it is certain.
func (s *survey) match(p *point, kinds []kind) (gomoku.Stone, bool) {
	face, gain := s.face(p), s.gain(p)
	own, other := kinds[0], kinds[len(kinds)-1]
	if face.distance(other.colour.times(gain)) < face.distance(own.colour.times(gain)) {
		own, other = other, own
	}
	// A blurred label has nearly the board's colour, as a white stone on paper has.
	isFilled := p.cover >= 0.85 && (s.isSmooth(p) || p.arms == 0 && p.round > 3*s.grain) || s.hidesLines(p)
	if face.distance(p.ground) < 40 && !isFilled && (p.arms >= 0.5 || !s.isClosed(p)) {
		return own.stone, false
	}
	ownColour, otherColour := own.colour.times(gain), other.colour.times(gain)
	if p.cover < 0.3 && ownColour.distance(p.ground) > 60 { // the corner of a frame, perhaps
		return own.stone, false
	}
	if len(kinds) == 1 {
		return own.stone, face.distance(ownColour) < 30
	}
	like, unlike := s.shares(p, ownColour, otherColour)
	slack := p.slack(ownColour, otherColour)
	if min(face.distance(ownColour), face.distance(own.colour)) < slack { // drawn stones take no light from the board
		return own.stone, like > 1.3*unlike
	}
	// A mark in a third colour may cover much of it.
	return own.stone, shareNear(s.disc(p), ownColour, slack) > 0.2 && like > 0.33 && unlike < like/2.5
}

// slack returns how far a stone may be from its own colour. One that is only pointed at lets the board shine through.
func (p *point) slack(own, other colour) float64 {
	return min(0.33*own.distance(other), max(0.35*own.distance(p.ground), 22))
}

// disc returns colours from all over a stone.
func (s *survey) disc(p *point) []colour {
	return s.colours(p.at, allRound, 0.25*s.inside, 0.45*s.inside, 0.58*s.inside, 0.68*s.inside, 0.77*s.inside, 0.85*s.inside)
}

// shares returns how much of a stone has each of two colours.
func (s *survey) shares(p *point, a, b colour) (ofA, ofB float64) {
	disc, reach := s.disc(p), 0.35*a.distance(b)
	return shareNear(disc, a, reach), shareNear(disc, b, reach)
}

// isClosed reports whether p stands out from the board all round its rim, as no cross or label does.
func (s *survey) isClosed(p *point) bool {
	standsOut := func(d Spot) (most float64) {
		for r := s.radius - 0.075; r < s.radius+0.06; r += rayStep {
			most = max(most, s.colour(p.at.step(d, r)).distance(p.ground))
		}
		return most
	}
	return quantile(wedges, 0.25, standsOut) > max(s.grain, 0.35*quantile(diagonals, 0.5, standsOut))
}

// face returns the colour of a stone, outside its number.
func (s *survey) face(p *point) colour {
	return medianColour(s.colours(p.at, allRound, 0.62*s.inside, 0.72*s.inside, 0.82*s.inside))
}

// gain returns how much more light falls on p than on the middle of the board.
func (s *survey) gain(p *point) float64 {
	const glare = 60 // the shading of a dark board says little of the light
	return (p.ground.light + glare) / (s.points[len(s.points)/2].ground.light + glare)
}
