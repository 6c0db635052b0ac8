package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/match"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

func (s *Screen) formDialog() app.UI {
	f := s.c.Form
	return &ui.Dialog{L: s.L, Title: s.L.T("play.new"), OnClose: on(s.c.CloseForm), Content: func() []app.UI {
		return []app.UI{
			ui.Slot(f.Draft.Fields(s.L)...),
			s.levelSelect("new-opponent", f.Level, true, func(level int) { f.Level = level }),
			ui.When(f.Level > 0, func() app.UI {
				planned, err := f.match(s.Game.Rules) // the seats' names may depend on the rules
				if err != nil {
					planned = s.c.Match
				}
				return screen.FigureChoice(s.L.T("play.your-side"), "side", s.Game.Seats(s.L, planned.Current()), &f.Seat)
			}),
			ui.Problem(s.L, f.Problem),
			&ui.Button{Label: s.L.T("play.start"), Primary: true, Action: "start", OnClick: s.submitForm},
		}
	}}
}

func (s *Screen) resignDialog() app.UI {
	resigner := s.Game.Seats(s.L, s.c.Match.Current())[s.c.Match.Holder()]
	return &ui.Dialog{L: s.L, Title: s.L.T("play.resign"), OnClose: func(app.Context) { s.c.Resigning = false }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(s.L.T("play.resign-shows", resigner.Name)),
			&ui.Button{Label: s.L.T("play.resign"), Icon: ui.IconFlag, Primary: true, Action: "resign-agreed", OnClick: on(s.c.Resign)},
		}
	}}
}

// takeBackDialog says what a take-back means. Each of several people has a
// button of their own, which stays where it is.
func (s *Screen) takeBackDialog() app.UI {
	m := s.c.Match
	return &ui.Dialog{L: s.L, Title: s.L.T("play.take-back-title"), OnClose: on(m.Decline), Content: func() []app.UI {
		people, seats := match.People(m.Players()), s.Game.Seats(s.L, m.Current())
		var buttons []app.UI
		for _, seat := range people {
			agree := &ui.Button{Label: s.L.T("play.take-back"), Icon: ui.IconUndo, Action: "agree-" + match.SeatName(seat), Primary: true, OnClick: func(app.Context) { m.Agree(seat) }}
			switch {
			case !slices.Contains(m.Awaited(), seat):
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
			&ui.Button{Label: s.L.T("play.let-stand"), Action: "decline", OnClick: on(m.Decline)},
		}
	}}
}
