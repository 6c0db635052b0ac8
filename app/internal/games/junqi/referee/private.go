package referee

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// choice is where one player, unseen, says which piece is theirs.
func (s *Screen) choice(colour junqi.Colour) app.UI {
	l, d, army := s.L, s.desk, look.Army(s.L, colour)
	title, confirm := l.T("referee.pick-attacker", army), l.T("referee.hide")
	if d.step == defending {
		title, confirm = l.T("referee.pick-defender", army), l.T("referee.judge")
	}
	var pieces []app.UI
	for _, k := range d.order {
		kind := junqi.Kind(k)
		pieces = append(pieces, &ui.Choice{
			Hook: "kind", Value: kind.String(), Class: "kind-choice",
			Picture: look.Tile(l, kind, colour), Label: look.KindLabel(l, kind), Spoken: look.KindSpoken(l, kind, look.KindLabel(l, kind)),
			Chosen:   d.chosen != nil && *d.chosen == kind,
			OnChoose: func(app.Context) { d.choose(kind) },
		})
	}
	// The remark is not a live region, which a screen reader would say aloud unasked.
	remark := app.P().Class("remark").Text(l.T("referee.private"))
	if d.refused() {
		remark.Class("refusal").Text(l.T("referee.immobile"))
		confirm = l.T("referee.pick-again")
	}
	return app.Div().Class("stack step").Body(
		app.Div().Body(heading(title), remark),
		ui.Group(title, pieces...).Class("kinds"),
		s.footer(&ui.Button{Label: confirm, Primary: true, Action: "confirm", Disabled: d.chosen == nil || d.refused(), OnClick: s.on(d.confirm)}),
	)
}

// cover stands between the two choices, while the phone changes hands. Whoever lifts it
// says thereby which of the attacker's enemies is attacked.
func (s *Screen) cover(attacker junqi.Colour) app.UI {
	l, defenders := s.L, s.desk.defenders(attacker)
	title := l.T("referee.pass-on")
	var backs, buttons []app.UI
	for _, defender := range defenders {
		lift := &ui.Button{
			Label: l.T("referee.i-am", look.Army(l, defender)), Primary: true, Action: "uncover-" + defender.String(),
			OnClick: s.on(func() { s.desk.uncover(defender) }),
		}
		if len(defenders) == 1 {
			title, lift.Action = l.T("referee.pass", look.Army(l, defender)), "uncover"
		}
		backs, buttons = append(backs, app.Raw(look.TileBack(defender))), append(buttons, lift)
	}
	return app.Div().Class("stack step").Body(
		app.Div().Class("ruling cover").Body(
			sideBySide(backs),
			heading(title),
			app.P().Class("muted").Text(l.T("referee.covered", look.Army(l, attacker))),
		),
		s.footer(ui.Slot(buttons...)),
	)
}

func (s *Screen) footer(next app.UI) app.UI {
	return ui.Row(
		&ui.Button{Label: s.L.T("ui.cancel"), Action: "cancel", OnClick: s.on(s.desk.cancel)},
		next,
	).Class("footer")
}
