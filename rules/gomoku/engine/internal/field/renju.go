package field

import (
	"math/bits"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Restricted reports whether side s has forbidden points.
func (f *Field) Restricted(s game.Side) bool { return f.Rule == gomoku.Renju && s == game.First }

// Forbidden reports whether the side to move may not play the empty cell c.
func (f *Field) Forbidden(c Cell) bool { return f.Restricted(f.Turn) && f.forbiddenToBlack(c) }

func (f *Field) forbiddenToBlack(c Cell) bool { return f.fouls(c, f.Code(game.First, c)) }

// fouls judges a black stone on c that makes the given shapes. It tries stones
// on the lines alone, and leaves the frame as it is.
func (f *Field) fouls(c Cell, code Code) bool {
	pattern := patterns.Of[code]
	if !patterns.LooksForbidden[pattern] {
		return false
	}
	if shapes := patterns.Shapes[pattern]; shapes[0] == Foul || shapes[1] >= ClosedFour {
		return true
	}
	f.toggle(game.First, c)
	threes := 0
	for d := 0; d < 4 && threes < 2; d++ {
		if narrowest[code.Shape(d)] == OpenThree && f.trueThree(c, d) {
			threes++
		}
	}
	f.toggle(game.First, c)
	return threes > 1
}

// trueThree reports whether Black may turn the three through c in direction d
// into a straight four, by a stone that does not make five.
func (f *Field) trueThree(c Cell, d int) bool {
	for points := f.shapes[game.First].grow[f.view(game.First, c, d)]; points != 0; points &= points - 1 {
		q := f.along(c, d, bits.TrailingZeros16(points))
		code := Code(f.codesAt(&f.lines, q))
		if f.threats[game.First][patterns.Of[code]] != Five && !f.fouls(q, code) {
			return true
		}
	}
	return false
}

// Legal appends to list every move of the side to move.
func (f *Field) Legal(list []Cell) []Cell {
	for c := range Cell(f.cells) {
		if f.Empty.Has(c) && !f.Forbidden(c) {
			list = append(list, c)
		}
	}
	return list
}
