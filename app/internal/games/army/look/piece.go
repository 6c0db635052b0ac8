package look

import (
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// Chosen marks the piece that the user has picked up.
var Chosen = board.Marker{Class: "chosen"}

var faceDownStyle = board.PieceStyle{Class: "face-down"}

// A Piece is what a viewer knows of one piece, in either game.
type Piece struct {
	Colour          Colour
	Kinds           junqi.KindSet
	Shown, FaceDown bool // as in a junqi.Piece
	// A piece that neither Stands nor has Fallen has left the board with its army.
	Stands, Fallen bool
	Origin, At     game.Point
}

// PieceOf returns a piece of the game for two.
func PieceOf(p junqi.Piece) Piece {
	return Piece{
		Colour: p.Colour, Kinds: p.Kinds, Shown: p.Shown, FaceDown: p.FaceDown,
		Stands: p.Square != junqi.Off, Fallen: p.Square == junqi.Off, Origin: p.Origin.Point(), At: p.Square.Point(),
	}
}

// Name names a piece by no more than its viewer sees of it.
func (p Piece) Name(l i18n.Lang) string {
	kind, known := p.Kinds.Single()
	switch {
	case p.FaceDown:
		return l.T("army.face-down")
	case known && p.Shown:
		return l.T("army.piece", Army(l, p.Colour), PieceName(l, kind))
	}
	return l.T("army.hidden", Army(l, p.Colour))
}

// Draw puts the pieces that stand on a board.
func Draw(l i18n.Lang, v *board.View, pieces []Piece) {
	faces := FacesFor(l)
	for _, p := range pieces {
		if !p.Stands {
			continue
		}
		piece, label := faces.OnBoard(l, p)
		*v.Piece(p.At) = piece
		if label != (board.Label{}) {
			v.SetLabel(p.At, label.Text)
			v.SetBadge(p.At, label.Badge)
		}
	}
}

// OnBoard returns how a board shows a piece. The kind is in it only if the piece is Shown.
func (f Faces) OnBoard(l i18n.Lang, p Piece) (board.Piece, board.Label) {
	piece := board.Piece{Code: "?", Spoken: p.Name(l), Style: faceDownStyle}
	if p.FaceDown {
		return piece, board.Label{}
	}
	piece.Style.Class = p.Colour.String()
	kind, single := p.Kinds.Single()
	if !single || !p.Shown {
		piece.Style.Class += " concealed"
		return piece, board.Label{}
	}
	piece.Code = junqi.TokenOf(junqi.Red, kind).String()
	if isSecondSide(p.Colour) {
		piece.Code = strings.ToLower(piece.Code)
	}
	label := board.Label{Text: PieceName(chinese(l), kind)}
	switch {
	case f == Insignia:
		piece.Style.Class += " " + insigniaClass(kind)
		label.Text = rankNumber(kind)
	case !IsChinese(l):
		piece.Style.Class += " cued " + NamedClass(kind)
		label.Badge = kind.String()
	default:
		piece.Style.Class += " " + NamedClass(kind)
	}
	return piece, label
}

func isSecondSide(c Colour) bool { return c.String() == "blue" || c.String() == "green" }

// NamedClass marks a point whose label is a kind's Chinese name, which a small board may shorten.
func NamedClass(k junqi.Kind) string { return "named-" + k.String() }
