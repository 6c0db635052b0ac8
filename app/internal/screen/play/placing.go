package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
)

// What the tables of Tomek and Gomoku share, as games in which a move places a piece.

func placingBoard(l i18n.Lang, s *session.Session) *board.Board {
	state := s.Node().State()
	return &board.Board{L: l, View: look.Node(l, s.Node()), Placing: look.Piece(state, state.Turn())}
}

func pictureButton(l i18n.Lang, s *session.Session) app.UI {
	return &ui.Button{Label: l.T("play.picture"), Icon: ui.IconPicture, Action: "picture", OnClick: func(ctx app.Context) {
		view := look.Node(l, s.Node())
		if s.Game == "gomoku" && showNumbers.On() {
			look.Number(&view, s.Node())
		}
		go func() {
			if err := platform.DownloadPNG(s.FileName("png"), look.Picture(&view)); err != nil {
				ui.Toast(ctx, l.T("play.picture-failed", err))
			}
		}()
	}}
}
