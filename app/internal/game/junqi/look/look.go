// Package look draws Junqi's boards and pieces and puts them into words, for all of its screens.
package look

import (
	"strconv"
	"strings"

	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// PieceName names a kind of Junqi piece.
func PieceName(l i18n.Lang, k junqi.Kind) string { return l.T("piece." + k.String()) }

// Tile returns the markup of a piece off the board. It bears its Chinese name in
// every language, and is silent: its context must name it.
func Tile(k junqi.Kind, c junqi.Colour) string {
	return `<span class="tile ` + c.String() + `" lang="zh-Hans" aria-hidden="true">` + PieceName(i18n.Chinese, k) + `</span>`
}

// Army names a Junqi colour.
func Army(l i18n.Lang, c junqi.Colour) string { return l.T("junqi.colour." + c.String()) }

// TileBack returns the markup of a hidden Junqi piece off the board.
func TileBack(c junqi.Colour) string {
	return `<span class="tile back ` + c.String() + `" aria-hidden="true"></span>`
}

// Fighter returns the markup of a tile after a collision, struck out if it falls.
func Fighter(tile string, falls bool) string {
	return `<div class="fighter" data-falls="` + strconv.FormatBool(falls) + `"><div class="fighter-tile">` + tile + `</div></div>`
}

// KindLabel is what stands under a Tile: nothing in Chinese, which the tile
// bears, and otherwise its code and name.
func KindLabel(l i18n.Lang, k junqi.Kind) string {
	if l == i18n.Chinese {
		return ""
	}
	return k.String() + " " + PieceName(l, k)
}

// KindSpoken names a button that shows a Tile and its KindLabel.
func KindSpoken(l i18n.Lang, k junqi.Kind) string {
	return strings.TrimSpace(PieceName(i18n.Chinese, k) + " " + KindLabel(l, k))
}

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
