package look

import (
	"fmt"
	"strings"

	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// Thumbnail draws the railways, and where each army's pieces stand. It shows no piece's kind, and no colour of one that is face down.
func Thumbnail(at game.Position) string {
	view := at.View().(junqi.View)
	b := view.Rules.Board
	v := board.View{Cols: b.Cols, Rows: b.Rows, Turns: quarterTurns[junqi.Red]}
	if b == junqi.Two {
		v.Turns, v.Stretch, v.Gap = 0, 1.3, river
	}
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg viewBox="0 0 %.1f %.1f"><path d="`, float64(v.Cols)*(1+v.Stretch), float64(v.Rows)+v.Gap)
	for _, e := range b.Edges() {
		if e.Railway {
			x1, y1 := v.Centre(e.From)
			x2, y2 := v.Centre(e.To)
			fmt.Fprintf(&svg, "M%.2f %.2fL%.2f %.2f", x1, y1, x2, y2)
		}
	}
	svg.WriteString(`"/>`)
	width := 0.8 * (1 + v.Stretch)
	for _, p := range view.Pieces {
		if !p.Stands {
			continue
		}
		colour := p.Colour.String()
		if p.FaceDown {
			colour = "face-down"
		}
		x, y := v.Centre(p.At)
		fmt.Fprintf(&svg, `<rect class="by-%s" x="%.2f" y="%.2f" width="%.2f" height=".8" rx=".16"/>`, colour, x-width/2, y-0.4, width)
	}
	return svg.String() + "</svg>"
}
