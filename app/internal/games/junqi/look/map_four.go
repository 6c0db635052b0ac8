package look

import (
	"fmt"
	"strings"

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

func backdrop(v *board.View) string {
	var b strings.Builder
	for a := range junqi.Colours {
		x1, y1 := v.Centre(junqi.Four.Home(a, 0))
		x2, y2 := v.Centre(junqi.Four.Home(a, junqi.Places-1))
		fmt.Fprintf(&b, `<rect class="arm %s" x="%g" y="%g" width="%g" height="%g" rx=".25"/>`,
			a, min(x1, x2)-0.5, min(y1, y2)-0.5, max(x1-x2, x2-x1)+1, max(y1-y2, y2-y1)+1)
	}
	drawWays(&b, v, junqi.Four)
	for _, p := range pointsOf(v) {
		switch x, y := v.Centre(p); junqi.Four.GroundAt(p) {
		case junqi.Post:
			fmt.Fprintf(&b, `<rect class="post" x="%.2f" y="%.2f" width=".4" height=".4" rx=".06"/>`, x-0.2, y-0.2)
		case junqi.Camp:
			fmt.Fprintf(&b, `<circle class="camp" cx="%g" cy="%g" r=".52"/>`, x, y)
		case junqi.Headquarters:
			fmt.Fprintf(&b, `<path class="headquarters" d="M%.2f %.2fv-.96h.2v.14h.18v-.14h.2v.14h.18v-.14h.2v.96z"/>`, x-0.48, y+0.48)
		case junqi.NoPoint:
		}
	}
	drawCoordinatesForFour(&b, v)
	return b.String()
}

// drawCoordinatesForFour names the lines along the left and the bottom, which a turn of the board may exchange.
func drawCoordinatesForFour(b *strings.Builder, v *board.View) {
	for i := range v.Cols {
		p := game.Point{Col: i, Row: i}
		x, y := v.Centre(p)
		below, beside := p.String()[:1], p.String()[1:]
		if v.Turns%2 == 1 {
			below, beside = beside, below
		}
		fmt.Fprintf(b, `<text class="coordinate" x="%g" y="17.33">%s</text><text class="coordinate" x="-.24" y="%.1f">%s</text>`, x, below, y+0.1, beside)
	}
}
