package gomoku

import (
	"slices"

	"sanqi/rules/game"
)

// A span is an unbroken row of stones of one colour: n points from first in
// the direction d.
type span struct {
	first, d game.Point
	n        int
	stone    Stone
}

// spanAt returns the longest span through p in the direction d, taking p to
// hold s whatever stands there.
func (b *Board) spanAt(p, d game.Point, s Stone) span {
	back := b.run(p, game.Point{Col: -d.Col, Row: -d.Row}, s)
	return span{first: p.Step(d, -back), d: d, n: back + 1 + b.run(p, d, s), stone: s}
}

func (s span) points() []game.Point { return row(s.first, s.d, s.n) }

// ends returns the points just before and just after s, on the board or not.
func (s span) ends() [2]game.Point {
	return [2]game.Point{s.first.Step(s.d, -1), s.first.Step(s.d, s.n)}
}

// grow returns what s becomes with a stone at ends()[end], which joins it to
// any stones beyond. It reports false if that point is not empty. The stones
// of s itself need not be on the board.
func (b *Board) grow(s span, end int) (span, bool) {
	p := s.ends()[end]
	if !b.holds(p, Empty) {
		return span{}, false
	}
	if end == 1 {
		s.n += 1 + b.run(p, s.d, s.stone)
		return s, true
	}
	beyond := b.run(p, game.Point{Col: -s.d.Col, Row: -s.d.Row}, s.stone)
	s.first, s.n = p.Step(s.d, -beyond), s.n+1+beyond
	return s, true
}

// winsAt reports whether a stone at ends()[end] turns s into a winning row.
func (b *Board) winsAt(s span, end int, rule Rule) bool {
	grown, ok := b.grow(s, end)
	return ok && rule.Wins(s.stone, grown.n)
}

// straightAt reports whether a stone at ends()[end] turns s into a straight
// four: four in a row that win at either end.
func (b *Board) straightAt(s span, end int, rule Rule) bool {
	grown, ok := b.grow(s, end)
	return ok && grown.n == 4 && b.winsAt(grown, 0, rule) && b.winsAt(grown, 1, rule)
}

// joined returns the stones that a stone at ends()[end] would put in one row
// with s: those of s and those beyond, in reading order.
func (b *Board) joined(s span, end int) []game.Point {
	grown, _ := b.grow(s, end)
	stones := make([]game.Point, 0, grown.n-1)
	for i := range grown.n {
		if p := grown.first.Step(s.d, i); p != s.ends()[end] {
			stones = append(stones, p)
		}
	}
	return stones
}

// spansAt returns the spans that a stone s at p lies in, one for each direction.
func (b *Board) spansAt(p game.Point, s Stone) (spans [len(directions)]span) {
	for i, d := range directions {
		spans[i] = b.spanAt(p, d, s)
	}
	return spans
}

// winningRows returns the points of the rows that a stone s at p wins with,
// or nil.
func (b *Board) winningRows(p game.Point, s Stone, rule Rule) []game.Point {
	var points []game.Point
	for _, line := range b.spansAt(p, s) {
		if rule.Wins(s, line.n) {
			points = addPoints(points, line.points())
		}
	}
	return points
}

// addPoints appends those of more that set does not hold yet.
func addPoints(set, more []game.Point) []game.Point {
	for _, p := range more {
		if !slices.Contains(set, p) {
			set = append(set, p)
		}
	}
	return set
}
