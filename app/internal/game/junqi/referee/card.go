package referee

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// card holds a ruling, or whatever else both need to be told.
func (s *Screen) card() app.UI {
	l, d := s.L, s.desk
	count := l.T("referee.count", d.game.count())
	var note app.UI
	switch log := d.told.Log(); {
	case d.game.ended:
		note = s.note(l.T("referee.ended"), count)
	case d.card == takenBack:
		note = s.note(l.T("referee.taken-back"), count)
	case d.game.count() == 0:
		note = s.note(l.T("referee.welcome"), l.T("referee.how"))
	case d.card == noRuling:
		note = app.Div().Class("ruling").DataSet("unjudged", true).Body(
			heading(l.T("referee.unjudged")), app.P().Class("muted").Text(l.T("referee.unjudged-how")), s.lastRulingButton())
	default:
		last := log[len(log)-1]
		title := ui.Slot(
			ui.When(d.card == lastRuling, func() app.UI { return app.P().Class("earlier").Text(l.T("referee.earlier")) }),
			app.P().Class("muted").Text(s.number(log)),
		)
		return ui.Slot(ui.Slot(), s.ruling(title, last.Colour, d.told.Call(last), d.told.Result()))
	}
	return ui.Slot(note)
}

func (s *Screen) note(title, text string) app.UI {
	return app.Div().Class("ruling").Body(
		app.Div().Class("pair").Body(app.Raw(look.TileBack(junqi.Red)), app.Raw(look.TileBack(junqi.Blue))),
		heading(title), app.P().Class("muted").Text(text))
}

// number names the last collision of a log.
func (s *Screen) number(log []junqi.Collision) string {
	return s.L.T("referee.number", len(log), look.Army(s.L, log[len(log)-1].Colour))
}

func (s *Screen) lastRulingButton() app.UI {
	return &ui.Button{Label: s.L.T("referee.show-last"), Action: "last-ruling", OnClick: s.on(s.desk.showLastRuling)}
}

// elsewhere tells of another tab's ruling, which must not take the place of this tab's.
func (s *Screen) elsewhere() app.UI {
	text := s.L.T("referee.elsewhere", s.number(s.desk.game.referee.Log()))
	return ui.Notice(ui.Info, text, ui.When(s.desk.card != noRuling, s.lastRulingButton))
}

// ruling says a call as a human referee would. It is given no piece to give away.
func (s *Screen) ruling(title app.UI, attacker junqi.Colour, call junqi.Call, result game.Result) app.UI {
	l := s.L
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
		title,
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
