package look

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// Chosen marks the piece that the user has picked up.
var Chosen = board.Marker{Class: "chosen"}

var (
	targetMarker      = board.Marker{Class: "target"}
	destinationMarker = board.Marker{Class: "destination"}
	wayLine           = board.StrokeStyle{Class: "way"}

	faceDownStyle = board.PieceStyle{Class: "face-down"}
	armyStyles    = [...]board.PieceStyle{junqi.Red: {Class: "red"}, junqi.Blue: {Class: "blue"}}
	codedMarker   = board.Marker{Class: "cued"} // the piece bears its code beside its name
)

// Board draws pieces as a player knows them. Red's side is nearest unless
// the board is turned.
func Board(l i18n.Lang, pieces []junqi.Piece, turned bool) board.View {
	v := ground(l, junqi.Rows, turned, true)
	for _, p := range pieces {
		if p.Square != junqi.Off {
			drawPiece(l, &v, p)
		}
	}
	return v
}

// Layout draws one side's half of the board as its owner sees it.
func Layout(l i18n.Lang, layout junqi.Layout, colour junqi.Colour) board.View {
	v := ground(l, junqi.Rows/2, false, colour == junqi.Red) // the names are Red's
	for square := range junqi.Squares {
		if kind, ok := layout.At(square); ok {
			drawPiece(l, &v, junqi.Piece{Colour: colour, Kinds: junqi.Only(kind), Square: square, Shown: true})
		}
	}
	return v
}

func drawPiece(l i18n.Lang, v *board.View, p junqi.Piece) {
	at := p.Square.Point()
	piece := v.Piece(at)
	*piece = board.Piece{Code: "?", Spoken: Piece(l, p), Style: faceDownStyle}
	if p.FaceDown {
		return
	}
	piece.Style = armyStyles[p.Colour]
	if kind, ok := p.Kinds.Single(); ok && p.Shown {
		piece.Code = junqi.TokenOf(p.Colour, kind).String()
		v.SetLabel(at, PieceName(i18n.Chinese, kind))
		if l != i18n.Chinese {
			v.SetBadge(at, kind.String())
			v.Mark(codedMarker, "", at)
		}
	}
}

// Piece names a piece by no more than its player sees of it.
func Piece(l i18n.Lang, p junqi.Piece) string {
	kind, known := p.Kinds.Single()
	switch {
	case p.FaceDown:
		return l.T("army.face-down")
	case known && p.Shown:
		return l.T("army.piece", Army(l, p.Colour), PieceName(l, kind))
	}
	return l.T("army.hidden", Army(l, p.Colour))
}

// Points returns the places of Junqi squares.
func Points(squares ...junqi.Square) []game.Point {
	points := make([]game.Point, len(squares))
	for i, square := range squares {
		points[i] = square.Point()
	}
	return points
}

// MarkMoves marks a Junqi piece as chosen, and where it may go. A way that
// turns a corner is drawn.
func MarkMoves(l i18n.Lang, v *board.View, view *junqi.View, from junqi.Square) {
	v.Mark(Chosen, l.T("ground.chosen"), from.Point())
	for _, m := range view.Moves() {
		if m.From != from || m.IsFlip() {
			continue
		}
		if _, attacks := view.At(m.To); attacks {
			v.Mark(targetMarker, l.T("ground.target"), m.To.Point())
		} else {
			v.Mark(destinationMarker, l.T("ground.destination"), m.To.Point())
		}
		if route := view.Route(m); len(route) > 2 {
			v.Stroke(wayLine, Points(route...)...)
		}
	}
}
