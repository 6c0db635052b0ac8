// Package look draws Junqi's boards and pieces and puts them into words, for all of its screens.
package look

import (
	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// PieceName names a kind of Junqi piece.
func PieceName(l i18n.Lang, k junqi.Kind) string { return l.T("piece." + k.String()) }

// Army names a Junqi colour.
func Army(l i18n.Lang, c junqi.Colour) string { return l.T("junqi.colour." + c.String()) }

// Figure stands for an army.
func Figure(l i18n.Lang, c junqi.Colour) page.Figure {
	return page.Figure{Name: Army(l, c), Swatch: c.String()}
}

// Side names a player. In flip play neither has a colour until a piece is turned.
func Side(l i18n.Lang, view game.View, side game.Side) page.Figure {
	seen := view.(junqi.SeatView)
	if seen.View.Undecided() {
		return page.Figure{Name: [...]string{l.T("army.first"), l.T("army.second")}[side], Swatch: "face-down"}
	}
	return Figure(l, seen.Colours[side])
}

// Variant names the rules of a game.
func Variant(l i18n.Lang, view game.View) string {
	rules := view.(junqi.SeatView).View.Rules
	mode := l.T("mode." + rules.Mode.String())
	if rules.MinesFall {
		return l.T("army.house-rule", mode)
	}
	return mode
}
