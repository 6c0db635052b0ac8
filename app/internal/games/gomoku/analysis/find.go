package analysis

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku"
)

// finder is the dialog that searches the game. What it has found stays until the
// next search or edit, so that one place after another can be visited.
type finder struct {
	open    bool
	busy    bool // a search is about to start
	query   string
	summary string // the key of the message about the hits, or "" before a search
	hits    explore.Hits
}

func (s *Screen) findButton() app.UI {
	return &ui.Button{Label: s.L.T("find.title"), Icon: ui.IconAnalyse, Action: "find", OnClick: func(app.Context) { s.finder.open = true }}
}

func (s *Screen) findDialog() app.UI {
	f := &s.finder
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
			&ui.Button{Label: s.L.T("find.position"), Icon: ui.IconBoard, Action: "find-position", OnClick: func(app.Context) { s.findElsewhere() }},
			&ui.Entry{Name: "find", Label: s.L.T("find.words"), Placeholder: s.L.T("find.words"), Button: s.L.T("find.go"), Value: f.query, OnSubmit: s.submitFind},
			summary,
			app.Ul().Class("hits").Body(rows...),
		}
	}}
}

func (s *Screen) findSummary() string {
	switch f := &s.finder; {
	case f.busy:
		return s.L.T("find.busy")
	case f.summary == "":
		return s.L.T("find.how")
	case f.hits.Count == 0:
		return s.L.T(f.summary)
	case f.hits.Count > len(f.hits.First):
		return s.L.T("find.many", f.hits.Count, len(f.hits.First))
	}
	return s.L.T("find.count", s.finder.hits.Count)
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
			s.finder.open = false
			s.show(hit.At)
			ui.ScrollToTop()
		},
	}
}

// findElsewhere finds the position on the board in the other lines.
func (s *Screen) findElsewhere() {
	s.findPosition(s.state(), "find.nowhere-else")
	hits, here := &s.finder.hits, s.study.Current().Line()
	before := len(hits.First)
	hits.First = slices.DeleteFunc(hits.First, func(hit explore.Hit) bool { return slices.Contains(here, hit.At) })
	hits.Count -= before - len(hits.First)
}

func (s *Screen) findPosition(sought gomoku.State, summary string) {
	s.finder.hits, s.finder.summary = explore.Position(s.study.Study, sought), summary
}

// submitFind first lets the dialog say that it is searching, since a large book takes seconds.
func (s *Screen) submitFind(_ app.Context, text string) bool {
	const drawingTime = 40 * time.Millisecond
	if !s.finder.busy {
		s.finder = finder{open: true, busy: true, query: strings.TrimSpace(text)}
		ui.After(s.ctx, drawingTime, s.findText)
	}
	return false
}

// findText takes moves for the position that they lead to, unless that is nowhere.
func (s *Screen) findText(app.Context) {
	f := &s.finder
	if !f.busy { // an edit has come between
		return
	}
	f.busy = false
	if sought, ok := explore.Moves(s.study.Study, f.query); ok {
		s.findPosition(sought, "find.nowhere")
	}
	if f.hits.Count == 0 && f.query != "" {
		f.hits, f.summary = explore.Words(s.study.Study, f.query), cmp.Or(f.summary, "find.nothing")
	}
}
