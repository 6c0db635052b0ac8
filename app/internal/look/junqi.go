package look

import (
	"sanqi/app/i18n"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// PieceName names a kind of Junqi piece.
func PieceName(l i18n.Lang, k junqi.Kind) string { return l.T("piece." + k.String()) }

// Tile returns the markup of a Junqi piece off the board. It bears its Chinese
// name in every language, and is silent: its context must name it.
func Tile(k junqi.Kind, side game.Side) string {
	class := [...]string{game.First: "red", game.Second: "blue"}[side]
	return `<span class="tile ` + class + `" lang="zh-Hans" aria-hidden="true">` + PieceName(i18n.Chinese, k) + `</span>`
}
