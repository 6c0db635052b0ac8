package picture

import (
	"slices"

	"sanqi/rules/gomoku"
)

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
	face := s.face(p)
	switch {
	case p.cover >= 0.7 && p.rim >= 0.4 && slices.ContainsFunc(kinds, func(k kind) bool { return face.distance(k.colour) < 60 }):
		return false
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
	return unlike && len(kinds) == 2 && (p.rim < 0.7 || p.round < s.grain) // a label or a cross hides its lines
}

// isUnlikeAnyStone reports whether much of p has the board's colour, and no stone has.
func (s *survey) isUnlikeAnyStone(p *point, kinds []kind) bool {
	stones := [...]colour{gomoku.Black: {light: 20}, gomoku.White: {light: 235}}
	for _, k := range kinds {
		stones[k.stone] = k.colour
	}
	nearest := min(p.ground.distance(stones[gomoku.Black]), p.ground.distance(stones[gomoku.White]))
	reach := min(nearest/2.5, 30)
	return nearest > 25 && (shareNear(p.body, p.ground, reach) > 0.4 || shareNear(p.gaps, p.ground, reach) > 0.55)
}
