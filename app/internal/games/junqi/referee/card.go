package referee

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// card holds a ruling, or whatever else everybody needs to be told.
func (s *Screen) card() app.UI {
	l, d := s.L, s.desk
	count := l.T("referee.count", collisions(d.game.referee.Log()))
	gone, hasTakenBack := d.game.lastTakenBack()
	var note app.UI
	switch {
	case d.game.ended:
		note = s.note(l.T("referee.ended"), count)
	case d.card == takenBack && hasTakenBack:
		note = s.note(l.T("referee.taken-back", s.entryName(gone)), l.T("referee.it-was", s.number(gone.Log()), s.sentence(gone), count))
	case d.game.count() == 0 && d.told.Fates().IsDuel():
		note = s.note(l.T("referee.welcome"), l.T("referee.how"))
	case d.game.count() == 0:
		note = s.note(l.T("referee.welcome"), l.T("referee.how-four"))
	case d.card == noRuling:
		note = app.Div().Class("ruling").DataSet("unjudged", true).Body(
			heading(l.T("referee.unjudged")), app.P().Class("muted").Text(l.T("referee.unjudged-how")), s.lastRulingButton())
	default:
		title := ui.Slot(
			ui.When(d.card == lastRuling, func() app.UI { return app.P().Class("earlier").Text(l.T("referee.earlier")) }),
			app.P().Class("muted").Text(s.number(d.told.Log())),
		)
		return ui.Slot(ui.Slot(), s.ruling(title, d.told))
	}
	return ui.Slot(note)
}

func (s *Screen) note(title, text string) app.UI {
	var backs []app.UI
	for _, a := range s.desk.game.referee.Fates().Playing() {
		backs = append(backs, app.Raw(look.TileBack(a)))
	}
	return app.Div().Class("ruling").Body(sideBySide(backs), heading(title), app.P().Class("muted").Text(text))
}

// collisions counts those entries of a log that are no withdrawals.
func collisions(log []junqi.Collision) (n int) {
	for _, c := range log {
		if c.Defender != junqi.Nobody {
			n++
		}
	}
	return n
}

// number names the last entry of a log.
func (s *Screen) number(log []junqi.Collision) string {
	last := log[len(log)-1]
	if last.Defender == junqi.Nobody {
		return s.L.T("referee.withdrawn", look.Army(s.L, last.Attacker))
	}
	return s.L.T("referee.number", collisions(log), look.Army(s.L, last.Attacker))
}

// entryName names the last entry of a referee's log, within a sentence.
func (s *Screen) entryName(r junqi.Referee) string {
	if last := lastEntry(r); last.Defender == junqi.Nobody {
		return s.L.T("referee.exit-of", look.Army(s.L, last.Attacker))
	}
	return s.L.T("referee.collision", collisions(r.Log()))
}

func lastEntry(r junqi.Referee) junqi.Collision {
	log := r.Log()
	return log[len(log)-1]
}

func (s *Screen) lastRulingButton() app.UI {
	return &ui.Button{Label: s.L.T("referee.show-last"), Action: "last-ruling", OnClick: s.on(s.desk.showLastRuling)}
}

// elsewhere tells of another tab's ruling, which must not take the place of this tab's.
func (s *Screen) elsewhere() app.UI {
	text := s.L.T("referee.elsewhere", s.number(s.desk.game.referee.Log()))
	return ui.Notice(ui.Info, text, ui.When(s.desk.card != noRuling, s.lastRulingButton))
}

// lastCall returns a referee's last call as all may hear it, and whether a flag was taken.
func lastCall(r junqi.Referee) (call junqi.Call, takesFlag bool) {
	last, call := lastEntry(r), r.Last()
	takesFlag = last.Defender != junqi.Nobody && call.Out[last.Defender] == junqi.LostFlag
	if takesFlag && r.Result().Over {
		call.Falls[last.Attacker] = false // that would give a bomb away, and the ruling may yet be taken back
	}
	return call, takesFlag
}

