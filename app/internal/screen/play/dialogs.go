package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// dialogs holds what is open over the screen. What is closed draws nothing.
func (v *View) dialogs(scene page.Scene) app.UI {
	c, isAsked, request := v.c, v.c.Client.Asked() != nil && v.c.CanAct(), v.c.Client.Snapshot().Request
	return ui.Slot(
		ui.When(c.More, func() app.UI { return v.moreSheet(scene) }),
		ui.Slot(v.parts.Dialog),
		ui.When(c.Resigning && c.CanResign(), v.resignDialog),
		ui.When(isAsked && request.Kind == table.TakeBack, v.takeBackDialog),
		ui.When(isAsked && request.Kind == table.OfferDraw, v.drawDialog),
		ui.Slot(scene.Dialog),
		ui.When(c.Picture != nil, v.pictureDialog),
	)
}

// drawDialog puts an offer of a draw to the people who have still to answer it.
func (v *View) drawDialog() app.UI {
	c := v.c.Client
	seats := v.Game.Seats(v.L, c.Snapshot().Now)
	return &ui.Dialog{L: v.L, Title: v.L.T("table.draw-offered", v.c.nameOf(v.L, c.Snapshot().Request.By)), OnClose: ui.Do(c.Decline), Content: func() []app.UI {
		var buttons []app.UI
		for _, seat := range c.Asked() {
			label := v.L.T("table.accept-draw", seats[seat].Name)
			if v.c.isUser(seat) {
				label = v.L.T("table.accept")
			}
			buttons = append(buttons, &ui.Button{
				Label: label, Icon: ui.IconDraw, Primary: true, Action: "accept-draw",
				OnClick: func(app.Context) { c.Agree(seat) },
			})
		}
		return []app.UI{ui.Slot(buttons...), &ui.Button{Label: v.L.T("table.play-on"), Action: "decline-draw", OnClick: ui.Do(c.Decline)}}
	}}
}

// resigner names the seat for which Resign gives up, as it stands in the game.
func (v *View) resigner() string {
	c := v.c.Client
	return v.Game.Seats(v.L, c.Snapshot().Now)[c.Resigner()].Name
}

// resignLabel says for whom the button resigns, if it can.
func (v *View) resignLabel() string {
	if v.c.Client.Resigner() == game.Nobody {
		return v.L.T("play.resign")
	}
	return v.L.T("play.resign-as", v.resigner())
}

func (v *View) resignDialog() app.UI {
	c, question := v.c.Client, "play.resign-shows"
	switch {
	case c.Snapshot().GoesOnWithout[c.Resigner()]:
		question = "play.resign-alone"
	case !c.HasSecrets():
		question = "play.resign-sure"
	}
	resigner, label := v.resigner(), v.resignLabel()
	return &ui.Dialog{L: v.L, Title: v.L.T("play.resign"), OnClose: func(app.Context) { v.c.Resigning = false }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(v.L.T(question, resigner)),
			&ui.Button{Label: label, Icon: ui.IconFlag, Primary: true, Action: "resign-agreed", OnClick: ui.Do(v.c.Resign)},
		}
	}}
}

// takeBackDialog says what a take-back means. Each of several people has a
// button of their own, which stays where it is.
func (v *View) takeBackDialog() app.UI {
	c := v.c.Client
	return &ui.Dialog{L: v.L, Title: v.L.T("play.take-back-title"), OnClose: ui.Do(c.Decline), Content: func() []app.UI {
		people, seats, request := c.Here(), v.Game.Seats(v.L, c.Snapshot().Now), c.Snapshot().Request
		var buttons []app.UI
		for _, seat := range people {
			agree := &ui.Button{Label: v.L.T("play.take-back"), Icon: ui.IconUndo, Action: "agree-" + saved.SeatName(seat), Primary: true, OnClick: func(app.Context) { c.Agree(seat) }}
			switch {
			case !slices.Contains(c.Asked(), seat):
				agree.Label, agree.Icon, agree.Primary, agree.Disabled = v.L.T("play.has-agreed", seats[seat].Name), ui.IconCheck, false, true
			case len(people) > 1:
				agree.Label = v.L.T("play.agree", seats[seat].Name)
			}
			buttons = append(buttons, agree)
		}
		return []app.UI{
			ui.When(!c.IsHere(request.By), func() app.UI { return app.P().Text(v.c.TakeBackQuestion(v.L)) }),
			ui.When(request.Reveals, func() app.UI { return app.P().Text(v.L.T("play.take-back-means")) }),
			ui.When(len(people) > 1, func() app.UI { return app.P().Text(v.L.T("play.take-back-all")) }),
			ui.Slot(buttons...),
			&ui.Button{Label: v.L.T("play.let-stand"), Action: "decline", OnClick: ui.Do(c.Decline)},
		}
	}}
}
