package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/table"
)

// notice draws a Reply.
func (s *Screen) notice(r Reply) app.UI {
	tone := ui.Info
	if r.IsError {
		tone = ui.Error
	}
	if r.Lasting {
		return ui.Notice(tone, r.Text, &ui.Button{Label: s.L.T("ui.close"), Icon: ui.IconClose, IconOnly: true, Action: "dismiss", OnClick: ui.Do(s.c.Dismiss)})
	}
	return ui.Notice(tone, r.Text)
}

// notes holds what stays true of the game or of the position, and answers no action.
func (s *Screen) notes(scene page.Scene) app.UI {
	return app.Div().Class("table-notes").Role("group").Aria("label", s.L.T("table.notes")).TabIndex(0).Body(
		ui.When(!s.wide, s.comment),
		app.Div().Class("slot table-key").Body(screen.StatedResult(s.Visit, s.c.Game(), s.c.Client.Current()), ui.Slot(scene.Key)),
		s.provenance(),
	)
}

// comment shows what a record says of the position, where there is no move list to do so.
func (s *Screen) comment() app.UI {
	text, _ := ui.Shorten(s.Game.Commentary(s.L, s.c.Client.Current()))
	return ui.When(text != "", func() app.UI { return app.P().Class("comment").DataSet("comment", true).Text(text) })
}

// provenance says where the game came from, and what its players have seen.
func (s *Screen) provenance() app.UI {
	c, help := s.c.Client, s.c.Client.Snapshot().Help
	why := "play.assisted-why"
	if help.Has(table.PlayedOn) {
		why = "play.assisted-played-on"
	}
	return ui.Slot(
		ui.When(help.Has(table.Revealed) || help.Has(table.PlayedOn), func() app.UI {
			return app.P().Class("assisted").DataSet("assisted", true).Body(app.Strong().Text(s.L.T("play.assisted")), app.Span().Text(s.L.T(why)))
		}),
		ui.When(help.Has(table.Exposed) && c.HasSecrets(), func() app.UI { return ui.Notice(ui.Warning, s.L.T("play.exposed")) }),
		ui.When(s.c.IsLinked(), func() app.UI {
			switch {
			case s.c.More && !s.wide: // the sheet has the buttons, and room to say more
				return ui.Notice(ui.Info, s.L.T("play.linked"))
			case c.Current().Result().Over: // the result card has them
				return ui.Notice(ui.Info, s.L.T("table.linked"))
			}
			return app.Div().Class("linked").Body(ui.Notice(ui.Info, s.L.T("table.linked"), s.linkActions()...))
		}),
	)
}

func (s *Screen) linkActions() []app.UI {
	actions := []app.UI{&ui.Button{Label: s.L.T("play.keep"), Icon: ui.IconCheck, Action: "keep", OnClick: ui.Do(s.c.Keep)}}
	if s.c.HasOwnGame {
		actions = append(actions, ui.Link(nav.To(s.c.path()).String(), ui.IconBoard, s.L.T("play.back-to-mine"), "mine"))
	}
	return actions
}
