package look

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/junqi"
)

// Chosen marks the piece that the user has picked up.
var Chosen = board.Marker{Class: "chosen"}

var faceDownStyle = board.PieceStyle{Class: "face-down"}

// Name names a piece by no more than its viewer sees of it.
func Name(l i18n.Lang, p junqi.Piece) string {
	kind, known := p.Kinds.Single()
	switch {
	case known && p.Shown:
		return l.T("army.piece", Army(l, p.Colour), PieceName(l, kind))
	case p.FaceDown:
		return l.T("army.face-down")
	}
	return l.T("army.hidden", Army(l, p.Colour))
}

// Draw puts the pieces that stand on a board.
func Draw(l i18n.Lang, v *board.View, pieces []junqi.Piece) {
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
func (f Faces) OnBoard(l i18n.Lang, p junqi.Piece) (board.Piece, board.Label) {
	piece := board.Piece{Code: "?", Spoken: Name(l, p), Style: faceDownStyle}
	if p.FaceDown && !p.Shown {
		return piece, board.Label{}
	}
	piece.Style.Class = p.Colour.String()
	kind, single := p.Kinds.Single()
	if !single || !p.Shown {
		piece.Style.Class += " concealed"
		return piece, board.Label{}
	}
	piece.Code = junqi.TokenOf(p.Colour, kind).String()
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

// NamedClass marks a point whose label is a kind's Chinese name, which a small board may shorten.
func NamedClass(k junqi.Kind) string { return "named-" + k.String() }
