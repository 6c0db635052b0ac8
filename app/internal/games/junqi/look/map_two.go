package look

import (
	"fmt"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// The shape of the board for two, as in board.View. The stylesheet agrees.
const (
	stretch = 0.8
	river   = 0.7
)

// addMapForTwo gives the board for two, or one home, its shape and its picture.
func addMapForTwo(l i18n.Lang, v *board.View, nearest junqi.Colour) {
	v.Stretch, v.Gap = stretch, river
	if nearest == junqi.Blue {
		v.Turns = 2
	}
	if v.Rows == junqi.HomeRows {
		v.Look, v.Gap = "junqi half", 0
	}
	inscribed := l
	if FacesFor(l) == Characters {
		inscribed = chinese(l) // as on a real set
	}
	var b strings.Builder
	drawWays(&b, v, junqi.Two)
	for _, p := range pointsOf(v) {
		switch x, y := v.Centre(p); junqi.Two.GroundAt(p) {
		case junqi.Camp:
			fmt.Fprintf(&b, `<circle class="camp" cx="%.2f" cy="%.2f" r=".5"/>`, x, y)
			inscribe(&b, x, y, inscribed.T("ground.camp"))
		case junqi.Headquarters:
			fmt.Fprintf(&b, `<path class="headquarters" d="M%.2f %.2fv-.74h.2v-.13h.3v-.11h.74v.11h.3v.13h.2v.74z"/>`, x-0.87, y+0.46)
			inscribe(&b, x, y, inscribed.T("ground.headquarters-short"))
		default:
			fmt.Fprintf(&b, `<rect class="post" x="%.2f" y="%.2f" width=".9" height=".46" rx=".06"/>`, x-0.45, y-0.23)
		}
	}
	if v.Gap > 0 {
		drawMountains(&b, v)
	}
	drawCoordinatesForTwo(&b, v)
	v.Backdrop = b.String()
}

// drawMountains fills the two gaps in the front line that no way crosses.
func drawMountains(b *strings.Builder, v *board.View) {
	for _, col := range []int{1, 3} {
		x, _ := v.Centre(game.Point{Col: col})
		fmt.Fprintf(b, `<path class="mountain" d="M%.2f %.2fl.5-.42l.28 .2l.42-.42l.45 .46l.22-.16l.53 .34z"/>`,
			x-1.2, (float64(v.Rows)+v.Gap)/2+0.32)
	}
}

// inscribe writes a name on the board.
func inscribe(b *strings.Builder, x, y float64, name string) {
	fmt.Fprintf(b, `<text class="inscription" x="%.2f" y="%.2f">%s</text>`, x, y+0.11, name)
}

func drawCoordinatesForTwo(b *strings.Builder, v *board.View) {
	for col := range v.Cols {
		first, second := game.Point{Col: col}, game.Point{Col: col, Row: 1}
		x, _ := v.Centre(first)
		fmt.Fprintf(b, `<text class="coordinate" x="%.2f" y="%.2f">%s</text>`, x, float64(v.Rows)+v.Gap+0.27, lineName(v, first, second))
	}
	for row := range v.Rows {
		first, second := game.Point{Row: row}, game.Point{Col: 1, Row: row}
		_, y := v.Centre(first)
		fmt.Fprintf(b, `<text class="coordinate" x="-.14" y="%.2f">%s</text>`, y+0.1, lineName(v, first, second))
	}
}
