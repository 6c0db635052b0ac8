package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// form holds the choices for a new game.
type form struct {
	draft    Draft
	level    int
	computer game.Side
	problem  error

	preparing preparer // set between the form and the first move
}

func (s *Screen) openForm(position string) error {
	draft, err := s.table.Draft(s.session, position)
	if err != nil {
		return err
	}
	s.form = &form{draft: draft, level: s.session.Level, computer: game.Second}
	if s.session.Level > 0 {
		s.form.computer = s.session.Computer
	} else if position != "" {
		s.form.level, _ = s.firstOpponent() // a layout from the editor is for a game against the computer
	}
	return nil
}

func (s *Screen) closeForm(app.Context) {
	s.form = nil
	if s.shown.Get("p") != "" {
		s.shown = nav.To(Path(s.Game))
		nav.Replace(s.shown)
	}
}

func (s *Screen) start(ctx app.Context) {
	f := s.form
	if f == nil { // a second click within one frame
		return
	}
	started, err := session.New(session.Saved{Setup: f.draft.Setup(), Level: f.level, Computer: f.computer})
	if f.problem = err; err == nil {
		s.closeForm(ctx)
		s.open(started, nil)
	}
}

func (s *Screen) formDialog() app.UI {
	f := s.form
	return &ui.Dialog{L: s.L, Title: s.L.T("play.new"), OnClose: s.closeForm, Content: func() []app.UI {
		return []app.UI{
			ui.Slot(f.draft.Fields(s.L)...),
			s.levelSelect("new-opponent", f.level, func(level int) { f.level = level }),
			ui.When(f.level > 0, func() app.UI {
				state, err := f.draft.Setup().State() // the sides' names may depend on the rules
				if err != nil {
					state = s.session.Node().State()
				}
				return sideChoice(s.L, s.L.T("play.your-side"), "side", state, f.computer.Other(),
					func(side game.Side) { f.computer = side.Other() })
			}),
			ui.Problem(s.L, f.problem),
			&ui.Button{Label: s.L.T("play.start"), Primary: true, Action: "start", OnClick: s.submit},
		}
	}}
}

// sideChoice chooses one of the two sides of the game that state belongs to.
func sideChoice(l i18n.Lang, title, hook string, state game.State, chosen game.Side, choose func(game.Side)) app.UI {
	var choices []app.UI
	for side := range game.Second + 1 {
		choices = append(choices, &ui.Choice{
			Hook: hook, Value: [...]string{"first", "second"}[side], Label: look.Side(l, state, side), Picture: ui.Swatch(look.Emblem(state, side)),
			Chosen: chosen == side, OnChoose: func(app.Context) { choose(side) },
		})
	}
	return ui.Segments(title, choices...)
}
