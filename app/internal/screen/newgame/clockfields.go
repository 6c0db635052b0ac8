package newgame

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
)

func (s *Screen) clock() app.UI {
	f := s.c.Form
	var choices []app.UI
	for _, kind := range clockKinds() {
		label := kind
		if kind == noClock || kind == ownClock {
			label = s.L.T("sheet.clock." + kind)
		}
		choices = append(choices, &ui.Choice{
			Hook: "clock", Value: kind, Label: label, Chosen: f.Clock.Kind == kind, OnChoose: func(app.Context) {
				f.Clock.Kind, f.Problem = kind, nil
				s.ctx.Defer(func(app.Context) { reveal(".clock-choice") })
			},
		})
	}
	control, err := f.Clock.control()
	return app.Div().Class("clock-choice").Body(
		ui.Segments(s.L.T("sheet.clock"), choices...),
		ui.When(f.Clock.Kind == ownClock, s.ownClock),
		ui.When(f.clockIsAtFault(), func() app.UI { return ui.Problem(s.L, f.Problem) }),
		ui.When(f.Clock.Kind != ownClock && err == nil && !control.IsZero(), func() app.UI {
			return app.P().Class("muted rule-note").Text(s.L.T("sheet.clock-note", int(control.Base.Minutes()), int(control.Increment.Seconds())))
		}),
	)
}

// ownClock marks a field at fault at once, but says why only on Start, when the typing is over.
func (s *Screen) ownClock() app.UI {
	f := s.c.Form
	_, badMinutes := typedControl(f.Clock.Minutes, "")
	_, badIncrement := typedControl("1", f.Clock.Increment)
	field := func(name string, text *string, fault error) app.UI {
		return &ui.NumberField{Name: name, Label: s.L.T("sheet.own." + name), Value: *text, Invalid: fault != nil, OnInput: func(_ app.Context, typed string) {
			*text, f.Problem = typed, nil
		}}
	}
	return app.Div().Class("own-clock").OnKeyDown(s.startOnEnter).Body(
		field("minutes", &f.Clock.Minutes, badMinutes),
		field("increment", &f.Clock.Increment, badIncrement),
	)
}

func (s *Screen) startOnEnter(ctx app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" && !e.Get("isComposing").Truthy() {
		s.submit(ctx)
	}
}
