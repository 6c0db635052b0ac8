package suite

import (
	"slices"
	"strings"

	"sanqi/rules/gomoku"
)

// A four with the points at its ends.
const (
	openFour   = ".xxxx."
	openBefore = ".xxxxo"
	openAfter  = "oxxxx."
	deadFour   = "oxxxxo"
)

// middle is far from every edge, and its row and column differ.
var middle = spot{7, 10}

// addNoFours adds boards that are full of what may be taken for a live four.
func (b *gomokuBoards) addNoFours() {
	inside, atEdge := deadFours()
	b.addTo(nearMissGroup, gomoku.NewBoard(size))
	inside, atEdge = pack(slices.Concat(inside, b.nearFours())), pack(slices.Concat(atEdge, wrappedFours(), foursOnTwoLines()))
	for _, x := range sides {
		for _, f := range inside {
			b.addTo(nearMissGroup, f.board(x))
		}
		for _, f := range atEdge {
			b.addTo(edgeGroup, f.board(x))
		}
	}
}

func (b *gomokuBoards) addInBothColours(figures ...figure) {
	for _, f := range figures {
		for _, x := range sides {
			b.add(f.board(x))
		}
	}
}

// addInOneColour lets the colours take turns.
func (b *gomokuBoards) addInOneColour(f figure) { b.add(f.board(sides[b.count%2])) }

// fourAt returns a four, or another pattern, whose second point is first.
func fourAt(first, d spot, pattern string) figure { return line(first.step(d, -1), d, pattern) }

// placements returns the first stones of 25 fours in a direction. Both ways, a
// four touches either edge, lies one point short of it, or lies somewhere between.
func placements(d spot) (firsts []spot) {
	along := func(step, quarters int) [5]int {
		low, high := max(0, -3*step), size-1-max(0, 3*step)
		return [...]int{low, low + 1, low + 2 + (high-low-4)*quarters/4, high - 1, high}
	}
	// The fours that lie two points short of an edge get both ends on the board.
	rows, columns := [...]int{1, 0, 2, 4, 3}, [...]int{3, 4, 1, 0, 2}
	for i := range 5 {
		for j := range 5 {
			firsts = append(firsts, spot{along(d.row, rows[j])[i], along(d.col, columns[i])[j]})
		}
	}
	return firsts
}

// addPlacements adds each placement with each end as the only empty one. Where
// a four touches an edge, the stones that a wrapping index finds are its own.
func (b *gomokuBoards) addPlacements() {
	for _, d := range directions {
		for _, first := range placements(d) {
			before, after := first.step(d, -1), first.step(d, 4)
			if before.onBoard() {
				b.addInBothColours(ownStonesBeyond(fourAt(first, d, openBefore), after))
			}
			if after.onBoard() {
				b.addInBothColours(ownStonesBeyond(fourAt(first, d, openAfter), before))
			}
		}
	}
}

func ownStonesBeyond(f figure, end spot) figure {
	for _, s := range end.around() {
		if !end.onBoard() && !s.onBoard() {
			f.fill(s.wrapped(), 'x')
		}
	}
	return f
}

// addMissingLines adds a four to each row, column and diagonal that has had no live one.
func (b *gomokuBoards) addMissingLines() {
	for _, d := range directions {
		had := map[spot]bool{middle.first(d): true}
		for _, first := range placements(d) {
			had[first.first(d)] = true
		}
		for _, i := range b.random.Perm(size * size) {
			if s := (spot{i / size, i % size}); s.step(d, 4).onBoard() && !had[s.first(d)] {
				had[s.first(d)] = true
				b.addInOneColour(fourAt(s, d, openFour))
			}
		}
	}
}

// addFoursAmongOthers adds live fours among what could be found first, be found last, or spoil a count.
func (b *gomokuBoards) addFoursAmongOthers() {
	for _, d := range directions {
		star, among := fourAt(middle, d, openAfter), fourAt(middle, d, openBefore)
		for i, other := range directions {
			among.line(spot{0, [...]int{0, 7, 9, 18}[i]}, other, deadFour).line(spot{13, [...]int{0, 7, 9, 18}[i]}, other, "xoooox")
			if other != d {
				star.line(middle, other, "xxx")
				// A dead four starts on the live one's first stone, or crosses its second.
				b.addInBothColours(fourAt(middle, d, openAfter).line(middle.step(other, -1), other, deadFour))
				b.addInOneColour(fourAt(middle, d, openBefore).line(middle.step(d, 1).step(other, -3), other, deadFour))
			}
		}
		b.addInBothColours(star, among)
		for pattern := range strings.FieldsSeq(`
			oxxxxoxxxx. .xxxxoxxxxo xooooxxxx. .xxxxoooox xxx.xxxxo oxxxx.xxx x.xxxx.x oooxxxx.ooo xxoxxxx.o`) {
			b.addInOneColour(line(middle.step(d, -5), d, pattern))
		}
	}
}

