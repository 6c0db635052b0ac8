package junqi

import (
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/page"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
)

// side names an army, or a team with the colours of both its armies. In flip play
// neither player has a colour until a piece is turned.
func side(l i18n.Lang, view game.View, side game.Side) page.Figure {
	v := view.(junqi.View)
	switch {
	case v.Undecided():
		return page.Figure{Name: [...]string{l.T("army.first"), l.T("army.second")}[side], Swatch: "face-down"}
	case v.Fates.IsDuel():
		return look.Figure(l, v.Seats()[side])
	}
	team := v.Fates.Team(side)
	return page.Figure{Name: l.Cause(v.Fates.Name(side)), Swatch: team[0].String() + "-" + team[1].String()}
}

func seat(l i18n.Lang, view game.View, seat game.Seat) page.Figure {
	v := view.(junqi.View)
	return look.Figure(l, v.Seats()[seat])
}

// modeKeys holds how the keys of the messages about a mode begin.
type modeKeys struct{ name, note, variant string }

var modeKeysOn = map[*junqi.Board]modeKeys{
	junqi.Two:  {"mode.", "mode-note.", "mode."},
	junqi.Four: {"four.mode.", "four.mode-note.", "four.variant."},
}

// variant names the rules of a game.
func variant(l i18n.Lang, view game.View) string {
	rules := view.(junqi.View).Rules
	name := l.T(modeKeysOn[rules.Board].variant + rules.Mode.String())
	if rules.MinesFall {
		return l.T("army.house-rule", name)
	}
	return name
}

func moveName(l i18n.Lang, move string) string {
	if c, fate, leaves := junqi.ParseLeave(move); leaves {
		var fates junqi.Fates
		fates[c] = fate
		return l.Cause(fates.Tell(c))
	}
	if event, ok := strings.CutPrefix(move, game.Event); ok {
		return l.T("four.event." + event)
	}
	return move
}

// explain gives the reason for a hint.
func explain(l i18n.Lang, text string) string {
	reason, err := coach.ParseReason(text)
	if err != nil {
		return ""
	}
	return l.Cause(reason.Sentence())
}

func why(l i18n.Lang, view game.View, r game.Result) string {
	if r.Drawn {
		return ""
	}
	return l.Cause(view.(junqi.View).Fates.Why(r))
}
