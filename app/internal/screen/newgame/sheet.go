package newgame

import (
	"html"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

func (s *Screen) sheet() app.UI {
	f, l := s.c.Form, s.L
	start, players, err := f.plan() // the seats' names may depend on the rules
	if err != nil {
		start = Blank(s.Game).Start()
		players = f.players(start.Seating().Sides)
	}
	if f.Part.Preparer != nil {
		f.Part.Preparer.Seat(players.People())
	}
	return app.Div().Class("new-game").Body(
		app.Div().Class("new-game-about").Body(
			screen.Art(s.Game, s.Game.Art()),
			app.H2().Text(s.Game.Title(l)),
			app.P().Class("muted").Text(l.T("about."+s.Game.Rules.Name)),
		),
		app.Div().Class("new-game-head").Body(
			app.H2().Text(l.T("play.new")),
			&ui.Button{Label: l.T("ui.close"), Icon: ui.IconClose, IconOnly: true, Action: "close", OnClick: s.close},
		),
		app.Div().Class("new-game-fields").Body(
			s.opponent(len(players)),
			ui.When(!f.People, s.levels),
			ui.When(!f.People, func() app.UI { return s.seats(s.Game.Seats(l, start)) }),
			ui.When(players.Partners(start.Seating().Sides) != nil, s.partner),
			ui.Slot(f.Part.Fields(l)...),
			s.clock(),
		),
		app.Div().Class("new-game-start").Body(
			ui.Problem(l, f.Problem),
			&ui.Button{Label: l.T("friends.invite"), Icon: ui.IconLink, Action: "invite", OnClick: func(app.Context) { s.c.Invite(platform.SiteRelay()) }},
			&ui.Button{Label: l.T("play.start"), Icon: ui.IconPlay, Primary: true, Action: "start", OnClick: s.submit},
		),
	)
}

func (s *Screen) opponent(seats int) app.UI {
	f := s.c.Form
	return ui.Group(s.L.T("play.opponent"),
		&ui.Choice{
			Hook: "opponent", Value: "computer", Label: s.L.T("sheet.computer"), Picture: ui.IconComputer.Markup(),
			Chosen: !f.People, OnChoose: func(app.Context) { f.People = false },
		},
		&ui.Choice{
			Hook: "opponent", Value: "people", Label: screen.People(s.L, seats), Picture: ui.IconPeople.Markup(),
			Chosen: f.People, OnChoose: func(app.Context) { f.People = true },
		},
	).Class("segments")
}

// seats chooses the user's seat or, at a larger table, a person or a computer for each.
func (s *Screen) seats(figures []page.Figure) app.UI {
	f, l := s.c.Form, s.L
	if len(figures) == 2 {
		return screen.FigureChoice(l.T("play.your-side"), "side", figures, &f.Seat)
	}
	var choices []app.UI
	for i, player := range f.seated(len(figures)) {
		seat, isPerson, label := game.Seat(i), !player.IsComputer(), l.T("sheet.computer")
		if isPerson {
			label = l.T("sheet.person")
		}
		choices = append(choices, &ui.Choice{
			Hook: "person", Value: saved.SeatName(seat), Class: "seat-choice", Label: label, Chosen: isPerson,
			Picture:  `<b>` + ui.Swatch(figures[i].Swatch) + html.EscapeString(figures[i].Name) + `</b>`,
			OnChoose: func(app.Context) { f.toggle(seat, len(figures)) },
		})
	}
	return ui.Group(l.T("sheet.seats"), choices...).Class("seat-choices")
}

func (s *Screen) levels() app.UI {
	f := s.c.Form
	var choices []app.UI
	for level := 1; level <= len(s.Game.Computer.Levels); level++ {
		number := strconv.Itoa(level)
		choices = append(choices, &ui.Choice{
			Hook: "level", Value: number, Label: number, Spoken: s.L.T("sheet.level-named", level, s.Game.LevelName(s.L, level)),
			Chosen: f.Level == level, OnChoose: func(app.Context) { f.Level = level },
		})
	}
	return app.Div().Class("levels").Body(
		ui.Group(s.L.T("sheet.level"), choices...),
		app.P().Class("level-note").Aria("live", "polite").Body(
			app.Strong().Text(s.L.T("sheet.level-named", f.Level, s.Game.LevelName(s.L, f.Level))),
			app.Span().Text(s.Game.LevelNote(s.L, f.Level)),
		),
	)
}

// partner chooses the level of the computer on the user's side.
func (s *Screen) partner() app.UI {
	f := s.c.Form
	return screen.LevelSelect(s.Visit, "partner", s.L.T("seat.partner"), s.L.T("sheet.same-level"), f.Partner, func(level int) { f.Partner = level })
}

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
		ui.When(f.Clock.Kind != ownClock && err == nil && !control.IsZero(), func() app.UI {
			return app.P().Class("muted rule-note").Text(s.L.T("sheet.clock-note", int(control.Base.Minutes()), int(control.Increment.Seconds())))
		}),
	)
}

// reveal scrolls just so far that an element is in view.
func reveal(selector string) {
	if element := app.Window().Get("document").Call("querySelector", selector); element.Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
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
