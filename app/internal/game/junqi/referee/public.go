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
	l, d := s.L, s.desk
	begun, over, takeBack := d.game.count() > 0, d.game.over(), l.T("referee.take-back")
	if d.game.ended {
		takeBack = l.T("referee.play-on")
	}
	return app.Div().Class("stack step").Body(
		s.card(),
		ui.When(d.judgedElsewhere() && !d.game.ended, s.elsewhere),
		ui.When(d.game.opened && !d.showsLog, func() app.UI { return ui.Notice(ui.Warning, l.T("referee.was-opened")) }),
		ui.When(!over, func() app.UI { return ui.Row(s.attack(junqi.Red), s.attack(junqi.Blue)).Class("attacks") }),
		ui.When(over, s.afterwards),
		ui.When(d.showsLog, func() app.UI { return s.log(d.game.referee.Log()) }),
		ui.When(!begun && !over, func() app.UI {
			return &ui.Switch{
				Name: "mines-fall", Label: l.T("mode.mines-fall"), On: d.game.referee.MinesFall,
				OnChange: func(_ app.Context, on bool) { d.setMinesFall(on) },
			}
		}),
		ui.When(begun, func() app.UI {
			return ui.Row(
				&ui.Button{Label: takeBack, Icon: ui.IconUndo, Action: "take-back", OnClick: s.on(d.takeBack)},
				ui.When(!over, func() app.UI {
					return &ui.Button{Label: l.T("referee.end"), Icon: ui.IconFlag, Action: "end", OnClick: func(app.Context) { d.asksToEnd = true }}
				}),
			).Class("even")
		}),
		s.bringBackButton(),
		app.P().Class("muted").Body(app.A().Attr("href", nav.To(guide.Path).String()).Text(l.T("playing.rules"))),
		ui.When(d.asksToEnd, s.endDialog),
	)
}

func (s *Screen) attack(colour junqi.Colour) app.UI {
	return &ui.Button{
		Label: s.L.T("referee.attacks", look.Army(s.L, colour)), Action: colour.String() + "-attacks",
		OnClick: s.on(func() { s.desk.begin(colour) }),
	}
}

func (s *Screen) bringBackButton() app.UI {
	earlier, ok := s.desk.game.undoable()
	label := s.L.T("referee.restore")
	if earlier.NewGame {
		label = s.L.T("referee.restore-game")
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

func (s *Screen) log(log []junqi.Collision) app.UI {
	l := s.L
	var rows []app.UI
	for _, c := range log {
		call := s.desk.game.referee.Call(c)
		_, sentence := s.leaves(call)
		rows = append(rows, app.Li().Body(
			fighter(look.Tile(l, c.Attacker, c.Colour), call.Falls[c.Colour]),
			ui.IconArrow.UI(),
			fighter(look.Tile(l, c.Defender, c.Colour.Other()), call.Falls[c.Colour.Other()]),
			app.P().Text(l.T("referee.logged", look.Army(l, c.Colour), look.PieceName(l, c.Attacker), look.PieceName(l, c.Defender), sentence)),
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
