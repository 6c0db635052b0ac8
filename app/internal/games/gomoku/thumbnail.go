package gomoku

import (
	"fmt"
	"slices"
	"strings"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/screen/placing"
	"sanqi/rules/game"
)

// thumbnail draws the part of the board that has stones, and marks the winning row or else the last move.
// A point is drawn at its column, and its row below zero.
func thumbnail(at game.Position) string {
	b := look.State(at).Board()
	size := b.Size()
	pointsOf := map[string][]game.Point{}
	var grid strings.Builder
	for row := range size {
		fmt.Fprintf(&grid, "M0 %dh%dM%d 0v%d", -row, size-1, row, 1-size)
		for col := range size {
			p := game.Point{Col: col, Row: row}
			pointsOf[b.At(p).String()] = append(pointsOf[b.At(p).String()], p)
		}
	}
	marked := at.Result().Points
	if last, ok := placing.LastPoint(at); ok && len(marked) == 0 {
		marked = []game.Point{last}
	}
	stones := slices.Concat(pointsOf["x"], pointsOf["o"])
	corner, width := squareAround(stones, size)
	box := fmt.Sprintf("%g %g %d %d", float64(corner.Col)-0.5, 0.5-float64(corner.Row+width), width, width)
	return `<svg viewBox="` + box + `"><path class="art-grid" d="` + grid.String() + `"/>` +
		dots("art-stones", stones) + dots("art-white", pointsOf["o"]) + dots("art-marked", marked) + `</svg>`
}

// squareAround returns the lowest corner and the width of a square of a board that has some points in its middle.
func squareAround(points []game.Point, size int) (corner game.Point, width int) {
	if len(points) == 0 {
		return corner, size
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low = game.Point{Col: min(low.Col, p.Col), Row: min(low.Row, p.Row)}
		high = game.Point{Col: max(high.Col, p.Col), Row: max(high.Row, p.Row)}
	}
	const narrowest = 7
	width = min(max(high.Col-low.Col+2, high.Row-low.Row+2, narrowest), size)
	begin := func(low, high int) int { return min(max((low+high+1-width)/2, 0), size-width) }
	return game.Point{Col: begin(low.Col, high.Col), Row: begin(low.Row, high.Row)}, width
}

// dots returns one path with a line of no length at each point, which its round ends make a dot.
func dots(class string, points []game.Point) string {
	var path strings.Builder
	for _, p := range points {
		fmt.Fprintf(&path, "M%d %dh0", p.Col, -p.Row)
	}
	return `<path class="` + class + `" d="` + path.String() + `"/>`
}
