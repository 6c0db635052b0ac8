package look

import (
	"strconv"
	"strings"

	"sanqi/app/i18n"
	"sanqi/rules/junqi"
)

// Tile returns the markup of a piece off the board, with the user's faces.
func Tile(l i18n.Lang, k junqi.Kind, c junqi.Colour) string { return FacesFor(l).Tile(l, k, c) }

// Tile returns the markup of a piece off the board. It is silent: its context must name it.
func (f Faces) Tile(l i18n.Lang, k junqi.Kind, c junqi.Colour) string {
	if f == Insignia {
		return `<span class="tile ` + c.String() + " " + insigniaClass(k) + `" aria-hidden="true"><b data-rank="` + rankNumber(k) + `"></b></span>`
	}
	return `<span class="tile ` + c.String() + `" lang="` + string(chinese(l)) + `" aria-hidden="true">` + PieceName(chinese(l), k) + `</span>`
}

// TileBack returns the markup of a hidden Junqi piece off the board.
func TileBack(c junqi.Colour) string {
	return `<span class="tile back ` + c.String() + `" aria-hidden="true"></span>`
}

// Fighter returns the markup of a tile after a collision, struck out if it falls.
func Fighter(tile string, falls bool) string {
	return `<div class="fighter" data-falls="` + strconv.FormatBool(falls) + `"><div class="fighter-tile">` + tile + `</div></div>`
}

// KindLabel is what stands under a Tile: its code and name, unless the tile
// bears that name already.
func KindLabel(l i18n.Lang, k junqi.Kind) string {
	if IsChinese(l) && FacesFor(l) == Characters {
		return ""
	}
	return k.String() + " " + PieceName(l, k)
}

// KindSpoken names a button that shows a Tile and a label, by the words that it shows.
func KindSpoken(l i18n.Lang, k junqi.Kind, label string) string {
	if FacesFor(l) == Insignia {
		return label
	}
	return strings.TrimSpace(PieceName(chinese(l), k) + " " + label)
}
