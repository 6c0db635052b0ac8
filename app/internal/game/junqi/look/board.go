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
)

// Board draws pieces as a player knows them. Red's side is nearest unless
// the board is turned.
func Board(l i18n.Lang, pieces []junqi.Piece, turned bool) board.View {
	v, faces := ground(l, junqi.Rows, turned, true), FacesFor(l)
	for _, p := range pieces {
		if p.Square != junqi.Off {
			drawPiece(l, &v, faces, p)
		}
	}
	return v
}

// Layout draws one side's half of the board as its owner sees it.
func Layout(l i18n.Lang, layout junqi.Layout, colour junqi.Colour) board.View {
	v, faces := ground(l, junqi.Rows/2, false, colour == junqi.Red), FacesFor(l) // the names are Red's
	for square := range junqi.Squares {
		if kind, ok := layout.At(square); ok {
			drawPiece(l, &v, faces, junqi.Piece{Colour: colour, Kinds: junqi.Only(kind), Square: square, Shown: true})
		}
	}
	return v
}

func drawPiece(l i18n.Lang, v *board.View, faces Faces, p junqi.Piece) {
	piece, label := faces.OnBoard(l, p)
	at := p.Square.Point()
	if *v.Piece(at) = piece; label != (board.Label{}) {
		v.SetLabel(at, label.Text)
		v.SetBadge(at, label.Badge)
	}
}

// OnBoard returns how a board shows a piece. The kind is in it only if the piece is Shown.
func (f Faces) OnBoard(l i18n.Lang, p junqi.Piece) (board.Piece, board.Label) {
	piece := board.Piece{Code: "?", Spoken: Piece(l, p), Style: faceDownStyle}
	if p.FaceDown {
		return piece, board.Label{}
	}
	piece.Style.Class = p.Colour.String()
	kind, single := p.Kinds.Single()
	if !single || !p.Shown {
		piece.Style.Class += " concealed"
		return piece, board.Label{}
	}
	piece.Code = junqi.TokenOf(p.Colour, kind).String()
	label := board.Label{Text: PieceName(i18n.Chinese, kind)}
	switch {
	case f == Insignia:
		piece.Style.Class += " " + insigniaClass(kind)
		label.Text = rankNumber(kind)
	case l != i18n.Chinese:
		piece.Style.Class += " cued"
		label.Badge = kind.String()
	}
	return piece, label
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
