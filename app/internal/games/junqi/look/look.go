// Package look draws Junqi's pieces and boards, and puts them into words.
package look

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/rules/junqi"
)

// PieceName names a kind of Junqi piece.
func PieceName(l i18n.Lang, k junqi.Kind) string { return l.T("piece." + k.String()) }

// Army names an army.
func Army(l i18n.Lang, c junqi.Colour) string { return l.T("junqi.colour." + c.String()) }

// Figure stands for an army.
func Figure(l i18n.Lang, c junqi.Colour) page.Figure {
	return page.Figure{Name: Army(l, c), Swatch: c.String()}
}
