package progress

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
)

// outcomeNames are the hooks of the outcomes, and the ends of their messages' keys.
var outcomeNames = [...]string{saved.Won: "won", saved.Drawn: "drawn", saved.Lost: "lost"}

// table counts the results against each level. Only the levels that have been played are shown.
func (s *Screen) table(g *page.Game, byLevel gameResults) app.UI {
	l := s.L
	heads := []app.UI{app.Th().Scope("col").Text(l.T("progress.level"))}
	for _, name := range outcomeNames {
		heads = append(heads, app.Th().Scope("col").Text(l.T("progress."+name)))
	}
	var rows []app.UI
	for i, r := range byLevel {
		level := i + 1
		name := l.T("sheet.level-named", level, g.LevelName(l, level))
		rows = append(rows, row(name, r.plain).DataSet("level", level))
		if r.assisted.total() > 0 {
			rows = append(rows, row(l.T("progress.assisted", name), r.assisted).DataSet("assisted-level", level))
		}
	}
	return app.Table().Class("ladder").DataSet("games", byLevel.games()).Aria("label", g.Title(l)).Body(
		app.THead().Body(app.Tr().Body(heads...)),
		app.TBody().Body(rows...),
	)
}

func row(name string, r results) app.HTMLTr {
	cells := []app.UI{app.Th().Scope("row").Text(name)}
	for outcome, n := range r {
		cells = append(cells, app.Td().DataSet(outcomeNames[outcome], n).Text(n))
	}
	return app.Tr().DataSet("games", r.total()).Body(cells...)
}
