package picture

import (
	"slices"

	"sanqi/rules/gomoku"
)

// A kind is the look of one side's stones.
type kind struct {
	stone  gomoku.Stone
	colour colour
	count  int
}

// findKinds returns the two commonest colours among some stones, or fewer, and says whose each is.
func (s *survey) findKinds(stones []*point) []kind {
	const alike, apart = 30, 55
	var faces []colour
	for _, p := range stones {
		faces = append(faces, s.face(p).times(1/s.gain(p)))
	}
	var kinds []kind
	for len(kinds) < 2 && len(faces) > 0 {
		var commonest colour
		most := 0.0
		for _, face := range faces {
			if near := shareNear(faces, face, alike); near > most {
				commonest, most = face, near
			}
		}
		isNear := func(face colour) bool { return face.distance(commonest) < apart }
		members := slices.DeleteFunc(slices.Clone(faces), func(face colour) bool { return !isNear(face) })
		kinds = append(kinds, kind{colour: medianColour(members), count: len(members)})
		faces = slices.DeleteFunc(faces, isNear)
	}
	switch len(kinds) {
	case 1:
		s.doubtful = !s.nameOne(&kinds[0], stones[0])
	case 2:
		mayBeHoles := 4*kinds[0].count > 3*len(s.points)
		s.doubtful = !nameTwo(&kinds[0], &kinds[1]) || mayBeHoles
	}
	return kinds
}

func (k *kind) isBlack() bool { return k.colour.light < 100 && k.colour.tint() < 25 }
func (k *kind) isWhite() bool { return k.colour.light > 170 && k.colour.tint() < 25 }

// nameOne says whose the only stones are, and reports whether that is certain.
func (s *survey) nameOne(k *kind, one *point) bool {
	k.stone = gomoku.Black
	if k.colour.light > 150 {
		k.stone = gomoku.White
	}
	mayBeStars := s.radius < 0.3
	mayBeRings := one.cover < 0.5 && (k.count > 1 && k.stone == gomoku.Black || s.play == inCells && k.stone == gomoku.White)
	mayHideOthers := s.play == inCells && k.count > 1 // no hidden lines would betray them
	return !mayHideOthers && (k.isBlack() || k.isWhite()) && !mayBeStars && !mayBeRings
}

// nameTwo says whose each kind is, and reports whether that is certain.
func nameTwo(dark, light *kind) bool {
	if dark.colour.light > light.colour.light {
		dark, light = light, dark
	}
	dark.stone, light.stone = gomoku.Black, gomoku.White
	gap, lead := light.colour.light-dark.colour.light, dark.count-light.count
	switch {
	case gap > 60 && max(dark.colour.tint(), light.colour.tint()) < 30:
		return dark.colour.light < 130 && light.colour.light > 150
	case dark.isBlack() || light.isWhite():
		return gap > 40 && min(dark.count, light.count) > 1 && lead >= 0
	case lead == -1: // in other colours, the side with a stone more began
		dark.stone, light.stone = light.stone, dark.stone
		return gap < 40
	}
	return lead == 1
}
