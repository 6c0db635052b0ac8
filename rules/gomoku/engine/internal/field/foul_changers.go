package field

import (
	"math/bits"

	"sanqi/rules/game"
)

// LooksForbidden reports whether the shapes of a black stone on c look forbidden
// under the rule of the field. Its threes may yet be false.
func (f *Field) LooksForbidden(c Cell) bool {
	return f.Restricted(game.First) && patterns.LooksForbidden[patterns.Of[f.Code(game.First, c)]%PatternRoom]
}

// AddFoulChangers adds to set every empty cell on which one stone of side s would
// change whether Renju forbids the empty cell c. Such a cell can be far from
// c, since a three is true only if the point that completes it is allowed.
func (f *Field) AddFoulChangers(set *Set, c Cell, s game.Side) {
	var within Set
	f.addFoulInputs(&within, c)
	within.Remove(c)
	was := f.forbiddenToBlack(c)
	for i := range within {
		for word := within[i] &^ set[i]; word != 0; word &= word - 1 {
			q := Cell(i<<6 + bits.TrailingZeros64(word))
			f.toggle(s, q)
			if f.fouls(c, Code(f.codesAt(&f.lines, c))) != was {
				set.Add(q)
			}
			f.toggle(s, q)
		}
	}
}

// addFoulInputs adds the empty cells that fouls may look at to judge c.
func (f *Field) addFoulInputs(set *Set, c Cell) {
	for d := range 4 {
		f.AddLine(set, c, d)
	}
	code := Code(f.codesAt(&f.lines, c))
	pattern := patterns.Of[code]
	if shapes := patterns.Shapes[pattern]; !patterns.LooksForbidden[pattern] || shapes[0] == Foul || shapes[1] >= ClosedFour {
		return
	}
	f.toggle(game.First, c)
	for d := range 4 {
		if narrowest[code.Shape(d)] != OpenThree {
			continue
		}
		for points := f.shapes[game.First].grow[f.view(game.First, c, d)]; points != 0; points &= points - 1 {
			f.addFoulInputs(set, f.along(c, d, bits.TrailingZeros16(points)))
		}
	}
	f.toggle(game.First, c)
}

// AddLine adds to set the empty cells that can change a shape of c in direction d.
func (f *Field) AddLine(set *Set, c Cell, d int) { f.addAlong(set, c, d, 1<<(2*reach+1)-1-itself) }

// AddFives adds to set the points that would make five once side s had played a four on c.
func (f *Field) AddFives(set *Set, s game.Side, c Cell) {
	for d := range 4 {
		if f.Code(s, c).Shape(d) >= ClosedFour {
			f.addAlong(set, c, d, f.shapes[s&1].grow[f.view(s, c, d)])
		}
	}
}
