package coach

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

// tomekDeed describes the move p, which leads from before to after.
func tomekDeed(before, after tomek.State, p game.Point) Reason {
	ours := linesThrough(after.Board(), p, before.Turn())
	theirs := linesThrough(before.Board(), p, after.Turn())
	switch {
	case len(ours[0]) > 0:
		return about("deed.line", ours[0][0])
	case len(ours[1]) > 1:
		return about("deed.fork", ours[1][0], ours[1][1])
	case len(theirs[1]) > 0:
		return about("deed.block-line", theirs[1][0])
	case len(theirs[2]) > 1:
		return about("deed.block-fork", theirs[2][0], theirs[2][1])
	case len(ours[1]) > 0:
		return about("deed.threat", ours[1][0])
	}
	return about("deed.nothing")
}

// linesThrough returns the lines through p that a side can still win with, by
// the number of their empty squares.
func linesThrough(b tomek.Board, p game.Point, side game.Side) (byEmpty [tomek.Size + 1][][]game.Point) {
	for _, line := range tomek.Lines() {
		var counts [tomek.T + 1]int
		for _, q := range line {
			counts[b.At(q)]++
		}
		if slices.Contains(line[:], p) && counts[tomek.MarkOf(side.Other())] == 0 {
			byEmpty[counts[tomek.Empty]] = append(byEmpty[counts[tomek.Empty]], line[:])
		}
	}
	return byEmpty
}