// sentence says a referee's last call as a human referee would.
func (s *Screen) sentence(r junqi.Referee) string {
	l, last := s.L, lastEntry(r)
	call, takesFlag := lastCall(r)
	switch {
	case takesFlag && r.Fates().IsDuel():
		return l.T("referee.flag-taken", look.Army(l, last.Attacker))
	case takesFlag && !call.Falls[last.Attacker]:
		return l.T("referee.takes-flag", look.Army(l, last.Attacker), look.Army(l, last.Defender))
	}
	_, sentence := s.leaves(call)
	return sentence
}

// ruling shows a referee's last call. It reads no piece that it could give away.
func (s *Screen) ruling(title app.UI, r junqi.Referee) app.UI {
	attacker, defender, result := lastEntry(r).Attacker, lastEntry(r).Defender, r.Result()
	call, _ := lastCall(r)
	code, _ := s.leaves(call)
	var tiles []app.UI
	for _, a := range r.Fates().Seats() {
		if a == attacker || a == defender {
			tiles = append(tiles, fighter(look.TileBack(a), call.Falls[a] || defender == junqi.Nobody))
		}
	}
	card := app.Div().Class("ruling").DataSet("ruling", code)
	if result.Drawn {
		card.DataSet("result", "draw")
	} else if result.Over {
		card.DataSet("result", r.Fates().Team(result.Winner)[0].String())
	}
	return card.Body(
		title,
		sideBySide(tiles),
		app.H2().TabIndex(-1).Aria("describedby", "orders").Text(s.sentence(r)),
		app.Div().ID("orders").Class("stack").Body(s.orders(r)...),
	)
}

// orders says who must show a flag, who is out, and who has won.
func (s *Screen) orders(r junqi.Referee) (orders []app.UI) {
	l, call, result, fates := s.L, r.Last(), r.Result(), r.Fates()
	order := func(text string) app.HTMLP { return app.P().Class("order").Text(text) }
	for _, a := range fates.Seats() {
		switch {
		case result.Over:
		case call.Out[a] != junqi.Playing:
			orders = append(orders, order(l.T("referee.out."+call.Out[a].String(), look.Army(l, a))).DataSet("out", a.String()))
		case call.ShowsFlag[a]:
			orders = append(orders, app.P().Class("order").DataSet("shows-flag", a.String()).Body(
				ui.IconFlag.UI(), app.Span().Text(l.T("referee.show-flag", look.Army(l, a)))))
		}
	}
	switch {
	case result.Drawn:
		return append(orders, order(l.T("referee.drawn")))
	case result.Over && !r.Fates().IsDuel():
		return append(orders, order(l.T("jgs.won", fates.Name(result.Winner), fates.Why(result))))
	case result.Over && !slices.Contains(call.Out[:], junqi.LostFlag):
		return append(orders, order(l.T("referee.spent", fates.Name(result.Winner), fates.Name(result.Winner.Other()))))
	}
	return orders
}

// leaves says what leaves the board, for scripts and in words.
func (s *Screen) leaves(call junqi.Call) (code, sentence string) {
	var fallen []junqi.Colour
	for a := range junqi.Colours {
		if call.Falls[a] {
			fallen = append(fallen, a)
		} else if !call.Collided() && call.Out[a] != junqi.Playing {
			return "out", s.L.T("referee.is-out", look.Army(s.L, a))
		}
	}
	if len(fallen) == 1 {
		return fallen[0].String(), s.L.T("referee.leaves", look.Army(s.L, fallen[0]))
	}
	return "both", s.L.T("referee.both-leave")
}

func fighter(tile string, falls bool) app.UI { return app.Raw(look.Fighter(tile, falls)) }

// sideBySide holds some tiles, which are smaller if they are more than two.
func sideBySide(tiles []app.UI) app.UI {
	return app.Div().Class("pair", ui.ClassIf(len(tiles) > 2, "several")).Body(tiles...)
}
