package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/table"
)

// notice draws a Reply.
func (v *View) notice(r Reply) app.UI {
	tone := ui.Info
	if r.IsError {
		tone = ui.Error
	}
	if r.Lasting {
		return ui.Notice(tone, r.Text, &ui.Button{Label: v.L.T("ui.close"), Icon: ui.IconClose, IconOnly: true, Action: "dismiss", OnClick: ui.Do(v.c.Dismiss)})
	}
	return ui.Notice(tone, r.Text)
}

// notes holds what stays true of the game or of the position, and answers no action.
func (v *View) notes(scene page.Scene) app.UI {
	return app.Div().Class("table-notes").Role("group").Aria("label", v.L.T("table.notes")).TabIndex(0).Body(
		ui.When(!v.wide, v.comment),
		app.Div().Class("slot table-key").Body(v.parts.Key, ui.Slot(scene.Key)),
		v.provenance(),
	)
}

// comment shows what a record says of the position, where there is no move list to do so.
func (v *View) comment() app.UI {
	text, _ := ui.Shorten(v.Game.Commentary(v.L, v.c.Client.Current()))
	return ui.When(text != "", func() app.UI { return app.P().Class("comment").DataSet("comment", true).Text(text) })
}

// provenance says where the game came from, and what its players have seen.
func (v *View) provenance() app.UI {
	c, help := v.c.Client, v.c.Client.Snapshot().Help
	why := "play.assisted-why"
	if help.Has(table.PlayedOn) {
		why = "play.assisted-played-on"
	}
	return ui.Slot(
		ui.When(help.Has(table.Revealed) || help.Has(table.PlayedOn), func() app.UI {
			return app.P().Class("assisted").DataSet("assisted", true).Body(app.Strong().Text(v.L.T("play.assisted")), app.Span().Text(v.L.T(why)))
		}),
		ui.When(help.Has(table.Exposed) && c.HasSecrets(), func() app.UI { return ui.Notice(ui.Warning, v.L.T("play.exposed")) }),
		v.parts.Note(),
	)
}