// addCrowds adds boards on which little but the four's end is empty, and full ones.
func (b *gomokuBoards) addCrowds() {
	for _, d := range directions {
		b.addInOneColour(fourAt(middle, d, deadFour).crowd(b.random))
		b.addInBothColours(fourAt(middle, d, openBefore).crowd(b.random), fourAt(middle, d, openAfter).crowd(b.random))
		b.addInOneColour(fourAt(middle.first(d), d, openAfter).crowd(b.random))
		b.addInOneColour(fourAt(middle.last(d).step(d, -3), d, openBefore).crowd(b.random))
	}
	full := figure{}
	for i := range size * size {
		full[spot{i / size, i % size}] = "xxoo"[(i/size*2+i%size)%4]
	}
	b.addInBothColours(full)
}

// deadFours returns each placement with no empty end. All else near it is
// empty, across the edge too, so a look at any wrong point raises a false alarm.
func deadFours() (inside, atEdge []figure) {
	for _, d := range directions {
		for _, first := range placements(d) {
			f := fourAt(first, d, deadFour)
			for i := range len(deadFour) {
				for _, s := range first.step(d, i-1).around() {
					f.fill(s.wrapped(), '.')
				}
			}
			if first.step(d, -1).onBoard() && first.step(d, 4).onBoard() {
				inside = append(inside, f)
			} else {
				atEdge = append(atEdge, f)
			}
		}
	}
	return inside, atEdge
}

// nearFours returns, in each direction, every other way to fill four points, and the broken fours.
func (b *gomokuBoards) nearFours() (figures []figure) {
	patterns := strings.Fields("x.xxx xx.xx xxx.x xoxxx xxoxx xxxox xxx.xxx xxxoxxx")
	for n := range 27 { // the other colour's are these with the colours swapped
		if pattern := "x" + string([]byte{".ox"[n/9], ".ox"[n/3%3], ".ox"[n%3]}); pattern != "xxxx" {
			patterns = append(patterns, pattern)
		}
	}
	for _, d := range directions {
		for _, pattern := range patterns {
			for {
				if s := (spot{b.random.IntN(size), b.random.IntN(size)}); s.step(d, len(pattern)+1).onBoard() {
					figures = append(figures, line(s, d, "."+pattern+"."))
					break
				}
			}
		}
	}
	return figures
}

// splitFours returns the three ways for a four to end on one spot and go on from another.
func splitFours(end, resume, d spot) (figures []figure) {
	for n := 1; n < 4; n++ {
		figures = append(figures, line(end.step(d, -n), d, openFour[:n+1]).line(resume, d, openFour[n+1:]))
	}
	return figures
}

// wrappedFours returns fours that run off one edge and on at the opposite one:
// level, as by a negative index, or one line on or back, as in a flat array.
func wrappedFours() (figures []figure) {
	for _, d := range directions {
		for shift := -1; shift <= 1; shift++ {
			offset := 9 + 4*shift
			if d.row != 0 {
				end := spot{size - 1, offset}
				figures = append(figures, splitFours(end, spot{0, offset + d.col + shift}, d)...)
			}
			if d.col != 0 {
				end := spot{offset, (size - 1) * max(0, d.col)}
				figures = append(figures, splitFours(end, spot{offset + d.row + shift, size - 1 - end.col}, d)...)
			}
		}
	}
	return figures
}

// foursOnTwoLines returns fours that end one diagonal and begin the next, for a count that is not reset.
func foursOnTwoLines() (figures []figure) {
	for _, d := range directions[2:] {
		for _, s := range [...]spot{{9, 4}, {9, 14}} {
			for _, side := range [...]int{-1, 1} {
				figures = append(figures, splitFours(s.last(d), spot{s.row, s.col + side}.first(d), d)...)
			}
		}
	}
	return figures
}
