// Package sample makes boards for the engine's tests.
package sample

import (
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Rules lists every rule.
var Rules = []gomoku.Rule{gomoku.Freestyle, gomoku.Standard, gomoku.Renju}

// Board fills about the given shares of a board with black and white stones.
// No stone completes a row that wins under the rule.
func Board(random *rand.Rand, size int, rule gomoku.Rule, black, white float64) gomoku.Board {
	b := gomoku.NewBoard(size)
	for _, i := range random.Perm(size * size) {
		p, stone := game.Point{Col: i % size, Row: i / size}, gomoku.Empty
		if x := random.Float64(); x < black {
			stone = gomoku.Black
		} else if x < black+white {
			stone = gomoku.White
		}
		if stone != gomoku.Empty && !Wins(&b, p, stone, rule) {
			b.Set(p, stone)
		}
	}
	return b
}

// Wins reports, by plain counting, whether a stone on p would win.
func Wins(b *gomoku.Board, p game.Point, stone gomoku.Stone, rule gomoku.Rule) bool {
	for _, d := range []game.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}} {
		n := 1
		for _, step := range []int{-1, 1} {
			for q := p.Step(d, step); b.Contains(q) && b.At(q) == stone; q = q.Step(d, step) {
				n++
			}
		}
		if rule.Wins(stone, n) {
			return true
		}
	}
	return false
}

// Fives returns the empty points on which a side would win.
func Fives(b *gomoku.Board, side game.Side, rule gomoku.Rule) (points []game.Point) {
	for p, stone := range b.All() {
		if stone == gomoku.Empty && Wins(b, p, gomoku.StoneOf(side), rule) {
			points = append(points, p)
		}
	}
	return points
}

// Legal reports whether the reference rules let a side play p.
func Legal(b *gomoku.Board, p game.Point, side game.Side, rule gomoku.Rule) bool {
	if !b.Contains(p) || b.At(p) != gomoku.Empty {
		return false
	}
	if rule != gomoku.Renju || side != game.First {
		return true
	}
	_, forbidden := b.Forbidden(p)
	return !forbidden
}
