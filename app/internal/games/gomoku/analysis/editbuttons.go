package analysis

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
)

// editButtons holds the buttons that change the history at the move on the board.
func (s *Screen) editButtons() app.UI {
	now := s.c.study.Current()
	return app.Div().Class("tools tiles edits").Body(
		&ui.Button{Label: s.L.T("analysis.comment"), Icon: ui.IconEdit, Action: "comment", OnClick: func(ctx app.Context) {
			s.c.writing = true
			ui.FocusWhenDrawn(ctx, `textarea[name="comment"]`)
		}},
		&ui.Button{Label: s.L.T("analysis.promote"), Icon: ui.IconUp, Action: "promote", Disabled: s.c.study.IsOnMainLine(), OnClick: s.promote},
		&ui.Button{Label: s.L.T("analysis.delete"), Icon: ui.IconTrash, Action: "delete", Disabled: now.Ply() == 0, OnClick: ui.Do(s.c.Delete)},
		&ui.Button{Label: s.L.T("ui.undo"), Icon: ui.IconUndo, Action: "restore", Repeats: true, Disabled: !s.c.study.CanUndo(), OnClick: ui.Do(s.c.Undo)},
	)
}

// trialNotice says that the moves on the board are not in the book, and offers to add them.
func (s *Screen) trialNotice() app.UI {
	return ui.Notice(ui.Info, s.L.T("analysis.trial"), &ui.Button{Label: s.L.T("analysis.keep-trial"), Icon: ui.IconPlus, Action: "keep-trial", OnClick: func(ctx app.Context) {
		s.c.KeepTrial()
		ui.FocusWhenDrawn(ctx, board.TabStop)
	}})
}

func (s *Screen) promote(ctx app.Context) {
	s.c.Promote()
	ui.Toast(ctx, s.L.T("analysis.promoted"))
}

// commentDialog keeps the text as it is typed, so that no way of closing loses it.
func (s *Screen) commentDialog() app.UI {
	done := func(app.Context) { s.c.writing = false }
	return &ui.Dialog{L: s.L, Title: s.L.T("analysis.comment"), OnClose: done, Content: func() []app.UI {
		return []app.UI{
			&commentField{Label: s.L.T("analysis.comment"), Start: s.c.study.Current().Comment(), OnText: s.c.SetComment},
			&ui.Button{Label: s.L.T("analysis.done"), Primary: true, Action: "comment-done", OnClick: done},
		}
	}}
}

type commentField struct {
	app.Compo
	Label, Start string
	OnText       func(string)
}

func (c *commentField) OnMount(app.Context) { c.JSValue().Set("value", c.Start) }

func (c *commentField) Render() app.UI {
	return app.Textarea().Attr("name", "comment").Aria("label", c.Label).Rows(5).OnInput(c.input)
}

func (c *commentField) input(ctx app.Context, _ app.Event) {
	c.OnText(ctx.JSSrc().Get("value").String())
}
