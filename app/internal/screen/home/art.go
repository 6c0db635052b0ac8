package home

import (
	"strings"

	"sanqi/app/internal/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// art returns the markup of a game's picture, made of the game's own pieces.
func art(name string) string {
	var inside string
	switch name {
	case "tomek":
		inside = swatches("X.O." + ".XO." + "O.T." + "...X")
	case "gomoku":
		inside = swatches("....." + ".o.x." + ".ox.." + ".xoo." + "x....")
	default:
		inside = look.Tile(junqi.Marshal, game.First) + look.Tile(junqi.Bomb, game.Second) + look.Tile(junqi.Flag, game.First)
	}
	return `<div class="art art-` + name + `" aria-hidden="true">` + inside + `</div>`
}

func swatches(pieces string) string {
	var b strings.Builder
	for _, piece := range pieces {
		b.WriteString("<span>" + ui.Swatch(string(piece)) + "</span>")
	}
	return b.String()
}
