package field

import (
	"math/bits"
	"sync"
)

// A Shape is what a stone played on an empty point would make along one line.
// Only rows that pass through that point count.
type Shape uint8

// The shapes, weakest first. An open shape is one stone short of the next
// open shape, a closed one of the next closed shape. Wide shapes have more
// points on which to grow.
const (
	Dead Shape = iota // no room for five
	ClosedOne
	OpenOne
	ClosedTwo
	WideClosedTwo
	OpenTwo
	WideOpenTwo
	WidestOpenTwo
	ClosedThree
	WideClosedThree
	OpenThree
	WideOpenThree
	ClosedFour // one point makes five
	OpenFour   // two points make five
	Foul       // an overline or two fours in the line, for Black in Renju
	FiveInRow

	Shapes = 16 // the number of shapes
)

// reach is how far along a line a stone can change a shape: four points for a
// five, and one more to tell it from an overline.
const reach = 5

// A rowRule is what a rule asks of one colour's rows.
type rowRule uint8

const (
	fiveOrMore rowRule = iota
	exactlyFive
	restricted // exactly five, with forbidden points
)

// A view is a line as one colour sees it from a point: two halves of six bits.
// A half has a bit for each own stone, nearest first, and a final 1 where the
// edge, an enemy stone or the reach ends it.
type view = uint32

const views = 1 << 12

// A shapeTable classifies every view under one rowRule.
type shapeTable struct {
	rowRule rowRule
	shape   [views]Shape
	// grow holds the points that raise the shape to the next rank. Bit reach
	// is the point itself.
	grow  [views]uint16
	known [views]bool
}

var shapeTables = sync.OnceValue(func() *[3]shapeTable {
	tables := new([3]shapeTable)
	for i := range tables {
		t := &tables[i]
		t.rowRule = rowRule(i)
		for v := range view(views) {
			if v&63 != 0 && v>>6 != 0 {
				t.classify(v)
			}
		}
	}
	return tables
})

// classify fills in the entry of v from those with one more stone.
func (t *shapeTable) classify(v view) Shape {
	if !t.known[v] {
		t.known[v] = true
		t.shape[v], t.grow[v] = t.derive(v)
	}
	return t.shape[v]
}

func (t *shapeTable) derive(v view) (Shape, uint16) {
	room := [2]int{bits.Len32(v&63) - 1, bits.Len32(v>>6) - 1}
	row := 1 + min(bits.TrailingZeros32(^v), room[0]) + min(bits.TrailingZeros32(^(v>>6)), room[1])
	switch {
	case row == 5 || row > 5 && t.rowRule == fiveOrMore:
		return FiveInRow, 0
	case row > 5 && t.rowRule == restricted:
		return Foul, 0
	case row > 5:
		return Dead, 0
	}
	best, points := Dead, uint16(0)
	for half, step := range [2]int{-1, 1} {
		for i := range room[half] {
			stone := view(1) << (6*half + i)
			if v&stone != 0 {
				continue
			}
			next := narrowest[t.classify(v|stone)]
			if next > best {
				best, points = next, 0
			}
			if next == best {
				points |= 1 << (reach + step*(i+1))
			}
		}
	}
	ways := bits.OnesCount16(points)
	if best == FiveInRow && ways > 1 && row < 4 && t.rowRule == restricted {
		return Foul, points
	}
	return shortOf(best, ways), points
}

// narrowest drops the width of a shape, and counts a foul as nothing.
var narrowest = [Shapes]Shape{
	Dead, ClosedOne, OpenOne, ClosedTwo, ClosedTwo, OpenTwo, OpenTwo, OpenTwo,
	ClosedThree, ClosedThree, OpenThree, OpenThree, ClosedFour, OpenFour, Dead, FiveInRow,
}

// shortOf returns the shape that can become next in so many ways.
func shortOf(next Shape, ways int) Shape {
	width := func(fewest, most int) Shape { return Shape(min(max(ways, fewest), most) - fewest) }
	switch next {
	case FiveInRow:
		return ClosedFour + width(1, 2)
	case OpenFour:
		return OpenThree + width(1, 2)
	case ClosedFour:
		return ClosedThree + width(2, 3)
	case OpenThree:
		return OpenTwo + width(2, 4)
	case ClosedThree:
		return ClosedTwo + width(3, 4)
	case OpenTwo:
		return OpenOne
	case ClosedTwo:
		return ClosedOne
	default:
		return Dead
	}
}

// halves turns five points of a line, two bits each, into their part of
// Black's view, and White's 16 bits higher. Table 0 is for the points before
// the centre and table 1 for those after it.
var halves = func() (t [2][1024]uint32) {
	for side := range t {
		for points := range t[side] {
			for colour := range 2 {
				half, i := 0, 0
				for ; i < reach; i++ {
					at := [2]int{reach - 1 - i, i}[side]
					content := points >> (2 * at) & 3
					if content&(2>>colour) != 0 {
						break
					}
					half |= content >> colour << i
				}
				t[side][points] |= uint32(half|1<<i) << (6*side + 16*colour)
			}
		}
	}
	return t
}()

// viewsOf returns both colours' views from the middle of the eleven lowest
// points of a line.
func viewsOf(line uint64) uint32 { return halves[0][line&1023] | halves[1][line>>12&1023] }
