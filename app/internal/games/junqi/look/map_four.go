package look

import (
	"fmt"
	"strings"

	"sanqi/app/internal/page"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// backdrops keeps the map as each army sees it, since that is slow to draw and never changes.
var backdrops [junqi.Colours]string

// addMapForFour turns the board for four, and gives it its picture.
func addMapForFour(v *board.View, nearest junqi.Colour) {
	v.Turns = quarterTurns[nearest]
	if backdrops[nearest] == "" {
		backdrops[nearest] = backdrop(v)
	}
	v.Backdrop = backdrops[nearest]
}

// quarterTurns brings each army's home to the bottom.
var quarterTurns = [junqi.Colours]int{junqi.Green: 0, junqi.Red: 1, junqi.Blue: 2, junqi.Purple: 3}

// Corners returns the corner of the board for four that each of some armies has on its left.
func Corners(armies []junqi.Colour, nearest junqi.Colour) (corners []page.Corner) {
	round := [...]page.Corner{page.BottomLeft, page.BottomRight, page.TopRight, page.TopLeft}
	for _, a := range armies {
		corners = append(corners, round[(quarterTurns[a]-quarterTurns[nearest]+len(round))%len(round)])
	}
	return corners
}

// cross is the paper on which the map is printed. It has a rim of 0.45 for the coordinates, as the stylesheet knows.
const cross = `<path class="paper" d="M5.55 .05a.5 .5 0 0 1 .5-.5h4.9a.5 .5 0 0 1 .5 .5v5a.5 .5 0 0 0 .5 .5` +
	`h5a.5 .5 0 0 1 .5 .5v4.9a.5 .5 0 0 1-.5 .5h-5a.5 .5 0 0 0-.5 .5` +
	`v5a.5 .5 0 0 1-.5 .5h-4.9a.5 .5 0 0 1-.5-.5v-5a.5 .5 0 0 0-.5-.5` +
	`h-5a.5 .5 0 0 1-.5-.5v-4.9a.5 .5 0 0 1 .5-.5h5a.5 .5 0 0 0 .5-.5z"/>`

func backdrop(v *board.View) string {
	var b strings.Builder
	b.WriteString(cross)
	for a := range junqi.Colours {
		x1, y1 := v.Centre(junqi.Four.Home(a, 0))
		x2, y2 := v.Centre(junqi.Four.Home(a, junqi.Places-1))
		fmt.Fprintf(&b, `<rect class="arm %s" x="%g" y="%g" width="%g" height="%g" rx=".25"/>`,
			a, min(x1, x2)-0.5, min(y1, y2)-0.5, max(x1-x2, x2-x1)+1, max(y1-y2, y2-y1)+1)
		drawCoordinatesForFour(&b, v, a)
	}
	drawWays(&b, v, junqi.Four)
	for _, p := range pointsOf(v) {
		switch x, y := v.Centre(p); junqi.Four.GroundAt(p) {
		case junqi.Post:
			fmt.Fprintf(&b, `<rect class="post" x="%.2f" y="%.2f" width=".36" height=".36" rx=".08"/>`, x-0.18, y-0.18)
		case junqi.Camp:
			fmt.Fprintf(&b, `<circle class="camp" cx="%g" cy="%g" r=".48"/>`, x, y)
		case junqi.Headquarters:
			fmt.Fprintf(&b, `<rect class="headquarters" x="%.2f" y="%.2f" width=".96" height=".96" rx=".1"/>`, x-0.48, y-0.48)
		case junqi.NoPoint:
		}
	}
	return b.String()
}

// drawCoordinatesForFour names an arm's ranks on its owner's right, and its files behind it.
func drawCoordinatesForFour(b *strings.Builder, v *board.View, a junqi.Colour) {
	home := func(file, rank int) game.Point {
		return junqi.Four.Home(a, junqi.PlaceAt(game.Point{Col: file, Row: rank}))
	}
	label := func(edge, inner game.Point) {
		x, y := v.Centre(edge)
		innerX, innerY := v.Centre(inner)
		fmt.Fprintf(b, `<text class="coordinate" x="%.2f" y="%.2f" dy=".35em">%s</text>`, x+0.68*(x-innerX), y+0.68*(y-innerY), lineName(v, edge, inner))
	}
	last := junqi.Two.Cols - 1
	for rank := range junqi.HomeRows {
		label(home(last, rank), home(last-1, rank))
	}
	for file := range last + 1 {
		label(home(file, 0), home(file, 1))
	}
}
