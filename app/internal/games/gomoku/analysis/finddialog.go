package analysis

import (
	"cmp"
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/ui"
)

func (s *Screen) findButton() app.UI {
	return &ui.Button{Label: s.L.T("find.title"), Icon: ui.IconAnalyse, Action: "find", OnClick: func(app.Context) { s.c.finder.open = true }}
}

func (s *Screen) findDialog() app.UI {
	f := &s.c.finder
	return &ui.Dialog{L: s.L, Title: s.L.T("find.title"), OnClose: func(app.Context) { f.open = false }, Content: func() []app.UI {
		var rows []app.UI
		for i, hit := range f.hits.First {
			rows = append(rows, app.Li().Body(s.hitButton(i, hit)))
		}
		summary := app.P().Class("muted").Role("status").Text(s.findSummary())
		if f.summary != "" {
			summary.DataSet("found", f.hits.Count)
		}
		return []app.UI{
			&ui.Button{Label: s.L.T("find.position"), Icon: ui.IconBoard, Action: "find-position", OnClick: ui.Do(s.c.FindElsewhere)},
			&ui.Entry{Name: "find", Label: s.L.T("find.words"), Placeholder: s.L.T("find.words"), Button: s.L.T("find.go"), Value: f.query, OnSubmit: func(_ app.Context, text string) bool {
				s.c.Find(text)
				return false
			}},
			summary,
			app.Ul().Class("hits").Body(rows...),
		}
	}}
}

func (s *Screen) findSummary() string {
	switch f := &s.c.finder; {
	case f.summary == "":
		return s.L.T("find.how")
	case f.hits.Count == 0:
		return s.L.T(f.summary)
	case f.hits.Count > len(f.hits.First):
		return s.L.T("find.many", f.hits.Count, len(f.hits.First))
	}
	return s.L.T("find.count", s.c.finder.hits.Count)
}

func (s *Screen) hitButton(i int, hit explore.Hit) app.UI {
	const mostMoves = 40
	var moves []string
	line := hit.At.Line()
	for _, at := range line[1:min(len(line), mostMoves)] {
		moves = append(moves, s.Game.MoveName(s.L, at))
	}
	detail := hit.Text
	if hit.Turned {
		detail = s.L.T("find.turned")
	}
	if hit.Text == "" {
		detail = strings.TrimSpace(detail + s.L.T("ui.space") + s.L.T("find.following", hit.At.Size()))
	}
	return &ui.Choice{
		Hook: "hit", Value: strconv.Itoa(i + 1), Class: "hit", Label: detail,
		Picture: "<b>" + html.EscapeString(cmp.Or(strings.Join(moves, " "), s.L.T("tree-view.start"))) + "</b>",
		OnChoose: func(app.Context) {
			s.c.ShowHit(hit)
			ui.ScrollToTop()
		},
	}
}
