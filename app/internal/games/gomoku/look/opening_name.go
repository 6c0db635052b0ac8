package look

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// OpeningName names the opening with which the line to a position begins, or returns "".
func OpeningName(l i18n.Lang, at game.Position) string {
	line := at.Line()
	start := State(line[0]).Board()
	if start != gomoku.NewBoard(start.Size()) || State(line[0]).Turn() != game.First {
		return ""
	}
	var moves []string
	for _, p := range line[1:] {
		moves = append(moves, p.Move())
		if p.Number() == 3 {
			break
		}
	}
	named, ok := gomoku.NameOpening(moves, start.Size())
	if !ok {
		return ""
	}
	return OpeningTitle(l, named)
}

// OpeningLine holds the place of a line with the OpeningName.
func OpeningLine(l i18n.Lang, at game.Position) app.UI {
	name := OpeningName(l, at)
	return ui.When(name != "", func() app.UI {
		return app.P().Class("muted").DataSet("opening", strings.Fields(name)[0]).Text(l.T("step.opening", name))
	})
}

// OpeningTitle gives an opening's number and name.
func OpeningTitle(l i18n.Lang, o gomoku.NamedOpening) string {
	if l == i18n.TraditionalChinese {
		o.Chinese = strings.NewReplacer("残", "殘", "游", "遊", "长", "長", "峡", "峽", "恒", "恆", "云", "雲", "岚", "嵐", "银", "銀").Replace(o.Chinese)
	}
	return l.T("step.name", o.Number, o.Chinese, o.Romaji)
}
