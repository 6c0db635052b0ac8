package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui"
)

// standing says and announces how the game stands, and at its end is the result
// card. Its status stays the same element, since a new one would not be announced.
func (v *View) standing(scene page.Scene) app.UI {
	now, box := v.c.Client.Current(), app.Div().Class("standing")
	if !now.Result().Over {
		status := v.c.Status(v.L, scene)
		card := ui.StatusCard("", status.Sentence, status.Detail).DataSet("moves", now.Ply())
		if v.c.Thinking() {
			card.DataSet("thinking", true)
		}
		return box.Body(ui.Slot(), card, ui.When(status.Warning != "", func() app.UI { return ui.Notice(ui.Warning, status.Warning) }))
	}
	own := v.parts.Own
	if own == nil {
		own = v.c.Client.Here()
	}
	e := EndingOf(v.L, v.Game, v.c.Client, own)
	told := e
	if v.parts.Linked { // whoever opens the link may not be who played
		told = onlookersEnding(v.L, v.Game, v.c.Client)
	}
	if v.c.table.State().Assisted {
		told.Detail = v.L.T("ending.assisted", told.Detail)
	}
	return box.DataSet("result-card", string(e.Mood)).Body(
		ui.Slot(app.Span().Class("emblem").Body(emblems[told.Mood].UI())),
		ui.StatusCard(told.Swatch, told.Title, told.Detail, v.parts.Rank).DataSet("moves", now.Ply()).DataSet("result", saved.ResultName(now.Result())),
		ui.Slot(app.Div().Class("send").Body(v.pictureButton(v.L.T("postcard.open"), "show-picture")), app.Div().Class("onward").Body(v.parts.Onward(e)...)),
	)
}

var emblems = map[Mood]ui.Icon{Won: iconCup, Decided: iconCup, Lost: ui.IconFlag, Drawn: ui.IconDraw}
