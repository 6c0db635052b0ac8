package tomek

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/placing"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

func drawBoard(l i18n.Lang, b tomek.Board) board.View {
	v := board.View{
		Look: "tomek", Name: l.T("board.name", l.T("name.tomek"), tomek.Size, tomek.Size),
		Cols: tomek.Size, Rows: tomek.Size,
		Pieces: make([]board.Piece, len(b)),
	}
	v.Backdrop = v.Coordinates(0.09, 0.15)
	for i, cell := range b {
		v.Pieces[i] = board.Piece{Code: cell.String(), Spoken: cell.String()}
		if cell == tomek.Empty {
			v.Pieces[i].Spoken = l.T("board.empty")
		}
	}
	return v
}

// drawPosition draws a game at one move, with its last move and its winning lines.
func drawPosition(l i18n.Lang, at game.Position) *board.Board {
	state := at.View().(tomek.State)
	v := drawBoard(l, state.Board())
	placing.Mark(l, &v, at, tomek.Size)
	return &board.Board{L: l, View: v, Placing: tomek.MarkOf(state.Turn()).String()}
}

func figure(l i18n.Lang, _ game.View, side game.Side) page.Figure {
	mark := tomek.MarkOf(side).String()
	return page.Figure{Name: l.T("side.mark", mark), Swatch: mark}
}

// picture implements the field of page.Game. It numbers the marks.
func picture(l i18n.Lang, at game.Position, _ game.Seat) board.Picture {
	view := drawPosition(l, at).View
	placing.Number(&view, at)
	drawn := view.Picture(paints)
	drawn.Swatches = map[string]string{}
	for mark, shape := range paints.Pieces {
		drawn.Swatches[mark] = `<g transform="scale(1.5)">` + shape + "</g>"
	}
	return drawn
}

var paints = board.Paints{
	Ground: "#ece5d6",
	Cell:   `<rect x="-.46" y="-.46" width=".92" height=".92" rx=".1" fill="#fffdf8"/>`,
	Label:  `x="-.35" y="-.3" font-size=".13" font-weight="700" opacity=".7"`,
	Win:    `stroke="#f5c542" stroke-opacity=".5" stroke-width=".8"`,
	Pieces: map[string]string{
		"X": `<path d="M-.24-.24l.48 .48m0-.48l-.48 .48" stroke="#b2361c" stroke-width=".1"/>`,
		"O": `<circle r=".24" fill="none" stroke="#1d5891" stroke-width=".1"/>`,
		"T": `<path d="M-.25-.22h.5M0-.22v.5" stroke="#805400" stroke-width=".1"/>`,
	},
}
