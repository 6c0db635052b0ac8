package threats

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/sample"
)

// A plain position knows only the rules of play. Nothing here uses the field or the solver.
type plain struct {
	board gomoku.Board
	rule  gomoku.Rule
	fives [2][]game.Point // where each side would make five
}

func newPlain(b gomoku.Board, rule gomoku.Rule) *plain {
	return &plain{b, rule, [2][]game.Point{sample.Fives(&b, game.First, rule), sample.Fives(&b, game.Second, rule)}}
}

var lines = []game.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}}

func (p *plain) legal(at game.Point, side game.Side) bool {
	return sample.Legal(&p.board, at, side, p.rule)
}

func (p *plain) moves(side game.Side) (moves []game.Point) {
	for at := range p.board.All() {
		if p.legal(at, side) {
			moves = append(moves, at)
		}
	}
	return moves
}

// after returns the position with one more stone. A new point for five ends a row through that stone.
func (p *plain) after(at game.Point, side game.Side) *plain {
	next := &plain{board: p.board, rule: p.rule}
	b, stone := &next.board, gomoku.StoneOf(side)
	b.Set(at, stone)
	keep := func(s game.Side, q game.Point) {
		if b.Contains(q) && b.At(q) == gomoku.Empty && !slices.Contains(next.fives[s], q) && sample.Wins(b, q, gomoku.StoneOf(s), p.rule) {
			next.fives[s] = append(next.fives[s], q)
		}
	}
	for s := range game.Side(2) {
		for _, q := range p.fives[s] {
			keep(s, q)
		}
	}
	for _, d := range lines {
		for _, step := range []int{-1, 1} {
			q := at
			for b.Contains(q) && b.At(q) == stone {
				q = q.Step(d, step)
			}
			keep(side, q)
		}
	}
	return next
}

// crowded reports whether a line through a point has three stones of a side close enough for a four.
func (p *plain) crowded(at game.Point, side game.Side) bool {
	for _, d := range lines {
		n := 0
		for i := -4; i <= 4; i++ {
			if q := at.Step(d, i); p.board.Contains(q) && p.board.At(q) == gomoku.StoneOf(side) {
				n++
			}
		}
		if n >= 3 {
			return true
		}
	}
	return false
}

// four plays a four and its block. It returns nil if the move is no sound four, or if it wins.
func (p *plain) four(at game.Point, side game.Side) (next *plain, wins bool) {
	if p.board.At(at) != gomoku.Empty || !p.crowded(at, side) || !p.legal(at, side) {
		return nil, false
	}
	next = p.after(at, side)
	fives := next.fives[side]
	if len(fives) == 0 || len(next.fives[side.Other()]) > 0 {
		return nil, false
	}
	if len(fives) > 1 || !next.legal(fives[0], side.Other()) {
		return nil, true
	}
	return next.after(fives[0], side.Other()), false
}

// replays reports whether the fours of a line win, at its end or sooner.
func (p *plain) replays(line []game.Point, side game.Side) (wins bool) {
	for i := 0; i < len(line) && p != nil; i += 2 {
		if len(p.fives[side]) > 0 {
			return true
		}
		p, wins = p.four(line[i], side)
	}
	return wins
}

// A brute tries every point for both sides.
type brute struct {
	attacker game.Side
	known    map[question]bool
}

type question struct {
	board gomoku.Board
	left  int
	kind  byte
}

func (b *brute) remember(q question, answer func() bool) bool {
	if _, ok := b.known[q]; !ok {
		b.known[q] = answer()
	}
	return b.known[q]
}

func (b *brute) byFours(p *plain, left int) bool {
	return left > 0 && b.remember(question{p.board, left, 'f'}, func() bool {
		for at := range p.board.All() {
			if next, wins := p.four(at, b.attacker); wins || next != nil && b.byFours(next, spend(left, 1)) {
				return true
			}
		}
		return false
	})
}

func (b *brute) attack(p *plain, left int) bool {
	if len(p.fives[b.attacker]) > 0 {
		return true
	}
	return b.byFours(p, left) || left > 0 && b.remember(question{p.board, left, 'a'}, func() bool {
		return slices.ContainsFunc(p.moves(b.attacker), func(at game.Point) bool {
			next, price := p.after(at, b.attacker), 1
			if len(p.fives[b.attacker.Other()]) > 0 && len(next.fives[b.attacker]) == 0 {
				price = 0
			}
			return b.beatsAll(next, spend(left, price))
		})
	})
}

// beatsAll reports whether the attacker is threatening, and wins against every defence.
func (b *brute) beatsAll(p *plain, left int) bool {
	defender := b.attacker.Other()
	if len(p.fives[defender]) > 0 || len(p.fives[b.attacker]) == 0 && !b.byFours(p, left) {
		return false
	}
	beaten := func(at game.Point) bool { return !p.legal(at, defender) || b.attack(p.after(at, defender), left) }
	if fives := p.fives[b.attacker]; len(fives) > 0 {
		return len(fives) > 1 || beaten(fives[0])
	}
	for _, likely := range []bool{true, false} {
		for at := range p.board.All() {
			if p.crowded(at, b.attacker) == likely && !beaten(at) {
				return false
			}
		}
	}
	return true
}
