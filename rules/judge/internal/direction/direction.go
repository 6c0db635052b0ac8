// Package direction names the ways that a line can run across a board. Each is
// the step that leads forward in reading order.
package direction

import "sanqi/rules/game"

// The four directions.
var (
	Across    = game.Point{Col: 1}
	Down      = game.Point{Row: -1}
	DownRight = game.Point{Col: 1, Row: -1}
	DownLeft  = game.Point{Col: -1, Row: -1}
)

// Sets of directions. Generated tests depend on their order.
var (
	All       = []game.Point{Across, Down, DownRight, DownLeft}
	Diagonals = []game.Point{DownRight, DownLeft}
)

// Of returns the direction of a line whose points are in reading order.
func Of(line [4]game.Point) game.Point {
	return game.Point{Col: line[1].Col - line[0].Col, Row: line[1].Row - line[0].Row}
}
