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
func (s *Screen) dialogs(scene page.Scene) app.UI {
	c, isAsked, request := s.c, s.c.Client.Asked() != nil, s.c.Client.Snapshot().Request
	return ui.Slot(
		ui.When(c.More, func() app.UI { return s.moreSheet(scene) }),
		ui.When(!c.More && scene.Receiver != nil, func() app.UI { return scene.Receiver(c.Open) }),
		ui.When(c.Resigning && c.Client.Resigner() != game.Nobody, s.resignDialog),
		ui.When(isAsked && request.Kind == table.TakeBack, s.takeBackDialog),
		ui.When(isAsked && request.Kind == table.OfferDraw, s.drawDialog),
		ui.Slot(scene.Dialog),
	)
}

// drawDialog puts an offer of a draw to the people who have still to answer it.
func (s *Screen) drawDialog() app.UI {
	c := s.c.Client
	seats := s.Game.Seats(s.L, c.Snapshot().Now)
	return &ui.Dialog{L: s.L, Title: s.L.T("table.draw-offered", seats[c.Snapshot().Request.By].Name), OnClose: ui.Do(c.Decline), Content: func() []app.UI {
		var buttons []app.UI
		for _, seat := range c.Asked() {
			buttons = append(buttons, &ui.Button{
				Label: s.L.T("table.accept-draw", seats[seat].Name), Icon: iconDraw, Primary: true, Action: "accept-draw",
				OnClick: func(app.Context) { c.Agree(seat) },
			})
		}
		return []app.UI{ui.Slot(buttons...), &ui.Button{Label: s.L.T("table.play-on"), Action: "decline-draw", OnClick: ui.Do(c.Decline)}}
	}}
}

// resigner names the seat for which Resign gives up, as it stands in the game.
func (s *Screen) resigner() string {
	c := s.c.Client
	return s.Game.Seats(s.L, c.Snapshot().Now)[c.Resigner()].Name
}

// resignLabel says for whom the button resigns, if it can.
func (s *Screen) resignLabel() string {
	if s.c.Client.Resigner() == game.Nobody {
		return s.L.T("play.resign")
	}
	return s.L.T("play.resign-as", s.resigner())
}

func (s *Screen) resignDialog() app.UI {
	c, question := s.c.Client, "play.resign-shows"
	if c.Snapshot().GoesOnWithout[c.Resigner()] {
		question = "play.resign-alone"
	}
	resigner, label := s.resigner(), s.resignLabel()
	return &ui.Dialog{L: s.L, Title: s.L.T("play.resign"), OnClose: func(app.Context) { s.c.Resigning = false }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(s.L.T(question, resigner)),
			&ui.Button{Label: label, Icon: ui.IconFlag, Primary: true, Action: "resign-agreed", OnClick: ui.Do(s.c.Resign)},
		}
	}}
}

// takeBackDialog says what a take-back means. Each of several people has a
// button of their own, which stays where it is.
func (s *Screen) takeBackDialog() app.UI {
	c := s.c.Client
	return &ui.Dialog{L: s.L, Title: s.L.T("play.take-back-title"), OnClose: ui.Do(c.Decline), Content: func() []app.UI {
		people, seats := c.Here(), s.Game.Seats(s.L, c.Snapshot().Now)
		var buttons []app.UI
		for _, seat := range people {
			agree := &ui.Button{Label: s.L.T("play.take-back"), Icon: ui.IconUndo, Action: "agree-" + saved.SeatName(seat), Primary: true, OnClick: func(app.Context) { c.Agree(seat) }}
			switch {
			case !slices.Contains(c.Asked(), seat):
				agree.Label, agree.Icon, agree.Primary, agree.Disabled = s.L.T("play.has-agreed", seats[seat].Name), ui.IconCheck, false, true
			case len(people) > 1:
				agree.Label = s.L.T("play.agree", seats[seat].Name)
			}
			buttons = append(buttons, agree)
		}
		return []app.UI{
			app.P().Text(s.L.T("play.take-back-means")),
			ui.When(len(people) > 1, func() app.UI { return app.P().Text(s.L.T("play.take-back-all")) }),
			ui.Slot(buttons...),
			&ui.Button{Label: s.L.T("play.let-stand"), Action: "decline", OnClick: ui.Do(c.Decline)},
		}
	}}
}
