package picture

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
