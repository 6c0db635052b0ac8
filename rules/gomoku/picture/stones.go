package picture

import (
	"math"

	"sanqi/rules/gomoku"
)

// readStones gives a verdict on every point. A stone must be round, hide the
// lines, and have the colour of its fellows. An empty point must show the board.
func (s *survey) readStones() {
	plain := s.where(s.isPlainlyStone)
	s.measureInside(plain)
	kinds := s.findKinds(plain)
	for _, p := range s.points {
		switch {
		case len(kinds) > 0 && s.isPlainlyStone(p):
			p.stone, p.sure = s.match(p, kinds)
		case s.isEmpty(p, kinds):
			p.sure = true
		case len(kinds) > 0 && p.rim >= 0.4 && (p.arms <= 0.25 || p.cover >= 0.9):
			// Part of its rim is lost against the board, or its number looks like lines.
			stone, fits := s.match(p, kinds)
			if p.cover >= 0.5 {
				p.stone, p.sure = stone, fits && p.cover >= 0.75
			}
		}
	}
	s.settleLastMove(kinds)
}

// measureInside moves in from the rim for as long as that makes the stones blacker and whiter.
func (s *survey) measureInside(stones []*point) {
	best, inside := 0.0, s.radius
	for _, part := range []float64{1, 0.85, 0.7} {
		s.inside = part * s.radius
		purity := quantile(stones, 0.25, func(p *point) float64 { return math.Abs(s.face(p).light - 128) })
		if best < 80 && purity > best+15 {
			best, inside = purity, s.inside
		}
	}
	s.inside = inside
}

// settleLastMove trusts the only unsure stone, which may bear a large mark, if the colour that shows most on it
// is also the one that the counts of the stones call for.
func (s *survey) settleLastMove(kinds []kind) {
	unsure := s.where(func(p *point) bool { return !p.sure })
	if len(unsure) != 1 || len(kinds) != 2 {
		return
	}
	p, own, other := unsure[0], kinds[0], kinds[1]
	if p.arms > 0 || p.rim < 0.75 || p.cover < 0.7 || p.round < 2.5*s.grain { // it may be a label
		return
	}
	like, unlike := s.shares(p, own.colour, other.colour)
	if like < unlike {
		own, other, like, unlike = other, own, unlike, like
	}
	p.stone = own.stone
	count := func(stone gomoku.Stone) int { return len(s.where(func(p *point) bool { return p.stone == stone })) }
	lead := count(gomoku.Black) - count(gomoku.White)
	isSolid := shareNear(s.disc(p), own.colour, p.slack(own.colour, other.colour)) > 0.2
	p.sure = isSolid && like > 1.2*unlike && (lead == 0 || lead == 1)
}

// hidesLines reports whether something smooth and fairly round lies on all of p's lines.
func (s *survey) hidesLines(p *point) bool {
	return s.play == onLines && p.arms == 0 && p.rim > 0.45 && s.isSmooth(p) && (p.cover >= 0.5 || !s.isCorner(p))
}

func (s *survey) isPlainlyStone(p *point) bool {
	if s.hidesLines(p) {
		return true
	}
	if p.cover >= 0.7 {
		isCross := p.round < s.grain && shareNear(p.gaps, p.ground, s.grain) > 0.5
		return p.rim >= 0.75 && p.arms < 1 && !isCross
	}
	// Only its outline tells it from the board.
	isOutlined := p.rim >= 0.9 && p.arms <= 0.5 || p.rim >= 0.75 && p.arms == 0 && s.play == onLines && !s.isCorner(p)
	return isOutlined && p.round > 1.3*s.grain && (p.cover >= 0.4 || s.face(p).distance(p.ground) < 45)
}

// isSmooth reports whether no mark runs through the outer part of p.
func (s *survey) isSmooth(p *point) bool {
	return shareNear(p.body, medianColour(p.body), 30) > 0.8
}
