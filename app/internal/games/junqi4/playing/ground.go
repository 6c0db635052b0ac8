package playing

import (
	"fmt"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
)

// backdrops keeps the map as each army sees it, since that is slow to draw and never changes.
var backdrops [four.Armies]string

// Draw draws pieces on the board, with one army's arm at the bottom.
func Draw(l i18n.Lang, pieces []look.Piece, nearest four.Army) board.View {
	v := board.View{
		Look: "junqi4", Name: l.T("board.name", l.T("name.junqi4"), four.Size, four.Size),
		Cols: four.Size, Rows: four.Size, Pieces: make([]board.Piece, four.Size*four.Size),
		Turns: int((four.Green + four.Armies - nearest) % four.Armies),
	}
	empty, camp, headquarters := board.Piece{Code: ".", Spoken: l.T("board.empty")}, l.T("ground.camp"), l.T("ground.headquarters")
	for i := range v.Pieces {
		p := game.Point{Col: i % four.Size, Row: i / four.Size}
		*v.Piece(p) = empty
		switch four.GroundAt(p) {
		case four.NoPoint:
			*v.Piece(p) = board.Piece{NoPoint: true}
		case four.Camp:
			v.Mark(look.Camp, camp, p)
		case four.Headquarters:
			v.Mark(look.Headquarters, headquarters, p)
		case four.Post:
		}
	}
	if backdrops[nearest] == "" {
		backdrops[nearest] = backdrop(&v)
	}
	v.Backdrop = backdrops[nearest]
	look.Draw(l, &v, pieces)
	return v
}

func backdrop(v *board.View) string {
	var b strings.Builder
	for a := range four.Armies {
		x1, y1 := v.Centre(a.Home(0))
		x2, y2 := v.Centre(a.Home(junqi.Squares/2 - 1))
		fmt.Fprintf(&b, `<rect class="arm %s" x="%g" y="%g" width="%g" height="%g" rx=".25"/>`,
			a, min(x1, x2)-0.5, min(y1, y2)-0.5, max(x1-x2, x2-x1)+1, max(y1-y2, y2-y1)+1)
	}
	drawWays(&b, v)
	for i := range v.Pieces {
		p := game.Point{Col: i % four.Size, Row: i / four.Size}
		switch x, y := v.Centre(p); four.GroundAt(p) {
		case four.Post:
			fmt.Fprintf(&b, `<rect class="post" x="%.2f" y="%.2f" width=".4" height=".4" rx=".06"/>`, x-0.2, y-0.2)
		case four.Camp:
			fmt.Fprintf(&b, `<circle class="camp" cx="%g" cy="%g" r=".52"/>`, x, y)
		case four.Headquarters:
			fmt.Fprintf(&b, `<path class="headquarters" d="M%.2f %.2fv-.96h.2v.14h.18v-.14h.2v.14h.18v-.14h.2v.96z"/>`, x-0.48, y+0.48)
		case four.NoPoint:
		}
	}
	drawCoordinates(&b, v)
	return b.String()
}

// drawWays draws the roads, and the railways as maps do: a dashed line on a dark one.
func drawWays(b *strings.Builder, v *board.View) {
	var roads, rails strings.Builder
	for _, e := range four.Edges() {
		way, bend := &roads, e.From
		if e.Railway {
			// A curve bends towards the corner of the centre. On any other railway this leaves the line straight.
			way, bend = &rails, (game.Point{Col: e.From.Col, Row: e.To.Row})
			if four.GroundAt(bend) == four.NoPoint {
				bend = game.Point{Col: e.To.Col, Row: e.From.Row}
			}
		}
		x1, y1 := v.Centre(e.From)
		x, y := v.Centre(bend)
		x2, y2 := v.Centre(e.To)
		fmt.Fprintf(way, "M%g %gQ%g %g %g %g", x1, y1, x, y, x2, y2)
	}
	fmt.Fprintf(b, `<path class="road" d="%s"/><path class="rail" d="%[2]s"/><path class="sleepers" d="%[2]s"/>`, &roads, &rails)
}

// drawCoordinates names the lines along the left and the bottom, which a turn of the board may exchange.
func drawCoordinates(b *strings.Builder, v *board.View) {
	for i := range four.Size {
		p := game.Point{Col: i, Row: i}
		x, y := v.Centre(p)
		below, beside := p.String()[:1], p.String()[1:]
		if v.Turns%2 == 1 {
			below, beside = beside, below
		}
		fmt.Fprintf(b, `<text class="coordinate" x="%g" y="17.33">%s</text><text class="coordinate" x="-.24" y="%.1f">%s</text>`, x, below, y+0.1, beside)
	}
}
