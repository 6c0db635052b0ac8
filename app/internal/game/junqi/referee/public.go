package referee

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/game/junqi/guide"
	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// rest is what both players see between collisions.
func (s *Screen) rest() app.UI {
	l, log, over := s.L, s.game.referee.Log(), s.game.over()
	takeBack := l.T("referee.take-back")
	if s.game.doc.Data.Ended {
		takeBack = l.T("referee.play-on")
	}
	return app.Div().Class("stack step").Body(
		s.card(log),
		ui.When(s.game.doc.Data.Opened && !s.showsLog, func() app.UI { return ui.Notice(ui.Warning, l.T("referee.was-opened")) }),
		ui.When(!over, func() app.UI { return ui.Row(s.attack(junqi.Red), s.attack(junqi.Blue)).Class("attacks") }),
		ui.When(over, s.afterwards),
		ui.When(s.showsLog, func() app.UI { return s.log(log) }),
		ui.When(len(log) == 0 && !over, func() app.UI {
			return &ui.Switch{
				Name: "mines-fall", Label: l.T("mode.mines-fall"), On: s.game.referee.MinesFall,
				OnChange: func(_ app.Context, on bool) { s.game.restart(on) },
			}
		}),
		ui.When(len(log) > 0, func() app.UI {
			return ui.Row(
				&ui.Button{Label: takeBack, Icon: ui.IconUndo, Action: "take-back", OnClick: s.takeBack},
				ui.When(!over, func() app.UI {
					return &ui.Button{Label: l.T("referee.end"), Icon: ui.IconFlag, Action: "end", OnClick: func(app.Context) { s.asksToEnd = true }}
				}),
			).Class("even")
		}),
		ui.When(s.restore != nil, func() app.UI {
			restore := s.restore
			return &ui.Button{Label: l.T("referee.restore"), Action: "restore", OnClick: func(app.Context) {
				restore()
				s.enter(resting)
			}}
		}),
		app.P().Class("muted").Body(app.A().Attr("href", nav.To(guide.Path).String()).Text(l.T("playing.rules"))),
		ui.When(s.asksToEnd, s.endDialog),
	)
}

func (s *Screen) attack(colour junqi.Colour) app.UI {
	return &ui.Button{
		Label: s.L.T("referee.attacks", look.Army(s.L, colour)), Action: colour.String() + "-attacks",
		OnClick: func(app.Context) { s.begin(colour) },
	}
}

// card holds the last ruling, or whatever else both need to be told.
func (s *Screen) card(log []junqi.Collision) app.UI {
	l := s.L
	note := func(title, text string) app.UI {
		return app.Div().Class("ruling").Body(
			app.Div().Class("pair").Body(app.Raw(look.TileBack(junqi.Red)), app.Raw(look.TileBack(junqi.Blue))),
			heading(title), app.P().Class("muted").Text(text))
	}
	var card app.UI
	switch {
	case s.game.doc.Data.Ended:
		card = note(l.T("referee.ended"), l.T("referee.count", len(log)))
	case s.tookBack:
		card = note(l.T("referee.taken-back"), l.T("referee.count", len(log)))
	case len(log) == 0:
		card = note(l.T("referee.welcome"), l.T("referee.how"))
	default:
		last := log[len(log)-1]
		return ui.Slot(ui.Slot(), s.ruling(len(log), last.Colour, s.game.referee.Call(last)))
	}
	return ui.Slot(card)
}

// ruling says a call as a human referee would. It is given no piece to give away.
func (s *Screen) ruling(number int, attacker junqi.Colour, call junqi.Call) app.UI {
	l, result := s.L, s.game.referee.Result()
	if call.FlagTaken {
		call.Falls[attacker] = false // that would give a bomb away, and the ruling may yet be taken back
	}
	code, sentence := s.leaves(call)
	var tiles, orders []app.UI
	for colour := range junqi.Colour(2) {
		tiles = append(tiles, fighter(look.TileBack(colour), call.Falls[colour]))
		if call.ShowsFlag[colour] && !result.Over {
			orders = append(orders, app.P().Class("order").DataSet("shows-flag", colour.String()).Body(
				ui.IconFlag.UI(), app.Span().Text(l.T("referee.show-flag", look.Army(l, colour)))))
		}
	}
	card := app.Div().Class("ruling").DataSet("ruling", code)
	switch winner := junqi.Colour(result.Winner); {
	case result.Drawn:
		card.DataSet("result", "draw")
		orders = append(orders, app.P().Class("order").Text(l.T("referee.drawn")))
	case call.FlagTaken:
		card.DataSet("result", winner.String())
		sentence = l.T("referee.flag-taken", look.Army(l, winner))
	case result.Over:
		card.DataSet("result", winner.String())
		orders = append(orders, app.P().Class("order").Text(l.T("referee.spent", look.Army(l, winner), look.Army(l, winner.Other()))))
	}
	return card.Body(
		app.P().Class("muted").Text(l.T("referee.number", number, look.Army(l, attacker))),
		app.Div().Class("pair").Body(tiles...),
		app.H2().TabIndex(-1).Aria("describedby", "orders").Text(sentence),
		app.Div().ID("orders").Class("stack").Body(orders...),
	)
}

// leaves says whose piece leaves the board, for scripts and in words.
func (s *Screen) leaves(call junqi.Call) (code, sentence string) {
	for colour := range junqi.Colour(2) {
		if !call.Falls[colour.Other()] {
			return colour.String(), s.L.T("referee.leaves", look.Army(s.L, colour))
		}
	}
	return "both", s.L.T("referee.both-leave")
}

func fighter(tile string, falls bool) app.UI { return app.Raw(look.Fighter(tile, falls)) }

// afterwards offers the log, but does not show it: the last tap may have been a slip.
func (s *Screen) afterwards() app.UI {
	return ui.Row(
		&ui.Button{Label: s.L.T("referee.show-log"), Icon: ui.IconList, Action: "log", Disabled: s.showsLog, OnClick: func(app.Context) {
			if s.showsLog = s.game.over(); s.showsLog {
				s.game.noteOpened()
			}
		}},
		&ui.Button{Label: s.L.T("play.new"), Icon: ui.IconPlus, Primary: true, Action: "new", OnClick: s.newGame},
	).Class("even")
}

func (s *Screen) log(log []junqi.Collision) app.UI {
	l := s.L
	var rows []app.UI
	for _, c := range log {
		call := s.game.referee.Call(c)
		_, sentence := s.leaves(call)
		rows = append(rows, app.Li().Body(
			fighter(look.Tile(c.Attacker, c.Colour), call.Falls[c.Colour]),
			ui.IconArrow.UI(),
			fighter(look.Tile(c.Defender, c.Colour.Other()), call.Falls[c.Colour.Other()]),
			app.P().Text(l.T("referee.logged", look.Army(l, c.Colour), look.PieceName(l, c.Attacker), look.PieceName(l, c.Defender), sentence)),
		))
	}
	return app.Ol().Class("collision-log").Aria("label", l.T("referee.log")).Body(rows...)
}

func (s *Screen) endDialog() app.UI {
	return &ui.Dialog{L: s.L, Title: s.L.T("referee.end"), OnClose: func(app.Context) { s.asksToEnd = false }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(s.L.T("referee.end-why")),
			&ui.Button{Label: s.L.T("referee.end-agreed"), Primary: true, Action: "end-agreed", OnClick: func(app.Context) {
				s.game.end()
				s.enter(resting)
			}},
		}
	}}
}
