package newgame

import (
	"html"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/table"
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
			ui.When(s.Game.Has(page.Rules), func() app.UI {
				return ui.Link(nav.To(s.Game.Path(page.Rules)).With("back", s.Route.String()).String(), ui.IconInfo, l.T("playing.rules"), "rules")
			}),
			&ui.Button{Label: l.T("ui.close"), Icon: ui.IconClose, IconOnly: true, Action: "close", OnClick: s.close},
		),
		app.Div().Class("new-game-fields").Body(
			s.opponent(len(players)),
			ui.When(!f.People, s.levels),
			ui.When(!f.People, func() app.UI { return s.seats(s.Game.Seats(l, start)) }),
			ui.When(len(players.People()) > 1, func() app.UI { return s.names(s.Game.Seats(l, start), players) }),
			ui.When(players.Partners(start.Seating().Sides) != nil, s.partner),
			ui.Slot(f.Part.Fields(l)...),
			s.more(),
		),
		app.Div().Class("new-game-start").Body(
			ui.When(!f.clockIsAtFault(), func() app.UI { return ui.Problem(l, f.Problem) }),
			&ui.Button{Label: l.T("friends.invite"), Icon: ui.IconLink, Action: "invite", OnClick: s.invite},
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
	even := s.Game.EvenLevel(f.Standing)
	var choices []app.UI
	for level := 1; level <= len(s.Game.Computer.Levels); level++ {
		number := strconv.Itoa(level)
		choices = append(choices, &ui.Choice{
			Hook: "level", Value: number, Label: number, Spoken: s.L.T("sheet.level-named", level, s.Game.LevelName(s.L, level)),
			Chosen: f.Level == level, Class: ui.ClassIf(level == even, "suggested"), OnChoose: func(app.Context) { f.ChooseLevel(level) },
		})
	}
	return app.Div().Class("levels").Body(
		ui.Group(s.L.T("sheet.level"), choices...),
		app.P().Class("level-note").Aria("live", "polite").Body(
			app.Strong().Text(s.L.T("sheet.level-named", f.Level, s.Game.LevelName(s.L, f.Level))),
			app.Span().Text(s.Game.LevelNote(s.L, f.Level)),
		),
		ui.When(even > 0, func() app.UI {
			rank := screen.RankName(s.L, f.Standing.Rank())
			return app.P().Class("suggestion").DataSet("suggested-level", even).Text(s.L.T("sheet.suggested", even, rank, f.Standing.Points()))
		}),
	)
}

// partner chooses the level of the computer on the user's side.
func (s *Screen) partner() app.UI {
	f := s.c.Form
	return screen.LevelSelect(s.Visit, "partner", s.L.T("seat.partner"), s.L.T("sheet.same-level"), f.Partner, func(level int) { f.Partner = level })
}

// names takes a name for each seat of a person.
func (s *Screen) names(figures []page.Figure, players table.Players) app.UI {
	f := s.c.Form
	var fields []app.UI
	for i, figure := range figures {
		seat := game.Seat(i)
		fields = append(fields, ui.When(!players[seat].IsComputer(), func() app.UI {
			return &ui.TextField{
				Name: "name-" + saved.SeatName(seat), Label: figure.Name, Placeholder: s.L.T("sheet.name"), Value: f.name(seat),
				Longest: remote.LongestName, WhileTyping: true, OnChange: func(_ app.Context, name string) { f.setName(seat, name) },
			}
		}))
	}
	return app.Div().Class("names").Body(fields...)
}

// more folds away what few people need. Its title names each unusual choice in it.
func (s *Screen) more() app.UI {
	f := s.c.Form
	var fields []app.UI
	var unusual []string
	if f.Part.Folded != nil {
		fields, unusual = f.Part.Folded(s.L)
	}
	if f.Clock.Kind != noClock {
		unusual = append(unusual, s.L.T("sheet.clock")+" "+f.Clock.String())
	}
	title := s.L.T("sheet.more")
	if len(unusual) > 0 {
		title = s.L.T("sheet.more-with", strings.Join(unusual, " · "))
	}
	return app.Div().OnClick(s.revealOptions).Body(ui.Fold("options", title, ui.Slot(fields...), s.clock(), screen.PictureTaker(s.Visit)))
}

// revealOptions brings the folded fields into view as they open.
func (s *Screen) revealOptions(ctx app.Context, e app.Event) {
	if e.Get("target").Get("tagName").String() == "SUMMARY" {
		ui.After(ctx, time.Millisecond, func(app.Context) { reveal(".new-game .fold") })
	}
}

// reveal scrolls just so far that an element is in view, and opens any fold around it.
func reveal(selector string) {
	element := app.Window().Get("document").Call("querySelector", selector)
	if !element.Truthy() {
		return
	}
	if fold := element.Get("parentElement").Call("closest", "details"); fold.Truthy() {
		fold.Set("open", true)
	}
	element.Call("scrollIntoView", map[string]any{"block": "nearest"})
}
