package gomoku

import (
	"iter"
	"slices"
	"sort"

	"sanqi/rules/game"
)

// A ThreatKind is the shape of a row that has won or is close to it.
type ThreatKind uint8

// The shapes, strongest first.
const (
	Five       ThreatKind = iota + 1 // a row that wins under the rule
	OpenFour                         // four in a row that win at either end
	ClosedFour                       // four in a row that win at one end only
	GapFour                          // two shorter rows that win when the point between them is filled
	OpenThree                        // three stones that one more turns into an open four
)

// String returns "five", "open-four", "closed-four", "gap-four" or "open-three".
func (k ThreatKind) String() string {
	return [...]string{"", "five", "open-four", "closed-four", "gap-four", "open-three"}[k]
}

// IsFour reports whether a threat of this kind wins with one more stone.
func (k ThreatKind) IsFour() bool { return k == OpenFour || k == ClosedFour || k == GapFour }

// A Threat is one row of one player's stones. Its lists are in reading order.
type Threat struct {
	Kind   ThreatKind
	Stone  Stone
	Stones []game.Point
	// Completes holds the points that turn a four into a five, or a three
	// into an open four.
	Completes []game.Point
	// Blocks holds the points of the row's line where one stone of the
	// opponent ends the threat. It is empty for a five and an open four, and
	// leaves out points that the opponent is forbidden.
	Blocks []game.Point
}

// Threats returns the threats of both players under the rule, strongest kind
// first and then in reading order. Stones that form a four are not listed
// again as a three on the same line.
func (b *Board) Threats(rule Rule) []Threat {
	var threats []Threat
	for s := range b.spans() {
		if t := b.threatFrom(s, rule); t.Kind != 0 {
			t.Stone = s.stone
			t.Blocks = slices.DeleteFunc(t.Blocks, func(p game.Point) bool { return !b.allows(p, s.stone.other(), rule) })
			threats = append(threats, t)
		}
	}
	sort.SliceStable(threats, func(i, j int) bool { return threats[i].Kind < threats[j].Kind })
	return threats
}

func (s Stone) other() Stone { return Black + White - s }

// spans yields every whole span on the board, single stones included, in the
// reading order of their first stones.
func (b *Board) spans() iter.Seq[span] {
	return func(yield func(span) bool) {
		for p, stone := range b.All() {
			if stone == Empty {
				continue
			}
			for _, d := range directions {
				if !b.holds(p.Step(d, -1), stone) && !yield(span{first: p, d: d, n: 1 + b.run(p, d, stone), stone: stone}) {
					return
				}
			}
		}
	}
}

// threatFrom returns the threat whose first stones are s, or the zero Threat.
func (b *Board) threatFrom(s span, rule Rule) Threat {
	switch {
	case s.n < 3 && !b.holds(s.first.Step(s.d, s.n+1), s.stone):
		return Threat{} // most spans: too short, with no stone beyond a gap
	case rule.Wins(s.stone, s.n):
		return Threat{Kind: Five, Stones: s.points()}
	case s.n > 4:
		return Threat{}
	case s.n == 4:
		return b.solidFour(s, rule)
	case !b.winsAt(s, 1, rule):
		return b.three(s, rule)
	}
	gap := s.ends()[1]
	if b.run(gap, s.d, s.stone) >= 4 {
		return Threat{} // the stones beyond the gap are a threat by themselves
	}
	return Threat{Kind: GapFour, Stones: b.joined(s, 1), Completes: []game.Point{gap}, Blocks: []game.Point{gap}}
}

func (b *Board) solidFour(s span, rule Rule) Threat {
	var wins []game.Point
	for end, p := range s.ends() {
		if b.winsAt(s, end, rule) {
			wins = append(wins, p)
		}
	}
	switch len(wins) {
	case 1:
		return Threat{Kind: ClosedFour, Stones: s.points(), Completes: wins, Blocks: slices.Clone(wins)}
	case 2:
		return Threat{Kind: OpenFour, Stones: s.points(), Completes: wins}
	}
	return Threat{}
}

func (b *Board) three(s span, rule Rule) Threat {
	completes := b.openings(s, rule)
	if completes == nil {
		return Threat{}
	}
	stones := s.points()
	if s.n < 3 {
		stones = b.joined(s, 1)
	}
	if b.winsAt(s, 0, rule) || b.winsAt(b.spanAt(stones[2], s.d, s.stone), 1, rule) {
		return Threat{} // part of a four with a gap
	}
	t := Threat{Kind: OpenThree, Stones: stones, Completes: completes}
	blocked := *b
	for i := -2; i <= 4; i++ { // every point that the open four or its ends can use
		if p := s.first.Step(s.d, i); b.holds(p, Empty) {
			blocked.Set(p, s.stone.other())
			if blocked.openings(s, rule) == nil {
				t.Blocks = append(t.Blocks, p)
			}
			blocked.Set(p, Empty)
		}
	}
	return t
}

// openings returns the points that make an open four of the three that starts
// with s: either end of three in a row, or the gap after a shorter span.
func (b *Board) openings(s span, rule Rule) []game.Point {
	var points []game.Point
	for end, p := range s.ends() {
		if (end == 1 || s.n == 3) && b.opensAt(s, end, rule) {
			points = append(points, p)
		}
	}
	return points
}

// MustBlock returns the points that call for a stone of the side to move, given
// the threats on the board.
//
// Against fours they are all the points that would make five, even when there
// are several or Black may not play there. Against open threes they are the
// points that block them all or, if there is none, those that block any. There
// are none once a five stands, or when the side to move has a threat as fast.
func MustBlock(threats []Threat, turn game.Side) []game.Point {
	var fives, blocks []game.Point
	var threes []Threat
	hasThree := false
	for _, t := range threats {
		own := t.Stone == StoneOf(turn)
		switch {
		case t.Kind == Five, own && t.Kind.IsFour():
			return nil
		case own:
			hasThree = true
		case t.Kind.IsFour():
			fives = addPoints(fives, t.Completes)
		default:
			threes, blocks = append(threes, t), addPoints(blocks, t.Blocks)
		}
	}
	if fives != nil || hasThree {
		return fives
	}
	common := slices.Clone(blocks)
	for _, t := range threes {
		common = slices.DeleteFunc(common, func(p game.Point) bool { return !slices.Contains(t.Blocks, p) })
	}
	if len(common) == 0 {
		return blocks
	}
	return common
}
