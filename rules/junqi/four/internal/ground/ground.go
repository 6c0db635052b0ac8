// Package ground is the board of four armies: its squares, its roads and railways,
// and how far a piece gets in one move. The rules and the engine share it.
package ground

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Square is one of the board's points. The four arms come first, each numbered
// as Red's half of the board for two, and then the nine points of the centre.
type Square uint8

const (
	// Size is the number of columns and of rows of the grid on which the board lies.
	Size = 17
	// Arms is the number of arms.
	Arms = 4
	// ArmSize is the number of squares in an arm.
	ArmSize = junqi.Cols * armRows

	// Squares is the number of squares, so that "for s := range Squares" visits each.
	Squares Square = Arms*ArmSize + 9
	// Off is where a piece is that is not on the board.
	Off = Squares

	armRows = junqi.Rows / 2
)

// InArm returns the square of an arm that lies as one of Red's does in the game for two.
func InArm(arm int, own junqi.Square) Square { return Square(arm*ArmSize) + Square(own) }

// Arm returns the arm in which s lies and its place there. For the centre the arm is Arms.
func (s Square) Arm() (arm int, own junqi.Square) { return int(s / ArmSize), junqi.Square(s % ArmSize) }

// IsCamp reports whether s is a camp.
func (s Square) IsCamp() bool { return s < Arms*ArmSize && junqi.Square(s%ArmSize).IsCamp() }

// IsHeadquarters reports whether s is one of the eight headquarters.
func (s Square) IsHeadquarters() bool {
	return s < Arms*ArmSize && junqi.Square(s%ArmSize).IsHeadquarters()
}

// Point returns the place of s on the grid. Arm 0 is on the right, and the others follow clockwise.
func (s Square) Point() game.Point {
	arm, own := s.Arm()
	if arm == Arms {
		return game.Point{Col: 6 + 2*int(own%3), Row: 6 + 2*int(own/3)}
	}
	at := own.Point()
	p := game.Point{Col: Size - 1 - at.Row, Row: 6 + at.Col}
	for range arm {
		p = game.Point{Col: p.Row, Row: Size - 1 - p.Col}
	}
	return p
}

// At returns the square at p, or Off.
func At(p game.Point) Square {
	if p.Col < 0 || p.Col >= Size || p.Row < 0 || p.Row >= Size {
		return Off
	}
	return grid[p.Col][p.Row]
}

var grid = func() (grid [Size][Size]Square) {
	for i := range Size * Size {
		grid[i/Size][i%Size] = Off
	}
	for s := range Squares {
		p := s.Point()
		grid[p.Col][p.Row] = s
	}
	return grid
}()

// Lines holds the railways along which any piece may run, each as its squares in order.
var Lines = func() (lines [][]Square) {
	// run returns the five squares of a railway in an arm, from one end in even steps.
	run := func(arm, from, step int) (line []Square) {
		for i := range 5 {
			line = append(line, InArm(arm%Arms, junqi.Square(from+i*step)))
		}
		return line
	}
	const back, front, last = junqi.Cols, ArmSize - junqi.Cols, junqi.Cols - 1
	for arm := range Arms {
		// A curve leads from an arm's right side line into the left one of its neighbour.
		curve := append(run(arm, back+last, junqi.Cols), run(arm+3, front, -junqi.Cols)...)
		lines = append(lines, run(arm, back, 1), run(arm, front, 1), curve)
	}
	for _, across := range []struct{ at, end int }{{6, 1}, {8, 5}, {10, 1}} {
		var column, row []Square
		for i := across.end; i < Size-across.end; i++ {
			if s := grid[across.at][i]; s != Off {
				column, row = append(column, s), append(row, grid[i][across.at])
			}
		}
		lines = append(lines, column, row)
	}
	return lines
}()

// Roads holds, for each square, those that a road joins to it.
var Roads = func() (roads [Squares][]Square) {
	for _, e := range junqi.Edges() {
		for arm := range Arms {
			if !e.Railway && e.To < ArmSize {
				join(&roads, InArm(arm, e.From), InArm(arm, e.To))
			}
		}
	}
	return roads
}()

// Rails holds, for each square, those that are next to it on a railway.
var Rails = func() (rails [Squares][]Square) {
	for _, line := range Lines {
		for i := range line[1:] {
			join(&rails, line[i], line[i+1])
		}
	}
	return rails
}()

func join(edges *[Squares][]Square, a, b Square) {
	if !slices.Contains(edges[a], b) {
		edges[a], edges[b] = append(edges[a], b), append(edges[b], a)
	}
}
