package suite

import (
	"strings"
	"sync"

	"sanqi/rules/game"
	"sanqi/rules/judge"
)

// Patterns that are no live four. A # lies off the board.
const (
	edgeFours   = "#xxxxo oxxxx#"
	gappedFours = "x.xxx xx.xx xxx.x"
)

// gomokuQuiz returns thirteen boards, those that show the commonest mistakes first.
func gomokuQuiz() []Test {
	const last = size - 1
	black, white := game.First, game.Second
	// A four from a corner and one into a corner try both bounds of a direction's loops, and both of its ends.
	from := func(direction int, corner spot, side game.Side) judge.Case {
		return judge.GomokuCase(fourAt(corner, directions[direction], openAfter+"x").board(side))
	}
	into := func(direction int, corner spot, side game.Side) judge.Case {
		d := directions[direction]
		return judge.GomokuCase(fourAt(corner.step(d, -3), d, openBefore).line(spot{1, 8}, d, deadFour).board(side))
	}
	// A four whose only empty end is a corner tries the bounds of the test for that end.
	short := func(direction int, corner spot, side game.Side) judge.Case {
		d := directions[direction]
		return judge.GomokuCase(fourAt(corner.step(d, -4), d, openAfter).board(side))
	}
	var tests []Test
	for _, c := range []judge.Case{
		judge.GomokuCase(fourAt(spot{1, last - 1}, directions[downLeft], openBefore).board(white)),
		edgeBoard(),
		plainFigure(across, black, openFour),
		judge.GomokuCase(withPatterns(wrappedPairs(), deadFour+" "+gappedFours).board(black)),
		into(down, spot{last, 0}, white),
		into(across, spot{last, last}, black),
		from(downRight, spot{0, 0}, white),
		into(downLeft, spot{last, 0}, black),
		short(across, spot{0, last}, white),
		short(down, spot{last, last}, black),
		into(downRight, spot{last, last}, black),
		from(downLeft, spot{0, last}, white),
		short(downLeft, spot{last, 0}, black),
	} {
		tests = append(tests, Test{c})
	}
	return tests
}

// edgeBoard returns one with fours that are blocked by the edge and by a stone.
var edgeBoard = sync.OnceValue(func() judge.Case { return judge.GomokuCase(withPatterns(figure{}, edgeFours).board(game.First)) })

// withPatterns adds each of some patterns in each direction and colour, as far as there is room without making a live four.
func withPatterns(f figure, patterns string) figure {
	otherColour := strings.NewReplacer("x", "o", "o", "x")
	for pattern := range strings.FieldsSeq(patterns) {
		for _, d := range directions {
			f = f.withRoomFor(d, pattern)
			f = f.withRoomFor(d, otherColour.Replace(pattern))
		}
	}
	return f
}

// wrappedPairs returns two fours that run off the right edge: one on in the next row, and one in its own.
func wrappedPairs() figure {
	d := directions[across]
	f := line(spot{14, size - 3}, d, ".xx").line(spot{15, 0}, d, "xx.")
	return f.line(spot{17, size - 3}, d, ".oo").line(spot{17, 0}, d, "oo.")
}

// withRoomFor adds a pattern at the first place that the figure leaves open, if there is one.
func (f figure) withRoomFor(d spot, pattern string) figure {
	const margin = 1 // for a pattern that starts off the board
	for row := -margin; row < size; row++ {
		for col := -margin; col < size+margin; col++ {
			start := spot{row, col}
			if !f.hasRoom(start, d, pattern) {
				continue
			}
			if both, ok := join(f, line(start, d, pattern)); ok {
				return both
			}
		}
	}
	return f
}

func (f figure) hasRoom(start, d spot, pattern string) bool {
	for i := range len(pattern) {
		s := start.step(d, i)
		if s.onBoard() == (pattern[i] == '#') || f[s] != 0 {
			return false
		}
	}
	return true
}
