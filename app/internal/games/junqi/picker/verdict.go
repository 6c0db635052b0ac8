package picker

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/screen/verdict"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// judgeCollision gives a verdict that has no View: collision draws it.
func judgeCollision(l i18n.Lang, attacker, defender junqi.Kind) verdict.Verdict {
	ruling := junqi.Fight(attacker, defender)
	a, d := look.PieceName(l, attacker), look.PieceName(l, defender)
	sentence := [...]string{
		junqi.CannotMove:   "collision.cannot-move",
		junqi.FlagTaken:    "collision.flag-taken",
		junqi.AttackerWins: "collision.attacker-wins",
		junqi.DefenderWins: "collision.defender-wins",
		junqi.BothFall:     "collision.both-fall",
	}[ruling.Outcome]
	return verdict.Verdict{
		Answer:   ruling.Outcome.String(),
		Sentence: l.T(sentence, a, d),
		Detail:   l.T(reason(ruling), a, d),
		Decisive: ruling.Outcome != junqi.CannotMove,
	}
}

// reason returns the key of the message that says why a ruling holds.
func reason(r junqi.Ruling) string {
	switch {
	case r.Rule == junqi.ImmobileRule:
		return "collision.why-immobile"
	case r.Rule == junqi.FlagRule && r.AttackerFalls:
		return "collision.why-flag-bombed"
	case r.Rule == junqi.FlagRule:
		return "collision.why-flag"
	case r.Rule == junqi.BombRule:
		return "collision.why-bomb"
	case r.Rule == junqi.MineRule && r.DefenderFalls:
		return "collision.why-mine-cleared"
	case r.Rule == junqi.MineRule:
		return "collision.why-mine"
	case r.Outcome == junqi.BothFall:
		return "collision.why-equal"
	case r.Outcome == junqi.AttackerWins:
		return "collision.why-higher"
	}
	return "collision.why-lower"
}

// collision draws two pieces face to face and crosses out those that leave the
// board. A nil piece is one that has not been chosen.
func collision(l i18n.Lang, attacker, defender *junqi.Kind) app.UI {
	var ruling junqi.Ruling
	judged := attacker != nil && defender != nil
	if judged {
		ruling = junqi.Fight(*attacker, *defender)
	}
	fighter := func(k *junqi.Kind, side game.Side, role string, falls bool) app.UI {
		figure := app.Div().Class("fighter").DataSet("falls", falls)
		tile, name, fate := `<span class="tile vacant" aria-hidden="true">?</span>`, role, ""
		if k != nil {
			tile, name = look.Tile(l, *k, junqi.Colour(side)), look.PieceName(l, *k)
		}
		switch {
		case falls:
			fate = l.T("collision.leaves")
		case judged:
			fate = l.T("collision.stays")
		}
		return figure.Body(
			app.Div().Class("fighter-tile").Body(app.Raw(tile)),
			app.P().Body(app.Span().Text(name), app.Strong().Text(fate)),
		)
	}
	return app.Div().Class("collision").Body(
		fighter(attacker, game.First, l.T("collision.attacker"), ruling.AttackerFalls),
		ui.IconArrow.UI(),
		fighter(defender, game.Second, l.T("collision.defender"), ruling.DefenderFalls),
	)
}
