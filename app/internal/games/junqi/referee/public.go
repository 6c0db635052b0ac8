package referee

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// rest is what all the players see between collisions.
func (s *Screen) rest() app.UI {
	l, d := s.L, s.desk
	begun, over := d.game.count() > 0, d.game.over()
	withdraws := !over && !d.game.referee.Fates().IsDuel()
	return app.Div().Class("stack step", ui.ClassIf(!d.game.referee.Fates().IsDuel(), "of-four")).Body(
		s.card(),
		ui.When(d.judgedElsewhere() && !d.game.ended, s.elsewhere),
		ui.When(d.game.opened && !d.showsLog, func() app.UI { return ui.Notice(ui.Warning, l.T("referee.was-opened")) }),
		ui.When(!over, s.attacks),
		ui.When(over, s.afterwards),
		ui.When(d.showsLog, s.log),
		ui.When(!begun && !over, func() app.UI { return look.HouseRule(l, d.game.referee.Rules().MinesFall, d.setMinesFall) }),
		ui.When(begun || withdraws, func() app.UI {
			return ui.Row(
				ui.When(begun, s.takeBackButton),
				ui.When(withdraws, func() app.UI {
					return &ui.Button{Label: l.T("referee.withdraw"), Action: "withdraw", OnClick: func(app.Context) { d.asksWhoIsOut = true }}
				}),
				ui.When(begun && !over, func() app.UI {
					return &ui.Button{Label: l.T("referee.end"), Icon: ui.IconFlag, Action: "end", OnClick: func(app.Context) { d.asksToEnd = true }}
				}),
			).Class("even referee-tools")
		}),
		s.bringBackButton(),
		app.P().Class("muted").Body(app.A().Attr("href", nav.To(s.Game.Path(page.Rules)).String()).Text(l.T("playing.rules"))),
		ui.When(d.asksToEnd, s.endDialog),
		ui.When(d.asksWhoIsOut, s.withdrawDialog),
	)
}

// attacks has a button for each army. That of one that is out stays, so that the others do not move.
func (s *Screen) attacks() app.UI {
	var buttons []app.UI
	fates := s.desk.game.referee.Fates()
	for _, a := range fates.Seats() {
		label := "referee.attacks"
		if fates[a] != junqi.Playing {
			label = "referee.is-out"
		}
		buttons = append(buttons, &ui.Button{
			Label: s.L.T(label, look.Army(s.L, a)), Action: a.String() + "-attacks", Disabled: fates[a] != junqi.Playing,
			OnClick: s.on(func() { s.desk.begin(a) }),
		})
	}
	return ui.Row(buttons...).Class("attacks")
}

func (s *Screen) takeBackButton() app.UI {
	label := s.L.T("referee.play-on")
	if !s.desk.game.ended {
		label = s.L.T("referee.take-back", s.entryName(s.desk.toTakeBack()))
	}
	return &ui.Button{Label: label, Icon: ui.IconUndo, Action: "take-back", OnClick: s.on(s.desk.takeBack)}
}

func (s *Screen) bringBackButton() app.UI {
	_, ok := s.desk.game.undoable()
	label := s.L.T("referee.restore-game")
	if gone, isRuling := s.desk.game.lastTakenBack(); isRuling {
		label = s.L.T("referee.restore", s.entryName(gone))
	}
	return ui.When(ok, func() app.UI { return &ui.Button{Label: label, Action: "restore", OnClick: s.on(s.desk.bringBack)} })
}

// afterwards offers the log, but does not show it: the last tap may have been a slip.
func (s *Screen) afterwards() app.UI {
	d := s.desk
	return ui.Row(
		&ui.Button{Label: s.L.T("referee.show-log"), Icon: ui.IconList, Action: "log", Disabled: d.showsLog, OnClick: func(app.Context) { d.openLog() }},
		&ui.Button{Label: s.L.T("play.new"), Icon: ui.IconPlus, Primary: true, Action: "new", OnClick: s.on(d.newGame)},
	).Class("even")
}

func (s *Screen) log() app.UI {
	l, whole := s.L, s.desk.game.referee
	var rows []app.UI
	so := anew(whole)
	for _, c := range whole.Log() {
		so, _ = so.Judge(c) // it has taken each of them before
		call := so.Last()
		_, sentence := s.leaves(call)
		if c.Defender == junqi.Nobody {
			rows = append(rows, app.Li().Body(fighter(look.TileBack(c.Attacker), true), app.P().Text(sentence)))
			continue
		}
		defender := look.PieceName(l, c.Defends)
		logged := "referee.logged"
		if !so.Fates().IsDuel() {
			logged, defender = "referee.logged-four", l.T("army.piece", look.Army(l, c.Defender), defender)
		}
		rows = append(rows, app.Li().Body(
			fighter(look.Tile(l, c.Attacks, c.Attacker), call.Falls[c.Attacker]),
			ui.IconArrow.UI(),
			fighter(look.Tile(l, c.Defends, c.Defender), call.Falls[c.Defender]),
			app.P().Text(l.T(logged, look.Army(l, c.Attacker), look.PieceName(l, c.Attacks), defender, sentence)),
		))
	}
	return app.Ol().Class("collision-log").Aria("label", l.T("referee.log")).Body(rows...)
}

func (s *Screen) endDialog() app.UI {
	return &ui.Dialog{L: s.L, Title: s.L.T("referee.end"), OnClose: func(app.Context) { s.desk.asksToEnd = false }, Content: func() []app.UI {
		return []app.UI{
			app.P().Text(s.L.T("referee.end-why")),
			&ui.Button{Label: s.L.T("referee.end-agreed"), Primary: true, Action: "end-agreed", OnClick: s.on(s.desk.end)},
		}
	}}
}

func (s *Screen) withdrawDialog() app.UI {
	return &ui.Dialog{L: s.L, Title: s.L.T("referee.withdraw"), OnClose: func(app.Context) { s.desk.asksWhoIsOut = false }, Content: func() []app.UI {
		content := []app.UI{app.P().Text(s.L.T("referee.withdraw-why"))}
		for _, a := range s.desk.game.referee.Fates().Playing() {
			content = append(content, &ui.Button{
				Label: s.L.T("referee.is-out", look.Army(s.L, a)), Action: a.String() + "-withdraws", OnClick: s.on(func() { s.desk.withdraw(a) }),
			})
		}
		return content
	}}
}
