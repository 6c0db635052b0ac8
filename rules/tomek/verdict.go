package tomek

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Status is one of the judge's four answers.
type Status uint8

// The judge's answers. A board with an empty square and no winner is
// Unfinished even when its result is already certain.
const (
	Unfinished Status = iota
	XWon
	OWon
	Draw
)

// String returns the judge's exact words.
func (s Status) String() string {
	return [...]string{"Game has not completed", "X won", "O won", "Draw"}[s]
}

// A Line is a row, a column or a long diagonal, in reading order.
type Line [Size]game.Point

// A Verdict is the judge's answer and the lines that earn it.
type Verdict struct {
	Status Status
	Lines  []Line // every line that the winner holds
}

// lines lists the squares of the four rows, four columns and two diagonals.
var lines = [...][Size]int{
	{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, 14, 15},
	{0, 4, 8, 12}, {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15},
	{0, 5, 10, 15}, {3, 6, 9, 12},
}

// Judge says who has won. A board with several Ts, or on which both players
// hold a line, has no answer and gives an error.
func (b Board) Judge() (Verdict, error) {
	if n := b.Count(T); n > 1 {
		return Verdict{}, diag.New("tomek.several-t", n)
	}
	xs, os := b.linesOf(X), b.linesOf(O)
	switch {
	case xs != nil && os != nil:
		return Verdict{}, diag.New("tomek.two-winners")
	case xs != nil:
		return Verdict{Status: XWon, Lines: xs}, nil
	case os != nil:
		return Verdict{Status: OWon, Lines: os}, nil
	case b.Count(Empty) == 0:
		return Verdict{Status: Draw}, nil
	}
	return Verdict{Status: Unfinished}, nil
}

func (b *Board) linesOf(mark Cell) []Line {
	var held []Line
	for i := range lines {
		if l := &lines[i]; b.holds(mark, l) {
			held = append(held, Line{PointOf(l[0]), PointOf(l[1]), PointOf(l[2]), PointOf(l[3])})
		}
	}
	return held
}

func (b *Board) holds(mark Cell, line *[Size]int) bool {
	for _, i := range line {
		if b[i] != mark && b[i] != T {
			return false
		}
	}
	return true
}

// Warning says why play could not have reached b, whose verdict is v. It
// returns nil when play could.
func (b Board) Warning(v Verdict) *diag.Diagnostic {
	xs, os := b.Count(X), b.Count(O)
	switch {
	case xs != os && xs != os+1:
		return diag.New("tomek.counts", xs, os)
	case v.Status == XWon && xs == os:
		return diag.New("tomek.moved-after-win", O.String(), X.String())
	case v.Status == OWon && xs > os:
		return diag.New("tomek.moved-after-win", X.String(), O.String())
	case len(v.Lines) > 1 && !b.oneMoveMakes(v.Lines):
		return diag.New("tomek.won-twice")
	}
	return nil
}

// oneMoveMakes reports whether the lines share a mark, which could then have
// been the last move.
func (b Board) oneMoveMakes(held []Line) bool {
	var crossings [len(b)]int
	for _, line := range held {
		for _, p := range line {
			crossings[index(p)]++
			if crossings[index(p)] == len(held) && b.At(p) != T {
				return true
			}
		}
	}
	return false
}
