package picture

import (
	"slices"

	"sanqi/rules/gomoku"
)

// isEmpty reports whether there is surely no stone at p. The fewer of its lines show, the barer it must be.
func (s *survey) isEmpty(p *point, kinds []kind) bool {
	face, unlike := s.face(p), s.isUnlikeAnyStone(p, kinds)
	hasStoneColour := slices.ContainsFunc(kinds, func(k kind) bool { return face.distance(k.colour) < 60 })
	switch {
	case p.cover >= 0.7 && p.rim >= 0.4 && hasStoneColour: // a blurred number can pass for lines
		return false
	case p.arms == 1 && (p.rim < 0.5 || p.round == 0 && p.rim < 0.9 || unlike): // whatever mark lies over them
		return true
	case p.arms > 0.6 && p.cover < 0.5:
		return p.rim < 0.9 || p.round < 2*s.grain || unlike
	case p.arms >= 0.5 && p.cover < 0.3 && p.rim < 0.6:
		return true
	case p.arms > 0 && p.cover < 0.15 && unlike: // its lines are faint
		return true
	case !p.linked: // something covers this part of the board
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
