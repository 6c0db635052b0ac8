package picture

import (
	"sanqi/rules/gomoku"
)

// faintestInk is the least contrast of a sign.
const faintestInk = 25

// A sign is what is written in a cell, where the game is played as on paper.
type sign int

const (
	blank sign = iota
	crossed
	ringed
	blotted
)

// sign reads the cell round p, on paper of some colour.
func (l lens) sign(p Spot, paper colour) sign {
	inkAlong := func(d Spot, from, to float64) (most float64) {
		for r := from; r <= to; r += rayStep {
			most = max(most, l.colour(p.step(d, r)).distance(paper))
		}
		return most
	}
	middle := inkAlong(down, -0.05, 0.05)
	ring := quantile(slants, 0.1, func(d Spot) float64 { return inkAlong(d, 0.12, 0.46) })
	stroke := func(d Spot) bool { return l.strokeAcross(p.step(d, 0.2), d, paper) > middle/2 }
	gap := func(d Spot) bool { return inkAlong(d, 0.3, 0.34) < middle/2 }
	notch := func(d Spot) bool { return inkAlong(d, 0.22, 0.22) < middle*0.6 }
	switch {
	case ring > faintestInk && middle < ring/2:
		return ringed
	case middle > faintestInk && share(diagonals, stroke) == 1 && share(axes, gap) == 1 && share(axes, notch) >= 0.75:
		return crossed
	case share(allRound, func(d Spot) bool { return inkAlong(d, 0, 0.3) > faintestInk }) == 0:
		return blank
	}
	return blotted
}

// strokeAcross returns the most ink that is close to either side of a spot.
func (l lens) strokeAcross(s, along Spot, paper colour) (most float64) {
	for i := -3; i <= 3; i++ {
		most = max(most, l.colour(s.step(along.turned(), float64(i)*rayStep)).distance(paper))
	}
	return most
}

// readSigns takes crosses for Black and rings for White. It reports false if the board has stones instead.
func (s *survey) readSigns() bool {
	var counts [blotted + 1]int
	signs := make([]sign, len(s.points))
	for i, p := range s.points {
		signs[i] = s.sign(p.at, p.ground)
		counts[signs[i]]++
	}
	if counts[crossed] <= counts[blotted] {
		return false
	}
	for i, p := range s.points {
		p.stone = [...]gomoku.Stone{crossed: gomoku.Black, ringed: gomoku.White, blotted: gomoku.Empty}[signs[i]]
		p.sure = signs[i] != blotted && (signs[i] != blank || p.linked)
	}
	s.doubtful = counts[ringed] > counts[crossed] // the rings may have begun
	return true
}
