package picture

import "sanqi/rules/gomoku"

// readStones gives a verdict on every point. A stone must be round, hide the
// lines, and have the colour of its fellows. An empty point must show the board.
func (s *survey) readStones() {
	kinds := s.findKinds(s.where(s.isPlainlyStone))
	for _, p := range s.points {
		switch {
		case len(kinds) > 0 && s.isPlainlyStone(p):
			p.stone, p.sure = s.match(p, kinds)
		case s.isEmpty(p, kinds):
			p.sure = true
		case len(kinds) > 0 && p.rim >= 0.4 && (p.arms <= 0.25 || p.cover >= 0.9):
			// Part of its rim is lost against the board, or its number looks like lines.
			stone, fits := s.match(p, kinds)
			hidesLines := s.play == onLines && p.arms == 0 && p.rim > 0.55 && s.isSmooth(p)
			if p.cover >= 0.5 || hidesLines {
				p.stone, p.sure = stone, fits && (p.cover >= 0.75 || hidesLines)
			}
		}
	}
}

func (s *survey) isPlainlyStone(p *point) bool {
	if p.cover >= 0.7 {
		isCross := p.round < s.grain && shareNear(p.gaps, p.ground, s.grain) > 0.5
		return p.rim >= 0.75 && p.arms < 1 && !isCross
	}
	return p.rim >= 0.9 && p.round > 1.3*s.grain && p.arms <= 0.5 // only its outline tells it from the board
}

// isSmooth reports whether no mark runs through the outer part of p.
func (s *survey) isSmooth(p *point) bool {
	return shareNear(p.body, medianColour(p.body), 30) > 0.8
}

func (s *survey) isEmpty(p *point, kinds []kind) bool {
	unlike := s.isUnlikeAnyStone(p, kinds)
	switch {
	case p.arms == 1 && (p.rim < 0.5 || p.round == 0 && p.rim < 0.9):
		return true
	case p.arms > 0.6 && p.cover < 0.5:
		return p.rim < 0.9 || p.round < 2*s.grain || unlike
	case p.arms >= 0.5 && p.cover < 0.3 && p.rim < 0.6:
		return true
	case p.arms > 0 && p.cover < 0.15 && unlike: // its lines are faint
		return true
	case p.arms == 1 && unlike: // a mark lies over them
		return true
	case !p.linked:
		return false
	case s.play == inCells && p.cover < 0.3 && (p.rim < 0.4 || p.rim < 0.75 && p.round == 0):
		return true
	}
	return unlike && len(kinds) == 2 && (p.rim < 0.9 || p.round < s.grain) // a label or a cross hides its lines
}

// isUnlikeAnyStone reports whether much of p has the board's colour, and no stone has.
func (s *survey) isUnlikeAnyStone(p *point, kinds []kind) bool {
	stones := [...]colour{gomoku.Black: {light: 20}, gomoku.White: {light: 235}}
	for _, k := range kinds {
		stones[k.stone] = k.colour
	}
	nearest := min(p.ground.distance(stones[gomoku.Black]), p.ground.distance(stones[gomoku.White]))
	reach := min(nearest/2, 30)
	return nearest > 25 && (shareNear(p.body, p.ground, reach) > 0.4 || shareNear(p.gaps, p.ground, reach) > 0.55)
}

// match returns the kind of the stone at p, and whether it is certain.
func (s *survey) match(p *point, kinds []kind) (gomoku.Stone, bool) {
	face, gain := s.face(p), s.gain(p)
	own, other := kinds[0], kinds[len(kinds)-1]
	if face.distance(other.colour.times(gain)) < face.distance(own.colour.times(gain)) {
		own, other = other, own
	}
	ownColour, otherColour := own.colour.times(gain), other.colour.times(gain)
	if len(kinds) == 1 {
		return own.stone, face.distance(ownColour) < 30
	}
	gap := ownColour.distance(otherColour)
	disc := s.colours(p.at, allRound, 0.25*s.radius, 0.45*s.radius, 0.58*s.radius, 0.68*s.radius, 0.77*s.radius, 0.85*s.radius)
	like, unlike := shareNear(disc, ownColour, 0.35*gap), shareNear(disc, otherColour, 0.35*gap)
	// A stone that is only pointed at lets the board shine through.
	slack := min(0.33*gap, max(0.35*ownColour.distance(p.ground), 22))
	if face.distance(ownColour) < slack {
		return own.stone, like > 1.3*unlike
	}
	// A mark in a third colour may cover much of it.
	return own.stone, shareNear(disc, ownColour, slack) > 0.33 && unlike < like/4
}

// face returns the colour of a stone, outside its number.
func (s *survey) face(p *point) colour {
	return medianColour(s.colours(p.at, allRound, 0.62*s.radius, 0.72*s.radius, 0.82*s.radius))
}

// gain returns how much more light falls on p than on the middle of the board.
func (s *survey) gain(p *point) float64 {
	const glare = 60 // the shading of a dark board says little of the light
	return (p.ground.light + glare) / (s.points[len(s.points)/2].ground.light + glare)
}
