package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
)

const (
	iconMore ui.Icon = "M5 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2z"
	iconCup  ui.Icon = "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8"
)

// actions is the one row of buttons. Where there is no move list, it also steps through the moves.
func (v *View) actions() app.UI {
	c := v.c
	return app.Div().Class("actions").Body(
		&ui.Button{Label: v.L.T("play.undo"), Icon: ui.IconUndo, Action: "undo", Repeats: true, Disabled: !c.CanUndo(), OnClick: ui.Do(c.Undo)},
		app.Div().Class("slot in-play").Body(
			v.parts.Helper,
			ui.When(!v.wide, func() app.UI { return &movelist.Steps{L: v.L, Branch: v.branch, OnShow: v.show, Short: true} }),
			v.parts.Exit,
		),
		app.Button().Type("button").Class("button").DataSet("action", "more").DataSet("fold", "more").Aria("haspopup", "dialog").
			OnClick(v.openMore).Body(iconMore.UI(), app.Span().Text(v.L.T("play.more"))),
	)
}

func (v *View) openMore(app.Context, app.Event) { v.c.OpenMore() }
