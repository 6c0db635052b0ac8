package gomoku

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A FoulKind is a reason for which Renju forbids a point to Black.
type FoulKind uint8

// The reasons. A point that has several is given the first.
const (
	Overline FoulKind = iota + 1
	DoubleFour
	DoubleThree
)

// String returns "overline", "double-four" or "double-three".
func (k FoulKind) String() string {
	return [...]string{"", "overline", "double-four", "double-three"}[k]
}

// A Foul is a point that Renju forbids to Black, and why.
type Foul struct {
	Point game.Point
	Kind  FoulKind
	// Rows holds the stones of each overline, four or three that the move
	// would make. Each row is in reading order and includes Point.
	Rows [][]game.Point
}

// Diagnostic explains f, naming each row by its first and last stone.
func (f Foul) Diagnostic() *diag.Diagnostic {
	args := []any{f.Point.String()}
	for _, stones := range f.Rows {
		args = append(args, stones[0].String()+"–"+stones[len(stones)-1].String())
	}
	return diag.New("foul."+f.Kind.String(), args...)
}

// Forbidden reports whether Renju forbids Black to play p, and why. A point
// that is taken or off the board is not forbidden, nor is one that makes
// exactly five.
func (b *Board) Forbidden(p game.Point) (Foul, bool) {
	if !b.holds(p, Empty) || !b.mayBeFoul(p) {
		return Foul{}, false
	}
	spans := b.spansAt(p, Black)
	if hasFive(&spans) {
		return Foul{}, false
	}
	foul := b.foul(p, &spans)
	return foul, foul.Kind != 0
}

// ForbiddenPoints returns every point that Renju forbids to Black, in reading
// order.
func (b *Board) ForbiddenPoints() []Foul {
	var fouls []Foul
	for p := range b.All() {
		if foul, ok := b.Forbidden(p); ok {
			fouls = append(fouls, foul)
		}
	}
	return fouls
}

// mayBeFoul reports whether enough black stones are near p for any foul: two in each of two
// lines, or four in one. It spares most points the search.
func (b *Board) mayBeFoul(p game.Point) bool {
	const reach = 4
	lines := 0
	for _, d := range directions {
		stones := 0
		for _, way := range [...]int{-1, 1} {
			for n := 1; n <= reach; n++ {
				q := p.Step(d, way*n)
				if !b.Contains(q) || b.At(q) == White {
					break
				}
				if b.At(q) == Black {
					stones++
				}
			}
		}
		lines += stones / 2
	}
	return lines >= 2
}

func hasFive(spans *[len(directions)]span) bool {
	for i := range spans {
		if Renju.Wins(Black, spans[i].n) {
			return true
		}
	}
	return false
}

// foul judges a black stone at p, which lies in the given spans and makes no
// five. It returns the zero Foul if the stone is allowed.
func (b *Board) foul(p game.Point, spans *[len(directions)]span) Foul {
	var overlines, fours [][]game.Point
	seemingThrees := 0
	for _, s := range spans {
		if s.n > 5 {
			overlines = append(overlines, s.points())
			continue
		}
		for end := range 2 {
			if b.winsAt(s, end, Renju) {
				fours = append(fours, b.joined(s, end))
				if s.n == 4 {
					break // both ends of a straight four complete the same four
				}
			}
		}
		if b.straightAt(s, 0, Renju) || b.straightAt(s, 1, Renju) {
			seemingThrees++
		}
	}
	switch {
	case overlines != nil:
		return Foul{Point: p, Kind: Overline, Rows: overlines}
	case len(fours) > 1:
		return Foul{Point: p, Kind: DoubleFour, Rows: fours}
	case seemingThrees > 1:
		if threes := b.threesMadeBy(p, spans); len(threes) > 1 {
			return Foul{Point: p, Kind: DoubleThree, Rows: threes}
		}
	}
	return Foul{}
}

// threesMadeBy returns the true threes that a black stone at p makes, at most
// one in each direction. This is the recursive part of the rule.
func (b *Board) threesMadeBy(p game.Point, spans *[len(directions)]span) [][]game.Point {
	after := *b
	after.Set(p, Black)
	var threes [][]game.Point
	for _, s := range spans {
		for end := range 2 {
			if after.opensAt(s, end, Renju) {
				threes = append(threes, after.joined(s, end))
				break
			}
		}
	}
	return threes
}

// opensAt reports whether a stone at ends()[end] shows s to be part of a three:
// it makes a straight four and, for Black in Renju, neither makes five nor is
// forbidden.
func (b *Board) opensAt(s span, end int, rule Rule) bool {
	if !b.straightAt(s, end, rule) {
		return false
	}
	if !rule.restricts(s.stone) {
		return true
	}
	p := s.ends()[end]
	spans := b.spansAt(p, Black)
	return !hasFive(&spans) && b.foul(p, &spans).Kind == 0
}

// restricts reports whether r forbids any points to the player of s.
func (r Rule) restricts(s Stone) bool { return r == Renju && s == Black }

// allows reports whether the rule lets s be played at the empty point p.
func (b *Board) allows(p game.Point, s Stone, rule Rule) bool {
	if !rule.restricts(s) {
		return true
	}
	_, forbidden := b.Forbidden(p)
	return !forbidden
}
