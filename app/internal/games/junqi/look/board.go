package look

import (
	"fmt"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

var (
	campMarker         = board.Marker{Class: "camp"}
	headquartersMarker = board.Marker{Class: "headquarters"}
)

// Board draws pieces on a board, with one army's home at the bottom.
func Board(l i18n.Lang, b *junqi.Board, pieces []junqi.Piece, nearest junqi.Colour) board.View {
	v := emptyBoard(l, b, b.Rows)
	if b == junqi.Two {
		addMapForTwo(l, &v, nearest)
	} else {
		addMapForFour(&v, nearest)
	}
	Draw(l, &v, pieces)
	return v
}

// Layout draws one army as its owner sets it up for a game on some board. Its
// points have the names that they will have there.
func Layout(l i18n.Lang, b *junqi.Board, layout junqi.Layout, colour junqi.Colour) board.View {
	v := emptyBoard(l, junqi.Two, junqi.HomeRows)
	for _, p := range pointsOf(&v) {
		inReadingOrder := game.Point{Col: p.Col, Row: v.Rows - 1 - p.Row}
		v.PartOf = append(v.PartOf, b.Home(colour, junqi.PlaceAt(inReadingOrder)))
	}
	addMapForTwo(l, &v, junqi.Red)
	var pieces []junqi.Piece
	for place := range junqi.Places {
		kind, stands := layout.At(place)
		pieces = append(pieces, junqi.Piece{Colour: colour, Kinds: junqi.Only(kind), Shown: true, Stands: stands, At: place.Point()})
	}
	Draw(l, &v, pieces)
	return v
}

// emptyBoard returns the points of a board's lowest rows.
func emptyBoard(l i18n.Lang, b *junqi.Board, rows int) board.View {
	v := board.View{
		Look: b.Name, Name: l.T("board.name", l.T("name."+b.Name), b.Cols, rows),
		Cols: b.Cols, Rows: rows, Pieces: make([]board.Piece, b.Cols*rows),
	}
	empty, camp, headquarters := board.Piece{Code: ".", Spoken: l.T("board.empty")}, l.T("ground.camp"), l.T("ground.headquarters")
	for _, p := range pointsOf(&v) {
		*v.Piece(p) = empty
		switch b.GroundAt(p) {
		case junqi.NoPoint:
			*v.Piece(p) = board.Piece{NoPoint: true}
		case junqi.Camp:
			v.Mark(campMarker, camp, p)
		case junqi.Headquarters:
			v.Mark(headquartersMarker, headquarters, p)
		case junqi.Post:
		}
	}
	return v
}

func pointsOf(v *board.View) []game.Point {
	points := make([]game.Point, len(v.Pieces))
	for i := range points {
		points[i] = game.Point{Col: i % v.Cols, Row: i / v.Cols}
	}
	return points
}

// lineName returns the letter or the number that the names of two points in a line share.
func lineName(v *board.View, p, q game.Point) string {
	name := v.PointName(p)
	if name[0] == v.PointName(q)[0] {
		return name[:1]
	}
	return name[1:]
}

// drawWays draws the roads, and the railways as maps do: a dashed line on a dark one.
func drawWays(svg *strings.Builder, v *board.View, b *junqi.Board) {
	var roads, rails strings.Builder
	for _, e := range b.Edges() {
		if !v.Contains(e.To) {
			continue
		}
		way, bend := &roads, e.From
		if e.Railway {
			// A curve bends towards the corner of the centre. On any other railway this leaves the line straight.
			way, bend = &rails, game.Point{Col: e.From.Col, Row: e.To.Row}
			if b.GroundAt(bend) == junqi.NoPoint {
				bend = game.Point{Col: e.To.Col, Row: e.From.Row}
			}
		}
		x1, y1 := v.Centre(e.From)
		x, y := v.Centre(bend)
		x2, y2 := v.Centre(e.To)
		fmt.Fprintf(way, "M%.2f %.2fQ%.2f %.2f %.2f %.2f", x1, y1, x, y, x2, y2)
	}
	fmt.Fprintf(svg, `<path class="road" d="%s"/><path class="rail" d="%[2]s"/><path class="sleepers" d="%[2]s"/>`, &roads, &rails)
}
