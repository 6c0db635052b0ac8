package look

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/tomek"
)

// Tomek returns the view of a Tomek board.
func Tomek(l i18n.Lang, b tomek.Board) board.View {
	v := board.View{
		Look: "tomek", Name: l.T("board.name", l.T("name.tomek"), tomek.Size, tomek.Size),
		Cols: tomek.Size, Rows: tomek.Size,
		Backdrop: board.Coordinates(tomek.Size, tomek.Size, 0.09, 0.14),
		Pieces:   make([]board.Piece, len(b)),
	}
	for i, cell := range b {
		v.Pieces[i] = board.Piece{Code: cell.String(), Spoken: cell.String()}
		if cell == tomek.Empty {
			v.Pieces[i].Spoken = l.T("board.empty")
		}
	}
	return v
}
